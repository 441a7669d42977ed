#include "core/render/Stage.h"

#include "core/base/Error.h"

#include <numeric>

#include <QHash>

namespace filma {
namespace {

AlignedSprite figureOf(const Sprite& sprite)
{
    return aligned(sprite.readyToMirror());
}

Rhythm rhythmOf(const Sprite& sprite, const Actor& actor, int frames)
{
    return Rhythm::of(sprite, actor.animation, actor.pace, actor.halfSpeed ? 2 * frames : frames);
}

} // namespace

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

Sprite Part::played() const
{
    Sprite played = sprite;
    played.animations.clear();
    played.phases.clear();
    for (const int phase : sequence)
        played.phases.append(sprite.phases[phase]);
    return played;
}

Stage::Stage(const Project& project, const StageChoice& choice)
{
    const Scene& scene = project.scenes[project.sceneNamed(choice.scene)];
    const Sprite& chosen = choice.sprite.isEmpty() ? project.sprites.first() : project.spriteNamed(choice.sprite);
    backdrop_ = Backdrop::of(project, scene);
    framesPerMove_ = framesTaken_ = scene.framesPerMove;
    lone_ = choice.alone || scene.actors.isEmpty();
    if (lone_) {
        const AlignedSprite figure = figureOf(chosen);
        tour_ = Tour::of(machine(), figure.sprite);
        const QPoint start = tour_.start() + figure.origin;
        addPart({chosen.name, choice.animation, start.x(), start.y(), tour_.pace}, figure);
    } else {
        QHash<QString, AlignedSprite> figures;
        for (const Actor& actor : scene.actors) {
            if (!figures.contains(actor.sprite))
                figures.insert(actor.sprite, figureOf(project.spriteNamed(actor.sprite)));
            addPart(actor, figures[actor.sprite]);
        }
    }
    if (!choice.alone)
        checkFits();
}

void Stage::addPart(const Actor& actor, const AlignedSprite& figure)
{
    const Sprite& sprite = figure.sprite;
    checkAnimation(sprite, actor.animation);
    if (actor.role == Role::Hero && hero_ >= 0)
        throw Error(Tr::tr("two actors are heroes (“%1” and “%2”), but the keys steer only one; give one of them "
                           "another role")
                        .arg(cast_[hero_].sprite.name, sprite.name));
    if (actor.role == Role::Hero)
        hero_ = int(cast_.size());
    const QSize room = machine().screen - sprite.size;
    cast_.append({actor, sprite, figure.origin, sprite.sequence(actor.animation),
                  lone_ ? tour_.limit : QPoint(room.width(), room.height()), rhythmOf(sprite, actor, framesTaken_)});
}

void Stage::checkFits() const
{
    const QSize screen = machine().screen;
    for (const Part& part : cast_)
        if (const QSize size = part.sprite.size; !(screen - size).isValid())
            throw Error(Tr::tr("“%1” is %2×%3, which is larger than the %4×%5 screen; make it smaller to use it in a "
                               "scene")
                            .arg(part.sprite.name, QString::number(size.width()))
                            .arg(size.height())
                            .arg(screen.width())
                            .arg(screen.height()));
}

bool Stage::isTimed() const
{
    return std::ranges::any_of(cast_, [](const Part& part) { return part.rhythm.clock == Clock::Time; });
}

Stage Stage::taking(int frames) const
{
    Stage stage = *this;
    stage.framesTaken_ = std::max(framesPerMove_, frames);
    if (stage.framesTaken_ != framesTaken_)
        for (Part& part : stage.cast_)
            part.rhythm = rhythmOf(part.sprite, part.actor, stage.framesTaken_);
    return stage;
}

SceneState Stage::start() const
{
    SceneState state;
    for (const Part& part : cast_)
        state.actors.append(startOf(part.actor, part.origin, part.limit));
    return state;
}

SceneState Stage::resume(const Stage& earlier, const SceneState& state) const
{
    const auto essence = [](const Actor& actor) {
        return std::tuple(actor.sprite, actor.role, actor.x, actor.y, actor.pace.dx < 0, actor.pace.dy < 0);
    };
    SceneState resumed = start();
    resumed.frame = state.frame;
    for (int i = 0; i < std::min(cast_.size(), earlier.cast_.size()); ++i) {
        const Part& part = cast_[i];
        const ActorState& was = state.actors[i];
        const bool same = lone_ || essence(part.actor) == essence(earlier.cast_[i].actor);
        if (!was.visible || !same || lone_ != earlier.lone_)
            continue;
        const Part& before = earlier.cast_[i];
        place(resumed, i, QPoint(was.x, was.y) + before.origin - part.origin);
        ActorState& now = resumed.actors[i];
        if (!lone_ || (now.dx != 0 && was.dx != 0))
            now = facingTo(now, was.facing);
        now.dy = was.dy * now.dy < 0 ? -now.dy : now.dy;
        now.visible = true;
        if (!part.rhythm.loops && (before.rhythm.loops || part.sequence != before.sequence))
            continue; // It has only one chance to be seen whole.
        now.step = was.step % int(part.sequence.size());
        now.moves = std::min(was.moves, part.rhythm.moves[now.step] - 1);
    }
    return resumed;
}

void Stage::advance(SceneState& state, Keys keys) const
{
    ++state.frame;
    for (int i = 0; i < cast_.size(); ++i) {
        const Part& part = cast_[i];
        ActorState& actor = state.actors[i];
        if (part.actor.halfSpeed && state.frame % 2 != 0)
            continue;
        if (part.actor.role == Role::Walker) {
            actor = walk(actor, part.limit, part.rhythm);
        } else if (part.actor.role == Role::Hero) {
            actor = steer(actor, {keys.right - keys.left, keys.down - keys.up}, part.limit, part.rhythm);
        } else if (actor.visible) {
            actor = fly(actor, part.limit, part.rhythm);
        } else if (keys.fire && hero_ >= 0) {
            actor = fired(state, i);
            keys.fire = !actor.visible; // One shot a move.
        }
    }
}

void Stage::place(SceneState& state, int actor, QPoint corner) const
{
    const QPoint limit = cast_[actor].limit;
    corner = lone_ ? tour_.snapped(corner) : corner;
    state.actors[actor].x = qBound(0, corner.x(), limit.x());
    state.actors[actor].y = qBound(0, corner.y(), limit.y());
}

QList<ShownActor> Stage::shown(const SceneState& state) const
{
    QList<ShownActor> list;
    for (const ActorState& actor : state.actors) {
        const Part& part = cast_[list.size()];
        const QPoint corner(actor.x, actor.y);
        list.append(
            {{corner, part.sprite.size}, actor.facing, part.sequence[actor.step], actor.visible, corner + part.origin});
    }
    return list;
}

QPoint Stage::muzzle(int shot, Facing facing) const
{
    const QSize hero = cast_[hero_].sprite.size;
    const QSize own = cast_[shot].sprite.size;
    return {facing == Facing::Right ? hero.width() : -own.width(), (hero.height() - own.height()) / 2};
}

ActorState Stage::fired(const SceneState& state, int shot) const
{
    const ActorState& hero = state.actors[hero_];
    const QPoint corner = QPoint(hero.x, hero.y) + muzzle(shot, hero.facing);
    ActorState result = facingTo(state.actors[shot], hero.facing);
    result.x = corner.x();
    result.y = corner.y();
    result.visible = QRect(QPoint(), cast_[shot].limit).contains(corner);
    return result;
}

QList<int> Stage::shifts(const SceneState& state, int actor, Facing facing) const
{
    const ActorState& own = state.actors[actor];
    const Role role = cast_[actor].actor.role;
    const int spacing = std::gcd(own.dx, machine().pixelsPerByte);
    const bool turns = role == Role::Hero || (role == Role::Walker && own.dx != 0);

    QList<int> result;
    for (int shift = 0; shift < machine().pixelsPerByte; ++shift) {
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
