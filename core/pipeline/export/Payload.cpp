#include "core/pipeline/export/Payload.h"

#include "core/base/Error.h"
#include "core/codegen/ActorTable.h"
#include "core/codegen/Dialect.h"
#include "core/codegen/Rsx.h"
#include "core/layout/LayoutText.h"
#include "core/model/Subjects.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/PackedExport.h"
#include "core/pipeline/export/PointerTable.h"
#include "core/pipeline/export/Tables.h"
#include "core/render/Stage.h"

namespace filma {
namespace {

bool isBoriel(Layout layout)
{
    static const Layout boriel = parseLayout("boriel");
    layout.attributes = boriel.attributes;
    return layout == boriel;
}

/// What an engine would get wrong, though the bytes are as asked. Empty if all is well.
QString engineNote(const Machine& machine, const Sprite& sprite, const Recipe& recipe)
{
    const Layout& layout = recipe.layout;
    const QSize bytes(Copies{recipe.mirror, recipe.shifts}.width(machine, sprite.size.width()), sprite.size.height());
    const bool byColumns = std::ranges::find(layout.order, Axis::Byte) < std::ranges::find(layout.order, Axis::Row);
    if (const int missing = wrap(-bytes.height() - layout.blankLines, Attribute::kCell); byColumns && missing != 0)
        return Tr::tr("“%1” is %2 lines high, but engines that draw by columns expect a multiple of 8; make it higher, "
                      "or add blank-lines=%3 to the layout.")
            .arg(sprite.name, QString::number(bytes.height()), QString::number(layout.blankLines + missing));
    if (isBoriel(layout) && bytes != QSize(2, 16))
        return Tr::tr("“%1” is stored as %2×%3, but Boriel's maskedsprites library draws only 16×16.")
            .arg(sprite.name, QString::number(bytes.width() * machine.pixelsPerByte), QString::number(bytes.height()));
    return {};
}

QString colourNote(const Machine& machine, const Sprite& sprite, const Recipe& recipe)
{
    if (recipe.layout.attributes != AttributePlace::Auto || !sprite.hasColours()
        || layoutFor(machine, sprite, recipe).hasAttributes())
        return {};
    return Tr::tr("This layout has no place for the colours of “%1”. Source text labels them, and attributes=last in "
                  "the layout adds them to the end.")
        .arg(sprite.name);
}

/// Each kind of note, for the first sprite that it is true of.
QStringList spectrumNotes(const Project& project, const Recipe& recipe)
{
    QStringList notes;
    for (const auto noteOn : {engineNote, colourNote}) {
        for (const Sprite& sprite : project.sprites) {
            if (const QString note = noteOn(project.machine(), sprite, recipe); !note.isEmpty()) {
                notes.append(note);
                break;
            }
        }
    }
    return notes;
}

bool isLoadedByBasic(const Recipe& recipe)
{
    const Format& format = formatOf(recipe);
    return format.medium || format.kind == Format::Kind::Listing || recipe.format == "amsdos";
}

/// The sprite with the recipe's routine in place of its own, if the recipe names one.
Sprite withRoutineOf(const Recipe& recipe, Sprite sprite)
{
    if (recipe.routine) {
        sprite.routine = *recipe.routine;
        sprite.favour = recipe.favour;
    }
    return sprite;
}

} // namespace

Payload programPayload(const Program& program, const QString& label)
{
    const QString comment = QString("This works only at address %1.").arg(program.address);
    return {.data = {label, {{label + "_data", program.bytes, {comment}}}, program.address}, .program = program};
}

Payload dataPayload(const Project& project, const Recipe& recipe, const QString& label, QList<DataBlock> blocks)
{
    return {.data = {label, std::move(blocks), matters(project, recipe, "address") ? recipe.address : std::nullopt}};
}

Payload spritesPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& progress)
{
    const Project part = chosenPart(project, recipe);
    Payload payload = dataPayload(project, recipe, label, spriteBlocks(part, recipe, label, progress));
    if (recipe.inkTable)
        payload.data.blocks += inkBlocks(project, recipe, label);
    payload.data.blocks += tableBlocks(project, recipe, label);
    addPointers(payload.data, project, recipe);
    if (project.machine().hasAttributes())
        payload.notes = spectrumNotes(part, recipe);
    return payload;
}

Payload inksPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    return dataPayload(project, recipe, label, inkBlocks(project, recipe, label));
}

