#include "core/render/Cast.h"

#include "core/base/Error.h"
#include "core/render/Backdrop.h"
#include "core/render/Tour.h"

#include <numeric>

namespace filma {

QList<Actor> actorsOf(const Project& project)
{
    if (!project.scenes.first().actors.isEmpty())
        return project.scenes.first().actors;
    const Sprite& sprite = project.sprites.first();
    const Tour tour = Tour::of(project.machine(), sprite.readyToMirror());
    return {{.sprite = sprite.name, .x = tour.start().x, .y = tour.start().y, .pace = tour.pace}};
}

void checkAnimation(const Sprite& sprite, const QString& animation)
{
    QStringList names;
    for (const Animation& own : sprite.animations)
        names.append(own.name);
    if (animation.isEmpty() || names.contains(animation))
        return;
    throw Error(names.isEmpty() ? Tr::tr("“%1” has no animations; name none, to use all its phases").arg(sprite.name)
                                : Tr::tr("“%1” has no animation called “%2”; choose from %3")
                                      .arg(sprite.name, animation, names.join(", ")));
}

Sprite inPlayingOrder(const Sprite& sprite, const QString& animation)
{
    Sprite played = sprite;
    played.animations.clear();
    played.phases.clear();
    for (const int phase : sprite.sequence(animation))
        played.phases.append(sprite.phases[phase]);
    return played;
}

Project withLoneSprite(Project project, const QString& name, const QString& animation)
{
    const Sprite sprite = name.isEmpty() ? project.sprites.first() : project.spriteNamed(name);
    if (!project.scenes.first().actors.isEmpty())
        return project;
    checkAnimation(sprite, animation);
    // A tile is its sprite's first phase, which the animation may leave out.
    if (Scenery& scenery = project.scenes.first().scenery;
        scenery.kind == Scenery::Kind::Tile && !animation.isEmpty()) {
        const Screen tiled = backdrop(project);
        scenery = {.kind = Scenery::Kind::Picture, .picture = tiled.pens(), .attributes = tiled.attributes()};
    }
    project.sprites.removeAt(project.indexOf(sprite.name));
    project.sprites.prepend(inPlayingOrder(sprite, animation));
    return project;
}

Cast::Cast(const Project& project)
    : pixelsPerByte_(project.machine().pixelsPerByte)
{
    const QSize screen = project.machine().screen;
    for (const Actor& actor : actorsOf(project)) {
        const Sprite sprite = project.spriteNamed(actor.sprite).readyToMirror();
        const QSize room = screen - sprite.size;
        if (!room.isValid())
            throw Error(Tr::tr("“%1” is %2×%3, which is larger than the %4×%5 screen; make it smaller to use it in a "
                               "scene")
                            .arg(sprite.name, QString::number(sprite.size.width()))
                            .arg(sprite.size.height())
                            .arg(screen.width())
                            .arg(screen.height()));
        checkAnimation(sprite, actor.animation);
        if (actor.role == Role::Hero && hero_ >= 0)
            throw Error(Tr::tr("two actors are heroes (“%1” and “%2”), but the keys steer only one; give one of them "
                               "another role")
                            .arg(parts_[hero_].sprite.name, sprite.name));
        if (actor.role == Role::Hero)
            hero_ = int(parts_.size());
        const QPoint limit = project.scenes.first().actors.isEmpty() ? Tour::of(project.machine(), sprite).limit
                                                                     : QPoint(room.width(), room.height());
        parts_.append({actor, sprite, sprite.sequence(actor.animation), limit});
    }
}

SceneState Cast::start() const
{
    SceneState state;
    for (const Part& part : parts_)
        state.actors.append(startOf(part.actor, part.limit));
    return state;
}

SceneState Cast::resume(const Cast& earlier, const SceneState& state) const
{
    const auto essence = [](const Actor& actor) {
        return std::tuple(actor.sprite, actor.role, actor.x, actor.y, actor.pace.dx < 0, actor.pace.dy < 0);
    };
    SceneState resumed = start();
    resumed.frame = state.frame;
    for (int i = 0; i < std::min(parts_.size(), earlier.parts_.size()); ++i) {
        const Part& part = parts_[i];
        const ActorState& was = state.actors[i];
        if (!was.visible || essence(part.actor) != essence(earlier.parts_[i].actor))
            continue;
        ActorState& now = resumed.actors[i];
        now = facingTo(now, was.facing);
        now.x = std::min(was.x, part.limit.x());
        now.y = std::min(was.y, part.limit.y());
        now.dy = was.dy * now.dy < 0 ? -now.dy : now.dy;
        now.step = was.step % int(part.sequence.size());
        now.moves = std::min(was.moves, part.actor.pace.pause - 1);
        now.visible = true;
    }
    return resumed;
}

void Cast::advance(SceneState& state, Keys keys) const
{
    ++state.frame;
    for (int i = 0; i < parts_.size(); ++i) {
        const Part& part = parts_[i];
        const int pause = part.actor.pace.pause;
        const int steps = int(part.sequence.size());
        ActorState& actor = state.actors[i];
        if (part.actor.halfSpeed && state.frame % 2 != 0)
            continue;
        if (part.actor.role == Role::Walker) {
            actor = walk(actor, part.limit, pause, steps);
        } else if (part.actor.role == Role::Hero) {
            actor = steer(actor, {keys.right - keys.left, keys.down - keys.up}, part.limit, pause, steps);
        } else if (actor.visible) {
            actor = fly(actor, part.limit, pause, steps);
        } else if (keys.fire && hero_ >= 0) {
            actor = fired(state, i);
            keys.fire = !actor.visible; // One shot a move.
        }
    }
}

QPoint Cast::muzzle(int shot, Facing facing) const
{
    const QSize hero = parts_[hero_].sprite.size;
    const QSize own = parts_[shot].sprite.size;
    return {facing == Facing::Right ? hero.width() : -own.width(), (hero.height() - own.height()) / 2};
}

ActorState Cast::fired(const SceneState& state, int shot) const
{
    const ActorState& hero = state.actors[hero_];
    const QPoint corner = QPoint(hero.x, hero.y) + muzzle(shot, hero.facing);
    ActorState result = facingTo(state.actors[shot], hero.facing);
    result.x = corner.x();
    result.y = corner.y();
    result.visible = QRect(QPoint(), parts_[shot].limit).contains(corner);
    return result;
}

QList<int> Cast::shifts(const SceneState& state, int actor, Facing facing) const
{
    const ActorState& own = state.actors[actor];
    const Role role = parts_[actor].actor.role;
    const int spacing = std::gcd(own.dx, pixelsPerByte_);
    const bool turns = role == Role::Hero || (role == Role::Walker && own.dx != 0);

    QList<int> result;
    for (int shift = 0; shift < pixelsPerByte_; ++shift) {
        bool reached = own.visible && (turns || facing == own.facing) && (shift - own.x) % spacing == 0;
        if (role == Role::Shot && hero_ >= 0) {
            const ActorState& hero = state.actors[hero_];
            reached |= (shift - hero.x - muzzle(actor, facing).x()) % std::gcd(spacing, hero.dx) == 0;
        }
        if (reached)
            result.append(shift);
    }
    return result;
}

} // namespace filma
