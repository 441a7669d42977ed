#pragma once

#include "core/pipeline/export/Purposes.h"

#include <QWidget>

#include <functional>

namespace filma {

/// Asks what the user is making, with a card for each answer.
class PurposePage : public QWidget {
public:
    PurposePage(const Machine& machine, const std::function<void(const Purpose&)>& choose);
};

} // namespace filma
