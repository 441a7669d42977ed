#pragma once

#include "core/pipeline/export/Purposes.h"

#include <QWidget>

#include <functional>

namespace filma {

/// Asks what the user is making, with a card for each answer that the project has something for.
class PurposePage : public QWidget {
public:
    PurposePage(const Project& project, const std::function<void(const Purpose&)>& choose);
};

} // namespace filma
