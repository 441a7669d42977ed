#pragma once

#include "core/base/Error.h"

#include <QJsonObject>

/// Tiled's XML to its JSON form and back. Two things stay as the XML has them: a layer's `data` may be CSV text, and
/// a picture inside the file is the base64 text `imagedata`.
namespace filma::tiled {

/// The root element's name becomes the `type`. Unknown elements are skipped, as the format asks.
[[nodiscard]] QJsonObject fromXml(QByteArrayView text);

/// The layers' `data` must be CSV text.
[[nodiscard]] QByteArray toXml(const QJsonObject& map, const QString& comment);

[[nodiscard]] Error damagedAt(qint64 line);

} // namespace filma::tiled
