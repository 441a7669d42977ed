#pragma once

#include "app/widgets/BackgroundJob.h"
#include "core/codegen/routines/SpriteRoutine.h"
#include "core/model/Project.h"

#include <QLabel>

namespace filma {

/// The time and the memory that an exported routine would take with each favour. It hides for other exports.
class FavourCosts : public QLabel {
public:
    FavourCosts();

    void follow(const Project& project, const Recipe& recipe);

private:
    RoutineRequest request_; ///< Of the figures that are shown or on their way.
    BackgroundJob job_;
};

} // namespace filma
