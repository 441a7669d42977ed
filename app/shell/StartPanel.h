#pragma once

#include "app/shell/FileFlow.h"
#include "app/widgets/Actions.h"

namespace filma {

/// The ways to a project: a new one, a file, those last used, and the examples.
class StartPanel : public QWidget {
    Q_OBJECT

public:
    StartPanel(FileFlow& files, const Actions& actions);
};

} // namespace filma
