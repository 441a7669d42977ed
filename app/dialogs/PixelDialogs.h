#pragma once

#include "app/document/Document.h"

/// Dialogs for edits to pixels. The canvas shows the result while they are open.
namespace filma {

void outlineWithDialog(Document& document, QWidget& canvas);
void scaleWithDialog(Document& document, QWidget& canvas);

} // namespace filma
