#pragma once

#include "core/model/Project.h"
#include "core/render/Backdrop.h"
#include "core/render/Keys.h"

#include <QRandomGenerator>

namespace filma::test {

/// Up to nine actors of every role, size and step, over any kind of scenery.
[[nodiscard]] Project randomScene(QRandomGenerator& random, const Machine& machine);

/// The first scene on a map of 8×8 tiles: # is solid, ^ deadly, - a platform, and anything else open.
[[nodiscard]] Project withLevel(Project project, const QStringList& rows);

/// The first scene in a world of up to six screens, with a front layer, any rules, and its actors spread over it.
[[nodiscard]] Project withRandomWorld(QRandomGenerator& random, Project project);

/// Eight actors with four phases of `picture` each, all in a heap and stepping two pixels and two lines.
[[nodiscard]] Project eightActors(const Machine& machine, const Picture& picture);

/// Mostly the same keys again, as a player holds them.
[[nodiscard]] Keys nextKeys(QRandomGenerator& random, Keys held);

/// With durations, origins, animations that play by time or once, and actors that stand still.
[[nodiscard]] Project withRandomRhythms(QRandomGenerator& random, Project project);

/// The first scene with no sprites.
[[nodiscard]] inline Screen backdrop(const Project& project)
{
    return Backdrop::of(project, project.scenes.first()).screen();
}

} // namespace filma::test
