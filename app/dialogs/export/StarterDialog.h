#pragma once

#include <QString>

class QWidget;

namespace filma {

class Document;

/// Asks for a language and a folder, writes a starter game there, and says what to type. `home` is the project's path,
/// or where it would be saved. Returns a sentence for the status bar, or nothing if it wrote nothing.
QString writeStarterWithDialog(const Document& document, const QString& home, QWidget* parent);

} // namespace filma
