#include "core/pipeline/export/Refit.h"

#include "core/pipeline/export/Choices.h"

#include <QFileInfo>

namespace filma {
namespace {

/// `output` with the ending of `format`, and with a number if another export has that name.
QString outputRenamedFor(Format format, const QString& output, const QList<Recipe>& others)
{
    const QString ending = QFileInfo(output).suffix();
    const QString stem = ending.isEmpty() ? output : output.chopped(ending.size() + 1);
    QString name = stem + '.' + endingsOf(format).first();
    for (int number = 2; std::ranges::count(others, name, &Recipe::output) > 0; ++number)
        name = stem + QString::number(number) + '.' + endingsOf(format).first();
    return name;
}

} // namespace

Project withExportsRefitted(Project project, const Machine& former)
{
    const Machine& machine = project.machine();
    project.recipes.removeIf([&](const Recipe& recipe) { return !contentsFor(machine).contains(recipe.content); });
    QHash<QString, QString> newOutputs; // Exports that shared a disk go on sharing.
    for (Recipe& recipe : project.recipes) {
        if (const QList<Format> formats = formatsFor(machine, recipe.content); !formats.contains(recipe.format)) {
            const auto medium = std::ranges::find_if(formats, isMedium);
            recipe.format = isMedium(recipe.format) && medium != formats.end() ? *medium : formats.first();
            if (isMedium(recipe.format) && !newOutputs.contains(recipe.output))
                newOutputs[recipe.output] = outputRenamedFor(recipe.format, recipe.output, project.recipes);
            recipe.output = newOutputs.value(recipe.output, recipe.output);
        }
        if (machine.screenAddress != former.screenAddress) // The memory is laid out differently.
            recipe.address.reset();
        recipe.shifts = std::min(recipe.shifts, machine.pixelsPerByte);
        if (!machine.hasAttributes() && recipe.layout.hasAttributes())
            recipe.layout.attributes = AttributePlace::None;
        if (machine.pixelsPerByte != former.pixelsPerByte)
            recipe.layout.rotations = 1;
    }
    return project;
}

} // namespace filma
