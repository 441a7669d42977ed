#include "core/formats/maps/ActorObjects.h"

#include "core/base/Limits.h"
#include "core/formats/maps/TiledJson.h"

namespace filma {
namespace {

constexpr auto kHomeLayer = "layer"; ///< In an actor's extras, the name of its object's layer.
const QStringList kRoleProperties{"walker", "hero", "shot", "loose", "prize"};

QPoint originOfActor(const Sprite& sprite, const Actor& actor)
{
    return sprite.phases[sprite.sequence(actor.animation).first()].right.origin.value_or(QPoint());
}

/// Takes the name or the class that says which figure an object is. Null if neither does.
const Sprite* takeFigure(QJsonObject& object, const QList<Sprite>& figures)
{
    for (const auto letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const char* key : {"name", "type", "class"}) {
            const QString name = object.value(key).toString().trimmed();
            const auto isIt = [&](const Sprite& figure) { return figure.name.compare(name, letterCase) == 0; };
            if (const auto figure = std::ranges::find_if(figures, isIt); figure != figures.end()) {
                object.remove(key);
                return &*figure;
            }
        }
    }
    return nullptr;
}

Actor actorOf(QJsonObject object, QRect area, const Sprite& sprite)
{
    using namespace tiled;
    Actor actor{.sprite = sprite.name};
    if (sprite.hasAnimation(property(object, "animation")))
        actor.animation = takeProperty(object, "animation");
    if (const qsizetype role = kRoleProperties.indexOf(property(object, "role").toLower()); role >= 0) {
        actor.role = Role(role);
        takeProperty(object, "role");
    }
    actor.pace = {takeNumberProperty(object, "dx", -limits::kStep, limits::kStep).value_or(actor.pace.dx),
                  takeNumberProperty(object, "dy", -limits::kStep, limits::kStep).value_or(actor.pace.dy),
                  takeNumberProperty(object, "pause", 1, limits::kPause).value_or(actor.pace.pause)};
    actor.halfSpeed = takeProperty(object, "half") == "true";
    actor.flies = takeProperty(object, "flies") == "true";
    // A point is where the origin stands. A shape or a tile is where the picture goes.
    const QPoint place = area.topLeft() + (area.isEmpty() ? QPoint() : originOfActor(sprite, actor));
    actor.x = std::clamp(place.x(), 0, limits::kWorldSide);
    actor.y = std::clamp(place.y(), 0, limits::kWorldSide);
    removeKeys(object, {"x", "y", "width", "height", "rotation", "point", "ellipse", "capsule", "polygon", "polyline"});
    actor.extras = object;
    return actor;
}

MapObject objectOf(const Actor& actor, const Project& project)
{
    using tiled::setProperty;
    const Sprite& sprite = project.spriteNamed(actor.sprite);
    const QPoint corner = QPoint(actor.x, actor.y) - originOfActor(sprite, actor);
    QJsonObject json = actor.extras;
    json[json.value("name").toString().isEmpty() ? "name" : "type"] = actor.sprite;
    json["x"] = corner.x();
    json["y"] = corner.y();
    json["width"] = sprite.size.width();
    json["height"] = sprite.size.height();
    if (!actor.animation.isEmpty())
        setProperty(json, "animation", actor.animation);
    setProperty(json, "role", kRoleProperties.value(int(actor.role)));
    setProperty(json, "dx", actor.pace.dx);
    setProperty(json, "dy", actor.pace.dy);
    setProperty(json, "pause", actor.pace.pause);
    setProperty(json, "half", actor.halfSpeed);
    setProperty(json, "flies", actor.flies);
    return {.extras = json};
}

} // namespace

QList<Actor> takeActors(TileMap& map, const Project& project)
{
    const QList<Sprite> figures = project.spritesOf(SpriteKind::Figure);
    QList<Actor> actors;
    for (ObjectLayer& layer : map.objectLayers) {
        for (const MapObject& object : std::exchange(layer.objects, {})) {
            QJsonObject json = object.extras;
            json[kHomeLayer] = layer.extras.value("name").toString();
            if (const Sprite* figure = takeFigure(json, figures))
                actors.append(actorOf(json, tiled::areaOf(object, layer, map, figure->size), *figure));
            else
                layer.objects.append(object);
        }
    }
    return actors;
}

void addActors(TileMap& map, const QList<Actor>& actors, const Project& project)
{
    for (Actor actor : actors) {
        const QString name = actor.extras.take(kHomeLayer).toString("actors");
        const auto isHome = [&](const ObjectLayer& layer) {
            return layer.extras["name"] == name && layer.extras["type"].toString("objectgroup") == "objectgroup";
        };
        if (std::ranges::none_of(map.objectLayers, isHome))
            map.objectLayers.append({.layersBelow = int(map.layers.size()), .extras = {{"name", name}}});
        ObjectLayer& home = *std::ranges::find_if(map.objectLayers, isHome);
        actor.x -= tiled::offsetOf(home).x();
        actor.y -= tiled::offsetOf(home).y();
        home.objects.append(objectOf(actor, project));
    }
}

} // namespace filma
