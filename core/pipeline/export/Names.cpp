#include "core/pipeline/export/Names.h"

#include "core/codegen/Codecs.h"
#include "core/codegen/Dialect.h"

#include <QDir>
#include <QRegularExpression>

namespace filma {
namespace {

bool haveOneOutput(const Recipe& a, const Recipe& b)
{
    return QDir::cleanPath(a.output).compare(QDir::cleanPath(b.output), Qt::CaseInsensitive) == 0;
}

/// A demo's files have names of their own.
bool haveOneName(const Machine& machine, const Recipe& a, const Recipe& b)
{
    if (a.content == Content::Demo || b.content == Content::Demo)
        return a.content == b.content;
    return a.generator == b.generator && mediaNameOf(machine, a) == mediaNameOf(machine, b);
}

} // namespace

QString nameOf(const Recipe& recipe)
{
    if (recipe.content == Content::Unpacker && formatOf(recipe).isSource())
        return codecOf(recipe.compression).entry();
    if (!recipe.name.isEmpty())
        return recipe.name;
    // BASIC programs load the extension by this name, whatever it came on.
    if (recipe.content == Content::Extension && !formatOf(recipe).isSource())
        return "FILMA";
    return QFileInfo(recipe.output).completeBaseName();
}

const Medium& mediumOf(const Machine& machine, const Recipe& recipe)
{
    return *(formatOf(recipe).medium ? formatOf(recipe) : usualMediumOf(machine)).medium;
}

QString mediaNameOf(const Machine& machine, const Recipe& recipe)
{
    static const QRegularExpression plain(R"(\A[\w-]+\z)");
    const QString name = nameOf(recipe);
    const Medium& medium = mediumOf(machine, recipe);
    if (!recipe.name.isEmpty() && formatOf(recipe).settings.contains("name"))
        return medium.checked(name);
    return medium.fitted(plain.match(name).hasMatch() ? name : labelFrom(name));
}

Recipe inFormat(Recipe recipe, const Format& format)
{
    const QString ending = QFileInfo(recipe.output).suffix().toLower();
    if (formatOf(recipe).endings.contains(ending) && !format.endings.contains(ending))
        recipe.output = recipe.output.chopped(ending.size()) + format.endings.value(0);
    recipe.format = format.key;
    return recipe;
}

Recipe withOwnOutput(Recipe recipe, const QList<Recipe>& others)
{
    const QString wanted = recipe.output;
    const qsizetype ending = QFileInfo(wanted).suffix().size();
    const auto isTaken = [&](const Recipe& other) { return haveOneOutput(recipe, other); };
    for (int number = 2; std::ranges::any_of(others, isTaken); ++number)
        recipe.output = QString(wanted).insert(wanted.size() - (ending > 0 ? ending + 1 : 0), QString::number(number));
    return recipe;
}

qsizetype keepExport(Project& project, Recipe recipe)
{
    QList<Recipe>& kept = project.recipes;
    const auto collides = [&](const Recipe& other) {
        return haveOneOutput(recipe, other)
               && (!formatOf(recipe).medium || other.format != recipe.format
                   || haveOneName(project.machine(), recipe, other));
    };
    if (formatOf(recipe).medium && recipe.name.isEmpty() && recipe.content != Content::Demo) {
        // The first free name is the same each time, so keeping an export twice keeps it once.
        const auto isAnothers = [&](const Recipe& other) {
            return collides(other)
                   && std::tie(other.content, other.sprite, other.animation)
                          != std::tie(recipe.content, recipe.sprite, recipe.animation);
        };
        const QString stem = labelFrom(recipe.sprite.isEmpty() ? keyOf(recipe.content) : recipe.sprite);
        for (int number = 1; std::ranges::any_of(kept, isAnothers); ++number) {
            const QString suffix = number > 1 ? QString::number(number) : QString();
            recipe.name = kCpcDisk.fitted(stem).left(8 - suffix.size()) + suffix;
        }
    }
    const qsizetype index = std::ranges::find_if(kept, collides) - kept.begin();
    kept.removeIf(collides);
    kept.insert(index, recipe);
    return index;
}

} // namespace filma
