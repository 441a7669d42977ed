#pragma once

#include <QCommandLineParser>

namespace filma {

[[nodiscard]] QCommandLineOption starterOption();

/// Does the work of convert --starter.
void convertToStarter(const QCommandLineParser& parser);

} // namespace filma
