#pragma once

#include "app/widgets/Actions.h"

#include <QToolBar>

namespace filma {

/// The switch between the workspaces, undo and the mask on the left, and the ways out of Filma on the right.
[[nodiscard]] QToolBar* mainBar(const Actions& actions);

/// The drawing tools, which take a second column in a low window.
[[nodiscard]] QToolBar* toolBox(const Actions& actions);

} // namespace filma
