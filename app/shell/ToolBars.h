#pragma once

#include "app/widgets/Actions.h"

#include <QToolBar>

namespace filma {

/// The switch between the workspaces, undo and the mask on the left, and the ways out of Filma on the right.
[[nodiscard]] QToolBar* mainBar(const Actions& actions);

/// A row of large buttons, of which one is lit.
[[nodiscard]] QWidget* modeSwitch(const Actions& actions, std::initializer_list<const char*> ids, int width);

/// The drawing tools that are on offer, which take a second column in a low window.
[[nodiscard]] QToolBar* toolBox(const Actions& actions);

} // namespace filma
