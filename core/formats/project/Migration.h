#pragma once

#include <QJsonObject>

namespace filma {

/// A manifest of any released format, as today's format says the same.
[[nodiscard]] QJsonObject migrated(QJsonObject manifest);

} // namespace filma
