#include "core/pipeline/demo/SpriteDemo.h"

#include "core/base/Error.h"
#include "core/codegen/MovingRoutine.h"
#include "core/codegen/Rsx.h"
#include "core/layout/SpriteBytes.h"
#include "core/pipeline/demo/DemoListing.h"
#include "core/pipeline/demo/SpectrumTour.h"
#include "core/render/Backdrop.h"

#include <ranges>

namespace filma {
namespace {

/// From the start of BASIC's memory: the program, its variables, and the 4 KB that LOAD borrows.
const Region kDemoProgram{{}, Region::Use::Program, 0x170, 6400 - 0x170};

/// The bytes after which each of the screen's eight blocks repeats itself, if they are few.
std::optional<int> periodOf(const Screen& screen)
{
    for (int period = 1; period <= 320; ++period) {
        const auto repeats = [&](int block) {
            const auto start = screen.bytes.begin() + block * 2048;
            return std::equal(start + period, start + 2000, start);
        };
        if (std::ranges::all_of(std::views::iota(0, 8), repeats))
            return period;
    }
    return std::nullopt;
}

/// A whole screen takes two minutes to load from tape, so scenery that repeats is painted by code at `address`.
MediaFile sceneryFile(const Screen& screen, int address)
{
    const std::optional<int> period = periodOf(screen);
    if (!period)
        return {.name = "SCENERY.BIN", .address = machineOf(screen.machine).screenAddress, .bytes = screen.bytes};
    Bytes bytes = assemble(z80Source("Paint.asm", address, {{"PERIOD", *period}})).bytes;
    for (int block = 0; block < 8; ++block)
        append(bytes, ByteSpan(screen.bytes).subspan(block * 2048, *period));
    return {.name = "SCENERY.BIN", .address = address, .entry = address, .bytes = bytes};
}

/// Every copy, below the extension, leaving `spare` bytes after them.
MediaFile graphicsFile(const Project& project, const Sprite& sprite, const Tour& tour, std::optional<int> address,
                       int spare)
{
    const int area = tour.bytes.width() * tour.bytes.height();
    if (area > rsxLargestSprite())
        throw Error(Tr::tr("the graphic has %1 bytes, but the BASIC extension takes %2; make the sprite smaller")
                        .arg(area)
                        .arg(rsxLargestSprite()));
    const qint64 copies = sprite.phases.size() * (tour.copies.mirror ? 2 : 1) * tour.copies.shifts;
    if (copies > 256)
        throw Error(Tr::tr("the demo needs %1 copies of the sprite, but |PHASE reaches 256; use fewer phases, or a "
                           "step of whole bytes")
                        .arg(copies));
    const int size = int(copies) * 2 * area + spare;
    const int start =
        address.value_or(qBound(kDemoProgram.end(), kRsxAddress - size, project.machine().defaultAddress));
    checkDemoRoom(start, size, kDemoProgram.end(), kRsxAddress);
    return {.address = start,
            .bytes = layOut(project.machine(), project.inks, {}, packSprite(project.machine(), sprite, tour.copies))};
}

/// The sprite's routine, after its entries for BASIC.
MediaFile routineFile(const Project& project, const Sprite& sprite, std::optional<int> address, int spare,
                      Progress& progress)
{
    const int start = address.value_or(kDemoProgram.end());
    checkDemoRoom(start, spare, kDemoProgram.end(), kAboveHimem);
    Program program = assemble(z80Source("FromBasic.asm", start));
    append(program.bytes, movingRoutine(tourRequest(project.machine(), sprite, program.end()), progress).bytes);
    checkDemoRoom(start, std::ssize(program.bytes) + spare, 0, kAboveHimem);
    return {.address = start, .bytes = program.bytes};
}

Region regionOf(const MediaFile& file, const QString& name, Region::Use use)
{
    return {name, use, file.address, int(file.bytes.size())};
}

} // namespace

Demo spriteDemo(const Project& project, const QString& name, Medium medium, const DemoOptions& options,
                Progress& progress)
{
    const Machine& machine = project.machine();
    const Sprite sprite = project.spriteNamed(name).readyToMirror();
    if (sprite.size.width() > machine.screen.width() || sprite.size.height() > machine.screen.height())
        throw Error(Tr::tr("“%1” is larger than the screen; make it smaller to run it").arg(name));

    if (!machine.isCpc())
        return spectrumTour(project, sprite, options, progress);

    DemoPlan plan{project, medium, Tour::of(machine, sprite), int(sprite.phases.size())};
    const Screen scenery = backdrop(project);
    const MediaFile sample = sceneryFile(scenery, 1);
    const int painter = sample.entry ? int(sample.bytes.size()) : 0;
    const bool standard = sprite.routine == Routine::Standard;
    plan.sprite = standard ? graphicsFile(project, sprite, plan.tour, options.address, painter)
                           : routineFile(project, sprite, options.address, painter, progress);
    plan.sprite.name = options.name.toUpper() + ".SPR";
    const Region spriteRegion = regionOf(plan.sprite, name, standard ? Region::Use::Sprites : Region::Use::Routine);
    plan.scenery = sceneryFile(scenery, spriteRegion.end());

    Demo demo{{plan.sprite, plan.scenery}, {kDemoProgram, spriteRegion}};
    demo.regions.first().name = Tr::tr("BASIC program");
    if (painter != 0)
        demo.regions.append(regionOf(plan.scenery, Tr::tr("Scenery"), Region::Use::Sprites));
    if (standard) {
        plan.extension = MediaFile{.name = "FILMA.BIN", .address = kRsxAddress, .bytes = rsxProgram().bytes};
        demo.files.prepend(*plan.extension);
        demo.regions.append(rsxRegions());
    }
    const QString text = demoListing(plan).join("\r\n") + "\r\n\x1A";
    demo.files.prepend({.name = "DISC.BAS", .kind = MediaFile::Kind::Text, .bytes = toBytes(text.toLatin1())});
    return demo;
}

} // namespace filma
