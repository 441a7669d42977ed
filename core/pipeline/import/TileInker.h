#pragma once

#include "core/base/Progress.h"
#include "core/formats/maps/MapFile.h"
#include "core/pipeline/import/ImportOptions.h"
#include "core/pipeline/import/Imported.h"

#include <set>

namespace filma {

/// Turns the colours of several tile sets into one set of pens. Unless the inks are given, the first set chooses them,
/// and later ones take the pens that are still free.
class TileInker {
public:
    TileInker(const Machine& machine, ImportOptions options, Progress& progress);

    /// A project whose one sprite has these tiles of the set, or all of them. Unless `reduce` is set, a colour that
    /// does not fit is an Error.
    [[nodiscard]] Imported ink(const TileSetFile& set, bool reduce, const QList<int>& tiles = {});

    [[nodiscard]] const Inks& inks() const { return inked_.inks(); }

private:
    void addInksFor(const QList<QImage>& pictures);

    ImportOptions options_;
    Progress& progress_;
    Project inked_; ///< With the tiles so far.
    bool inksGiven_ = false;
};

/// A set's pictures, with its key colour made see-through.
[[nodiscard]] QList<QImage> keyedPicturesOf(const TileSetFile& set);

/// The solid colours of some pictures; only the first of very many.
[[nodiscard]] std::set<QRgb> solidColoursOf(const QList<QImage>& pictures);

/// Options that read these pictures as tiles, which have no background to guess.
[[nodiscard]] ImportOptions optionsForTiles(const QList<QImage>& pictures, const Machine& machine,
                                            ImportOptions options);

} // namespace filma
