#include "core/edit/Actors.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/model/Alignment.h"
#include "core/model/World.h"

namespace filma {
namespace {

QRect actorReach(const Project& project, const Actor& actor)
{
    return reachOf(project.sprites.value(project.indexOf(actor.sprite)).readyToMirror());
}

} // namespace

QRect placesFor(const Project& project, const Scene& scene, const Actor& actor)
{
    const QRect reach = actorReach(project, actor);
    const QSize room = (World::of(scene.scenery, project.machine().screen).size - reach.size()).expandedTo({0, 0});
    const auto saveable = [](int x, int y) {
        return QPoint(qBound(0, x, limits::kWorldSide), qBound(0, y, limits::kWorldSide));
    };
    return {saveable(-reach.x(), -reach.y()), saveable(room.width() - reach.x(), room.height() - reach.y())};
}

Work addActor(Work work, Actor actor)
{
    constexpr int kGap = 8;
    if (work.project.spriteNamed(actor.sprite).kind != SpriteKind::Figure)
        throw Error(Tr::tr("“%1” is scenery, and cannot be an actor. Add a sprite first.").arg(actor.sprite));
    QList<QRect> taken;
    for (const Actor& other : work.scene().actors)
        taken.append(actorReach(work.project, other).translated(other.x, other.y));
    const QRect places = placesFor(work.project, work.scene(), actor);
    const QRect reach = actorReach(work.project, actor);
    actor.x = std::max(actor.x, places.left());
    actor.y = std::max(actor.y, places.top());
    const auto isInTheWay = [&](QRect other) { return other.intersects(reach.translated(actor.x, actor.y)); };
    for (int tries = 0; tries < 1000 && std::ranges::any_of(taken, isInTheWay); ++tries) {
        actor.y += reach.height() + kGap;
        if (actor.y > places.bottom()) {
            actor.x = places.left() + (actor.x - places.left() + reach.width() + kGap) % places.width();
            actor.y = places.top() + kGap;
        }
    }
    actor.role = actor.role == Role::Hero ? Role::Walker : actor.role;
    work.editScene().actors.append(actor);
    return setActor(work, int(taken.size()), actor);
}

Work setActor(Work work, int index, Actor actor)
{
    const Project& project = work.project;
    QList<Actor>& actors = work.editScene().actors;
    const QRect places = placesFor(project, work.scene(), actor);
    actor.x = qBound(places.left(), actor.x, places.right());
    actor.y = qBound(places.top(), actor.y, places.bottom());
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
    return work;
}

Work placeActor(const Work& work, int index, QPoint place)
{
    Actor actor = work.scene().actors[index];
    actor.x = place.x();
    actor.y = place.y();
    return setActor(work, index, actor);
}

Work removeActor(Work work, int index)
{
    work.editScene().actors.removeAt(index);
    return work;
}

Work reorderActor(Work work, int index, int to)
{
    work.editScene().actors.move(index, to);
    return work;
}

} // namespace filma
