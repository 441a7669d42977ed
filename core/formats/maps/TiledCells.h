#pragma once

#include "core/base/Grid.h"

#include <QJsonObject>

namespace filma::tiled {

/// The numbers in a layer's data, in any of Tiled's encodings. Throws an Error unless they fill `size` exactly.
[[nodiscard]] Grid<quint32> gidsOf(const QJsonObject& layer, QSize size);

} // namespace filma::tiled
