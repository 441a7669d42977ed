#include "core/base/Error.h"
#include "core/codegen/Rsx.h"
#include "core/codegen/routines/Entries.h"
#include "core/compression/Zx0.h"
#include "core/layout/SpriteBytes.h"
#include "core/pipeline/demo/DemoListing.h"
#include "core/pipeline/demo/Tours.h"

namespace filma {
namespace {

/// From the start of BASIC's memory: the program, its variables, and the 4 KB that LOAD borrows.
const Region kDemoProgram{{}, Region::Use::Program, 0x170, 6400 - 0x170};

/// A whole screen takes two minutes to load from tape, so the scenery is packed, behind code that unpacks it. That is
/// loaded at `address`, or lower if it would pass `end`, and the sprite is then loaded over it.
MediaFile sceneryFile(const Screen& screen, int address, int end)
{
    const int screenAddress = machineOf(screen.machine).screenAddress;
    const auto unpackerAt = [&](int start) {
        return assemble(QString(" org %1\n ld hl,packed\n ld de,%2\n").arg(start).arg(screenAddress)
                        + z80Source("UnpackZx0.asm") + "\npacked:\n")
            .bytes;
    };
    const Bytes packed = packZx0(screen.bytes);
    const int size = int(unpackerAt(0).size() + packed.size());
    if (size >= std::ssize(screen.bytes))
        return {.name = "SCENERY.BIN", .address = screenAddress, .bytes = screen.bytes};
    const int start = std::min(address, end - size);
    Bytes bytes = unpackerAt(start);
    append(bytes, packed);
    return {.name = "SCENERY.BIN", .address = start, .entry = start, .bytes = bytes};
}

/// Every copy, below the extension.
MediaFile graphicsFile(const Stage& stage, std::optional<int> address)
{
    const Machine& machine = stage.machine();
    const Sprite sprite = stage.cast().first().played();
    const Tour& tour = stage.tour();
    checkRsxTakes(tour.bytes);
    const qint64 copies = sprite.phases.size() * (tour.copies.mirror ? 2 : 1) * tour.copies.shifts;
    if (copies > 256)
        throw Error(Tr::tr("the demo needs %1 copies of the sprite, but |PHASE reaches 256; use fewer phases, or a "
                           "step of whole bytes")
                        .arg(copies));
    const int size = int(copies) * 2 * tour.bytes.width() * tour.bytes.height();
    const int start =
        address.value_or(qBound(kDemoProgram.end(), kRsxAddress - size, machine.platform().memory.usualAddress));
    checkDemoRoom(start, size, kDemoProgram.end(), kRsxAddress);
    return {.address = start, .bytes = layOut(machine, stage.inks(), {}, packSprite(machine, sprite, tour.copies))};
}

/// Fills in the sprite's routine, after its entries for BASIC.
void planRoutine(DemoPlan& plan, std::optional<int> address, Progress& progress)
{
    const MemoryMap& memory = plan.stage.machine().platform().memory;
    const auto entriesAt = [&](int start) { return routines::entriesBefore(plan.stage.machine(), start).bytes; };
    const int size = int(entriesAt(0).size());
    const Region entries{.start = address.value_or(memory.demoRoutine - size), .size = size};
    const Program routine = demoRoutine(plan.stage, entries, kDemoProgram.end(), memory.basicEnd, progress);
    plan.sprite = {.address = entries.start, .bytes = entriesAt(entries.start)};
    append(plan.sprite.bytes, routine.bytes);
    plan.rate = TourRate::of(plan.stage, routine);
}

} // namespace

Demo basicTour(const Stage& stage, const Medium& medium, const DemoOptions& options, Progress& progress)
{
    DemoPlan plan{stage, medium};
    const bool standard = runtimeKindOf(stage) == RuntimeKind::Extension;
    if (standard) {
        plan.sprite = graphicsFile(stage, options.address);
        plan.rate = TourRate::of(stage);
    } else {
        planRoutine(plan, options.address, progress);
    }
    plan.sprite.name = options.name.toUpper() + ".SPR";
    plan.scenery = sceneryFile(stage.backdrop().screen(), plan.sprite.address,
                               standard ? kRsxAddress : stage.machine().platform().memory.basicEnd);

    const Region spriteRegion{stage.cast().first().sprite.name, standard ? Region::Use::Sprites : Region::Use::Routine,
                              plan.sprite.address, int(plan.sprite.bytes.size())};
    Demo demo{{plan.scenery, plan.sprite}, {kDemoProgram, spriteRegion}};
    demo.regions.first().name = Tr::tr("BASIC program");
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
