#pragma once

#include "core/formats/listings/Listing.h"
#include "core/formats/listings/Loader.h"

namespace filma {

struct DataLine {
    int number = 0; ///< BASIC's own, or else its place in the file.
    QList<QStringView> items;
};

/// Reads unmarked numbers in `base`, and tests and sets aside any addresses and checksums. Throws an Error that asks
/// where the checksums are, unless the numbers and the loader together make that plain.
[[nodiscard]] Listing readDataLines(QList<DataLine> lines, int base, Checksum checksum, const Loader& loader);

} // namespace filma
