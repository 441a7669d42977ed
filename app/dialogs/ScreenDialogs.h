#pragma once

#include "app/document/Document.h"

namespace filma {

void addScreenWithDialog(Document& document, QWidget* parent);
void addFontWithDialog(Document& document, QWidget* parent);

} // namespace filma
