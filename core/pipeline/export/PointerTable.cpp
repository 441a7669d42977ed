#include "core/pipeline/export/PointerTable.h"

#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Memory.h"

namespace filma {

void addPointers(LabelledData& data, const Project& project, const Recipe& recipe)
{
    if (!recipe.pointers || !matters(project, recipe, "pointers"))
        return;
    const Machine& machine = project.machine();
    const int start = addressOf(machine, recipe);
    DataBlock table{.label = data.label + "_pointers",
                    .comments = {QString("filma --machine %1 --table pointers --of all").arg(machine.key),
                                 "The address of each in turn."},
                    .unit = DataBlock::Unit::Word};
    int size = 0;
    for (const DataBlock& block : std::as_const(data.blocks)) {
        for (const int offset : block.starts) {
            table.targets.append({block.label, offset});
            appendWord(table.bytes, (start + size + offset) & 0xFFFF);
        }
        size += int(block.bytes.size());
    }
    if (!formatOf(recipe).isSource())
        checkBelowTop({.start = start, .size = size});
    data.blocks.append(table);
}

} // namespace filma
