#include "core/pipeline/export/Refit.h"

#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Names.h"

namespace filma {

Project withExportsRefitted(Project project, const Machine& former)
{
    const Machine& machine = project.machine();
    project.recipes.removeIf([&](const Recipe& recipe) { return !contentsFor(machine).contains(recipe.content); });
    QHash<QString, QString> newOutputs; // Exports that shared a disk go on sharing.
    for (Recipe& recipe : project.recipes) {
        if (const QStringList keys = formatsFor(machine, recipe.content); !keys.contains(recipe.format)) {
            const QString old = recipe.output;
            const Format& format = formatOf(recipe).medium ? usualMediumOf(machine) : formatNamed(keys.first());
            if (format.medium && !newOutputs.contains(old))
                newOutputs[old] = withOwnOutput(inFormat(recipe, format), project.recipes).output;
            recipe.format = format.key;
            recipe.output = newOutputs.value(old, old);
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
