#include "core/pipeline/import/WholeScreens.h"

#include "core/pipeline/import/Cells.h"

namespace filma {
namespace {

QSize stretchedScreen(const Machine& machine)
{
    return {machine.screen.width() * machine.pixelShape.width(), machine.screen.height() * machine.pixelShape.height()};
}

} // namespace

bool isScreen(QSize picture, const Sheet& sheet)
{
    const QSize cell = sheet.cell.isValid() ? sheet.cell : wholeCell(picture, sheet);
    const QSize size(cell.width() / sheet.scale.width(), cell.height() / sheet.scale.height());
    return sheet.maskBeside == MaskBeside::None && std::ranges::any_of(machines(), [&](const Machine& machine) {
               return size == machine.screen || size == stretchedScreen(machine);
           });
}

ImportOptions optionsForScreen(const Artwork& artwork, ImportOptions options)
{
    if (options.transparency.kind == Transparency::Kind::Automatic)
        options.transparency.kind = Transparency::Kind::Alpha;
    options.zxCells = options.zxCells || (!options.zxInk && options.keepsCellColours);
    if (!options.forScreen || options.sheet != Sheet())
        return options;

    const auto fitting = std::ranges::find(machines(), artwork.size(), &Machine::screen);
    if (fitting != machines().end() && (!fitting->hasAttributes() || (options.inks.isEmpty() && !options.palette)))
        options.machine = options.machineFor(artwork.machine.value_or(fitting->id)).id;
    if (const Machine& machine = options.machineFor(artwork.machine); artwork.size() == stretchedScreen(machine))
        options.sheet.scale = machine.pixelShape;
    return options;
}

} // namespace filma