Payload maskTablePayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    const int address = addressOf(project.machine(), recipe);
    if (address % 256 != 0)
        throw Error(Tr::tr("a transparency table must start at a multiple of 256; use an address such as %1")
                        .arg(address / 256 * 256));
    Payload payload = dataPayload(project, recipe, label, {maskTableBlock(project.machine(), recipe.tablePen, label)});
    payload.data.pageAligned = matters(project, recipe, "dialect") && *rulesOf(recipe.dialect).align;
    if (!payload.data.pageAligned)
        payload.data.address = address;
    if (recipe.tablePen != 0)
        payload.notes.append(Tr::tr("CPCtelera's routine would draw a box of pen %1 with this table, as it can "
                                    "make only pen 0 see-through. The table is for a routine of your own.")
                                 .arg(recipe.tablePen));
    return payload;
}

Payload actorTablePayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    if (project.sceneOf(recipe).actors.isEmpty() && project.spritesOf(SpriteKind::Figure).isEmpty())
        throw Error(Tr::tr("there are no sprites to be actors; add one"));
    const int address = addressOf(project.machine(), recipe);
    return programPayload(actorTable(Stage(project, {.scene = recipe.scene}), address, {recipe.mirror, recipe.shifts},
                                     recipe.layout, label),
                          label);
}

Payload routinePayload(const Project& project, const Recipe& recipe, const QString& label, Progress& progress)
{
    const RoutineRequest request = routineRequestOf(project, recipe, label);
    const Program program =
        recipe.address ? spriteRoutine(request, progress) : spriteRoutineWhereItFits(request, progress);
    Payload payload = programPayload(program, label);
    if (program.address != request.address && !isLinked(recipe))
        payload.notes.append(
            Tr::tr("The routine is too large for the usual address, so it goes at %1.").arg(program.address));
    return payload;
}

Payload extensionPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    return programPayload(rsxProgram(addressOf(project.machine(), recipe)), label);
}

bool isLinked(const Recipe& recipe)
{
    return recipe.format == "asm" && recipe.dialect == Dialect::Z88dk && recipe.content != Content::Extension;
}

Payload payloadOf(const Project& project, const Recipe& recipe, const QString& label, Progress& progress)
{
    MakePayload* make = formatOf(recipe).make ? formatOf(recipe).make : rowOf(recipe.content).make;
    Payload payload = make(project, recipe, label, progress);
    if (isLinked(recipe)) {
        payload.data.address.reset();
        if (recipe.address && !isPacked(project, recipe))
            payload.notes.append(Tr::tr("z88dk leaves anything with an address of its own off the tape, so its linker "
                                        "places this in your program, and not at %1.")
                                     .arg(*recipe.address));
    }
    Region region{rowOf(recipe.content).title,
                  recipe.content == Content::Routine || recipe.content == Content::Engine ? Region::Use::Routine
                                                                                          : Region::Use::Sprites,
                  payload.program ? payload.program->address : addressOf(project.machine(), recipe)};
    for (const DataBlock& block : payload.data.blocks)
        region.size += int(block.bytes.size());
    payload.regions = recipe.content == Content::Extension ? rsxRegions(region.start) : QList{region};
    return isPacked(project, recipe) ? packedPayload(payload, project, recipe, progress) : payload;
}

RoutineRequest routineRequestOf(const Project& project, const Recipe& recipe, const QString& label)
{
    const Sprite sprite = withRoutineOf(recipe, onlySprite(project, recipe));
    return {project.machineId,
            sprite,
            sprite.routine == Routine::Standard ? Routine::Fast : sprite.routine,
            sprite.favour,
            {recipe.mirror, recipe.shifts},
            recipe.steps,
            addressOf(project.machine(), recipe),
            label,
            isLoadedByBasic(recipe)};
}

Stage stageOf(Project project, const Recipe& recipe)
{
    Sprite& lone = project.sprites[project.indexOf(loneSpriteOf(project, recipe).name)];
    lone = withRoutineOf(recipe, lone);
    return Stage(project, {.scene = recipe.scene, .sprite = recipe.sprite, .animation = recipe.animation});
}

Sprite onlySprite(const Project& project, const Recipe& recipe)
{
    checkThereAreSprites(project, recipe);
    Recipe named = recipe;
    named.sprite = subjectAmong(project.mainSprites(), project, recipe).name;
    return chosenPart(project, named).sprites.first();
}

} // namespace filma
