#include "core/pipeline/export/Names.h"

#include "core/base/Error.h"
#include "core/codegen/Dialect.h"
#include "core/media/Amsdos.h"
#include "core/pipeline/export/Choices.h"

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
    if (!recipe.name.isEmpty())
        return recipe.name;
    // BASIC programs load the extension by this name, whatever it came on.
    if (recipe.content == Content::Extension && !isSourceText(recipe.format))
        return "FILMA";
    return QFileInfo(recipe.output).completeBaseName();
}

QString mediaNameOf(const Machine& machine, const Recipe& recipe)
{
    const QString name = nameOf(recipe);
    const bool forDisk = machine.isCpc() && recipe.format != Format::Cdt;
    const int longest = machine.isCpc() ? 16 : 10;
    if (recipe.name.isEmpty() || recipe.format == Format::Bin) {
        static const QRegularExpression plain(R"(\A[\w-]+\z)");
        const QString fitted = (plain.match(name).hasMatch() ? name : labelFrom(name)).left(longest);
        return forDisk ? fittedForDisk(fitted) : machine.isCpc() ? fitted.toUpper() : fitted;
    }
    if (forDisk)
        return nameInDirectory(asSpan(directoryName(name)));
    // On the CPC, a name that starts with ! asks for no messages.
    static const QRegularExpression printable(R"(\A[#-~][ !#-~]*\z)");
    if (name.size() > longest || !printable.match(name).hasMatch())
        throw Error(Tr::tr("“%1” cannot be a file's name on this tape; give a name of up to %2 plain letters or digits")
                        .arg(name, QString::number(longest)));
    return machine.isCpc() ? name.toUpper() : name.trimmed();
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
               && (!isMedium(recipe.format) || other.format != recipe.format
                   || haveOneName(project.machine(), recipe, other));
    };
    if (isMedium(recipe.format) && recipe.name.isEmpty() && recipe.content != Content::Demo) {
        // The first free name is the same each time, so keeping an export twice keeps it once.
        const auto isAnothers = [&](const Recipe& other) {
            return collides(other)
                   && std::tie(other.content, other.sprite, other.animation)
                          != std::tie(recipe.content, recipe.sprite, recipe.animation);
        };
        const QString stem = labelFrom(recipe.sprite.isEmpty() ? keyOf(recipe.content) : recipe.sprite);
        for (int number = 1; std::ranges::any_of(kept, isAnothers); ++number) {
            const QString suffix = number > 1 ? QString::number(number) : QString();
            recipe.name = fittedForDisk(stem).left(8 - suffix.size()) + suffix;
        }
    }
    const qsizetype index = std::ranges::find_if(kept, collides) - kept.begin();
    kept.removeIf(collides);
    kept.insert(index, recipe);
    return index;
}

} // namespace filma
