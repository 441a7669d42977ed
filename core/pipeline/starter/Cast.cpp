#include "core/pipeline/starter/Cast.h"

#include "core/base/Error.h"
#include "core/codegen/engine/Engine.h"
#include "core/model/Alignment.h"
#include "core/render/Stage.h"

namespace filma {
namespace {

constexpr int kScoreLines = 8;

/// The scene's first actor is its hero if no other is.
Project withHero(Project project, int scene, const QString& firstFigure)
{
    QList<Actor>& actors = project.scenes[scene].actors;
    if (std::ranges::count(actors, Role::Hero, &Actor::role) > 0)
        return project;
    if (const auto walker = std::ranges::find(actors, Role::Walker, &Actor::role); walker != actors.end())
        walker->role = Role::Hero;
    else
        actors.append({.sprite = firstFigure, .y = project.machine().screen.height() / 2, .role = Role::Hero});
    return project;
}

/// The lines that pictures have above their bodies. The engine paints those too, and would wipe the score with them.
int headroomOf(const QList<Sprite>& figures)
{
    constexpr int kMost = 16;
    int lines = 0;
    for (const Sprite& figure : figures)
        for (const Phase& phase : figure.phases)
            lines = std::max(lines, figure.boxArea(phase.right, Box::kBody).top());
    return std::min(lines, kMost);
}

class CastingDirector {
public:
    CastingDirector(const Project& project, int scene)
        : figures_(project.spritesOf(SpriteKind::Figure))
        , stage_(withHero(project, scene, figures_.first().name), {.scene = project.scenes[scene].name})
        , stride_(divideUp(stage_.machine().screen.width(), 160))
    {
        const Part& hero = stage_.cast()[stage_.hero()];
        cast_.scene = scene;
        cast_.screen = hero.home;
        cast_.field = {QPoint(), stage_.world().screen.boundedTo(stage_.machine().screen)};
        cast_.field.setTop(kScoreLines + headroomOf(figures_));
        if (const Terrain& terrain = stage_.terrain();
            !terrain.tiled.map.isNull() && terrain.physics.solidFlag != Physics::kNoFlag) {
            cast_.wallFlags = 1 << terrain.physics.solidFlag;
            cast_.tileSide = std::min(terrain.tiled.map.cell.width(), terrain.tiled.map.cell.height());
        }

        cast_.hero = memberOf(hero);
        const QPoint step = cast_.hero.step;
        cast_.hero.step =
            limited({step.x() != 0 ? std::abs(step.x()) : 2 * stride_, step.y() != 0 ? std::abs(step.y()) : 4});
        if (project.scenes[scene].actors.isEmpty())
            placeNear(cast_.hero, cast_.field.bottomLeft() + QPoint(8 * stride_, -16));
        chooseShot();
        chooseEnemies();
    }

    [[nodiscard]] const Cast& cast() const { return cast_; }

private:
    /// A step that is longer than a tile could pass over a wall, and one of over two bytes is slow to draw.
    [[nodiscard]] QPoint limited(QPoint step) const
    {
        const int longest = std::max(8, 2 * stage_.machine().pixelsPerByte);
        const int most = cast_.wallFlags != 0 ? std::min(cast_.tileSide, longest) : longest;
        return nearestIn({QPoint(-most, -most), QPoint(most, most)}, step);
    }

    [[nodiscard]] CastMember memberOf(int figure, const QString& animation = {}) const
    {
        const Sprite sprite = figures_[figure].readyToMirror();
        const QList<int> phases = sprite.sequence(animation);
        const auto named = std::ranges::find(sprite.animations, animation, &Animation::name);
        CastMember member{.sprite = figure,
                          .animation =
                              named == sprite.animations.end() ? 0 : int(named - sprite.animations.begin()) + 1,
                          .first = std::ranges::min(phases),
                          .last = std::ranges::max(phases),
                          .pause = divideUp(sprite.pace.pause, Cast::kFrames)};
        member.body = bodyReachOf(sprite, phases);
        // The games keep a body's width and height in a byte each.
        member.body.setSize(member.body.size().expandedTo({1, 1}).boundedTo({UCHAR_MAX, cast_.field.height()}));
        return member;
    }

