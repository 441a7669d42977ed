#include "core/edit/Actors.h"

namespace filma {
namespace {

QRect startingArea(const Project& project, const Actor& actor)
{
    return {QPoint(actor.x, actor.y), project.sprites.value(project.indexOf(actor.sprite)).size};
}

} // namespace

QPoint roomFor(const Project& project, const Actor& actor)
{
    const QSize room = (project.machine().screen - startingArea(project, actor).size()).expandedTo({0, 0});
    return {room.width(), room.height()};
}

Project withActorAdded(Project project, Actor actor)
{
    constexpr int kGap = 8;
    QList<QRect> taken;
    for (const Actor& other : project.scenes.first().actors)
        taken.append(startingArea(project, other));
    const QPoint room = roomFor(project, actor);
    QRect area = startingArea(project, actor);
    const auto isInTheWay = [&](QRect other) { return other.intersects(area); };
    for (int tries = 0; tries < 1000 && std::ranges::any_of(taken, isInTheWay); ++tries) {
        area.translate(0, area.height() + kGap);
        if (area.y() > room.y())
            area.moveTo((area.x() + area.width() + kGap) % (room.x() + 1), kGap);
    }
    actor.x = area.x();
    actor.y = area.y();
    actor.role = actor.role == Role::Hero ? Role::Walker : actor.role;
    project.scenes.first().actors.append(actor);
    return withActor(project, int(project.scenes.first().actors.size()) - 1, actor);
}

Project withActor(Project project, int index, Actor actor)
{
    QList<Actor>& actors = project.scenes.first().actors;
    const QPoint room = roomFor(project, actor);
    actor.x = qBound(0, actor.x, room.x());
    actor.y = qBound(0, actor.y, room.y());
    const Sprite sprite = project.sprites.value(project.indexOf(actor.sprite));
    if (!sprite.hasAnimation(actor.animation))
        actor.animation.clear();

    if (actor.role != actors[index].role && actor.role == Role::Hero) {
        for (Actor& other : actors)
            other.role = other.role == Role::Hero ? Role::Walker : other.role;
        actor.pace.dx = actor.pace.dx == 0 ? 2 : actor.pace.dx;
        actor.pace.dy = actor.pace.dy == 0 ? 2 : actor.pace.dy;
    } else if (actor.role != actors[index].role && actor.role == Role::Shot) {
        actor.pace = {std::max(8, std::abs(actor.pace.dx)), 0, actor.pace.pause};
    }
    actors[index] = actor;
    return project;
}

} // namespace filma
