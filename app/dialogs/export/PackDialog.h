#pragma once

#include <QString>

class QWidget;

namespace filma {

class Document;

/// Asks for a file, unless `path` names one, and then how to write its bytes: packed, or unpacked if they are packed.
/// Returns a sentence for the status bar, or nothing if it wrote nothing.
QString packFileWithDialog(const Document& document, QWidget* parent = nullptr, QString path = {});

} // namespace filma