    [[nodiscard]] CastMember memberOf(const Part& part) const
    {
        const Actor& actor = part.actor;
        const int frames = stage_.framesPerMove() * (actor.halfSpeed ? 2 : 1);
        const auto scaled = [&](int step) {
            return (step < 0 ? -1 : 1) * divideUp(std::abs(step) * Cast::kFrames, frames);
        };
        CastMember member =
            memberOf(int(std::ranges::find(figures_, actor.sprite, &Sprite::name) - figures_.begin()), actor.animation);
        member.pause = std::min(divideUp(part.rhythm.moves.first() * frames, Cast::kFrames), UCHAR_MAX);
        member.step = limited({scaled(actor.pace.dx), scaled(actor.pace.dy)});
        member.place = nearestIn(rangeOf(member), part.start.corner() + part.origin - corner());
        return member;
    }

    [[nodiscard]] QPoint corner() const { return stage_.world().cornerOf(cast_.screen); }

    /// The places at which a member is in the field.
    [[nodiscard]] QRect rangeOf(const CastMember& member) const
    {
        return {cast_.field.topLeft() - member.body.topLeft(),
                (cast_.field.size() - member.body.size() + QSize(1, 1)).expandedTo({1, 1})};
    }

    /// Puts a member as near to `wanted` as it can be without standing in a wall or on the hero.
    void placeNear(CastMember& member, QPoint wanted) const
    {
        constexpr int kSpacing = 4;
        const QRect range = rangeOf(member);
        const auto distance = [&](QPoint place) { return (place + member.body.center() - wanted).manhattanLength(); };
        std::optional<QPoint> best;
        for (int y = range.top(); y <= range.bottom(); y += kSpacing) {
            for (int x = range.left(); x <= range.right(); x += kSpacing) {
                const QRect area = member.body.translated(x, y);
                if ((!best || distance({x, y}) < distance(*best))
                    && (&member == &cast_.hero || !area.intersects(cast_.hero.area()))
                    && (cast_.wallFlags == 0 || !stage_.terrain().isInWall(area.translated(corner()))))
                    best = QPoint(x, y);
            }
        }
        member.place = best.value_or(range.topRight());
    }

    void chooseShot()
    {
        const auto isShot = [](const Part& part) { return part.actor.role == Role::Shot; };
        const auto pixels = [](const Sprite& sprite) { return sprite.size.width() * sprite.size.height(); };
        const auto shot = std::ranges::find_if(stage_.cast(), isShot);
        cast_.shot = shot != stage_.cast().end()
                         ? memberOf(*shot)
                         : memberOf(int(std::ranges::min_element(figures_, {}, pixels) - figures_.begin()));
        cast_.shot.step = limited({std::max(std::abs(cast_.shot.step.x()), 2 * cast_.hero.step.x()), 0});
        cast_.shot.place = {};
    }

    void chooseEnemies()
    {
        constexpr int kMost = EngineOptions::kMostSlots - 2;
        constexpr int kInvented = 3;
        for (const Part& part : stage_.cast())
            if (part.actor.role == Role::Walker && part.home == cast_.screen && cast_.enemies.size() < kMost)
                cast_.enemies.append(memberOf(part));
        if (!cast_.enemies.isEmpty())
            return;

        QList<int> spare;
        for (int figure = 0; figure < figures_.size(); ++figure)
            if (figure != cast_.hero.sprite && figure != cast_.shot.sprite)
                spare.append(figure);
        if (spare.isEmpty())
            spare.append(cast_.shot.sprite);
        for (int index = 0; index < kInvented; ++index) {
            CastMember enemy = memberOf(spare[index % spare.size()]);
            enemy.step = limited({index % 2 == 0 ? -stride_ : stride_, index});
            placeNear(enemy, QPoint(cast_.field.width() * (kInvented - index), cast_.field.height() * (index + 1))
                                 / (kInvented + 1));
            cast_.enemies.append(enemy);
        }
    }

    const QList<Sprite> figures_;
    const Stage stage_;
    const int stride_; ///< A slow step across, in pixels, which looks alike in every mode.
    Cast cast_;
};

} // namespace

Cast Cast::of(const Project& project, const QString& sceneName)
{
    const int scene = project.sceneNamed(sceneName);
    if (project.spritesOf(SpriteKind::Figure).isEmpty())
        throw Error(Tr::tr("a starter game needs a sprite for its hero, and the project has none; add one"));
    if (const Scenery& scenery = project.scenes[scene].scenery;
        scenery.kind == Scenery::Kind::Map && scenery.map.isRoom)
        throw Error(Tr::tr("the starter game is flat, and “%1” is an isometric room; choose another scene")
                        .arg(project.scenes[scene].name));
    return CastingDirector(project, scene).cast();
}

} // namespace filma
