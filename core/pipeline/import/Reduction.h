#pragma once

#include "core/pipeline/import/Inking.h"

/// Bringing a photograph or a modern drawing down to a machine's colours. It works from each pixel's true colour.
namespace filma {

/// The part of `picture` in `area` as ARGB32, averaged down to the size of `pens`. It is clear where they are empty.
[[nodiscard]] QImage trueColours(const QImage& picture, QRect area, const Picture& pens);

class Reducer {
public:
    /// `inking` says what the picture would get without a Reducer.
    Reducer(const Machine& machine, const ImportOptions& options, const Inking& inking);

    /// Chooses the inks for all the phases, unless the user has given them. They are as trueColours() makes them.
    void chooseInks(qsizetype phases, const std::function<QImage(qsizetype)>& phaseAt);

    [[nodiscard]] const Inks& inks() const { return inks_; }
    [[nodiscard]] Pose poseOf(const QImage& phase) const;

private:
    [[nodiscard]] bool mixes() const { return dithering_ != Dithering::None; }

    const Machine& machine_;
    const Dithering dithering_;
    const qsizetype given_; ///< The number of inks that the user gave.
    const int emptyPen_;
    const bool byCells_; ///< Each 8×8 cell finds its own two colours.
    Inks inks_;
};

} // namespace filma
