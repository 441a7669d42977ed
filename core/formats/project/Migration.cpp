#include "core/formats/project/Migration.h"

#include <QJsonArray>

namespace filma {
namespace {

/// Format 1 saved its default of "speed" even where no routine was chosen. Beside a routine it stays, since a game may
/// count on that speed.
QJsonValue favourFromFormat1(const QJsonObject& old)
{
    return old["routine"] == "standard" && old["favour"] == "speed" ? "balanced" : old["favour"];
}

/// Format 2 keeps each setting as the command line takes it.
QJsonObject recipeFromFormat1(const QJsonObject& old)
{
    QJsonObject recipe;
    for (const QString& key : old.keys())
        recipe[key] = old[key].toVariant().toString();
    recipe["ink-table"] = recipe.take("inkTable").toString();
    recipe["mask-table"] = recipe.take("tablePen").toString();
    QStringList steps;
    for (const QJsonValue step : old["steps"].toArray())
        steps.append(QString("%1,%2").arg(step["dx"].toInt()).arg(step["dy"].toInt()));
    recipe["steps"] = steps.join(' ');
    recipe["favour"] = favourFromFormat1(old);
    if (old["routine"] == "standard")
        recipe.remove("routine");
    if (old["columns"] == 0)
        recipe.remove("columns");
    return recipe;
}

void migrateFromFormat1(QJsonObject& manifest)
{
    QJsonArray recipes;
    for (const QJsonValue recipe : manifest.take("recipes").toArray())
        recipes.append(recipeFromFormat1(recipe.toObject()));
    manifest["recipes"] = recipes;
    QJsonArray sprites;
    for (const QJsonValue old : manifest.take("sprites").toArray()) {
        QJsonObject sprite = old.toObject();
        sprite["favour"] = favourFromFormat1(sprite);
        sprites.append(sprite);
    }
    manifest["sprites"] = sprites;
    QJsonObject scene = manifest.take("scene").toObject();
    scene["name"] = "main";
    manifest["scenes"] = QJsonArray{scene};
    manifest["inkSets"] = QJsonArray{QJsonObject{{"name", "main"}, {"inks", manifest.take("inks")}}};
}

} // namespace

QJsonObject migrated(QJsonObject manifest)
{
    if (manifest["version"] == 1)
        migrateFromFormat1(manifest);
    return manifest;
}

} // namespace filma
