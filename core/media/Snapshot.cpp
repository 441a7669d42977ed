#include "core/media/Snapshot.h"

#include "core/base/Inflate.h"
#include "core/base/Reader.h"
#include "core/machine/Screen.h"
#include "core/media/Libspectrum.h"

#include <libspectrum.h>

#include <memory>

namespace filma {
namespace {

constexpr int kSnapshotBank = 0x4000;
constexpr int kSnapshotMemory = 0x10000;

void requireWholeSnapshot(bool condition)
{
    if (!condition)
        throw Error(Tr::tr("the snapshot is cut short or damaged; save it again from the emulator"));
}

bool isCpcSnapshot(ByteSpan bytes)
{
    return asView(bytes).startsWith("MV - SNA");
}

bool isSzxSnapshot(ByteSpan bytes)
{
    return asView(bytes).startsWith("ZXST");
}

/// A MEMn chunk, in which E5 n v repeats v, and E5 0 is E5 itself.
Bytes unpackedCpcMemory(Reader chunk)
{
    if (chunk.remaining() == kSnapshotMemory)
        return toBytes(chunk.take(kSnapshotMemory));
    Bytes memory;
    while (!chunk.atEnd() && memory.size() < kSnapshotMemory) {
        const Byte byte = Byte(chunk.byte());
        const int count = byte == 0xE5 ? chunk.byte() : 0;
        memory.insert(memory.end(), qMax(1, count), count ? Byte(chunk.byte()) : byte);
    }
    requireWholeSnapshot(memory.size() == kSnapshotMemory);
    return memory;
}

/// The picture as the CRTC's registers lay it out.
Grid<Pen> cpcDisplay(const Machine& machine, ByteSpan memory, ByteSpan crtc)
{
    const int characters = qMax(1, int(crtc[1] & 0x3F));
    const int lines = (crtc[9] & 7) + 1;
    Grid<Pen> pens({2 * characters * machine.pixelsPerByte, qMax(1, crtc[6] & 0x7F) * lines}, 0);
    for (int y = 0; y < pens.height(); ++y) {
        for (int x = 0; x < pens.width(); ++x) {
            const int column = x / machine.pixelsPerByte;
            const int word = (crtc[12] << 8 | crtc[13]) + y / lines * characters + column / 2;
            const int address = (word & 0x3000) << 2 | y % lines << 11 | (word & 0x3FF) << 1 | column % 2;
            pens.set(x, y, machine.penAt(memory[address], x % machine.pixelsPerByte));
        }
    }
    return pens;
}

Snapshot readCpcSnapshot(Reader file)
{
    const ByteSpan header = file.take(0x100);
    const Machine& machine = machines()[(header[0x40] & 3) % 3]; // Mode 3 has the pixels of mode 0.
    Snapshot snapshot{.machine = machine.id, .memory = toBytes(file.take(1024LL * wordAt(header, 0x6B)))};
    for (const Byte hardware : header.subspan(0x2F, machine.pens))
        snapshot.inks.append(firmwareColour(hardware));
    std::array<ByteSpan, 9> banks;
    while (header[0x10] >= 3 && !file.atEnd()) {
        const ByteSpan name = file.take(4);
        const ByteSpan chunk = file.take(file.doubleWord());
        if (asView(name).startsWith("MEM") && name[3] >= '0' && name[3] <= '8')
            banks[name[3] - '0'] = chunk;
    }
    for (std::size_t bank = 0; bank < banks.size(); ++bank) {
        if (banks[bank].empty())
            continue;
        snapshot.memory.resize(qMax(snapshot.memory.size(), (bank + 1) * kSnapshotMemory));
        std::ranges::copy(unpackedCpcMemory(Reader(banks[bank])), &snapshot.memory[bank * kSnapshotMemory]);
    }
    requireWholeSnapshot(snapshot.memory.size() >= kSnapshotMemory);
    snapshot.pens = cpcDisplay(machine, snapshot.memory, header.subspan(0x43));
    return snapshot;
}

// libspectrum trusts the lengths in a snapshot, so each kind is checked before it is handed over.

/// Passes over data in which ED ED n v repeats v, and which must unpack to `size` bytes.
void skipPackedZ80(Reader& data, qint64 size)
{
    while (size > 0) {
        Reader ahead = data;
        const bool run = ahead.remaining() >= 2 && ahead.word() == 0xEDED;
        const int count = run ? data.take(4)[2] : int(data.take(1).size());
        requireWholeSnapshot(count > 0);
        size -= count;
    }
    requireWholeSnapshot(size == 0);
}

void checkZ80Snapshot(Reader file)
{
    const ByteSpan header = file.take(30);
    if (wordAt(header, 6) != 0) {
        const bool packed = header[12] != 0xFF && (header[12] & 0x20);
        const ByteSpan rest = Reader(file).take(file.remaining());
        packed ? skipPackedZ80(file, 3 * kSnapshotBank) : file.skip(3 * kSnapshotBank);
        requireWholeSnapshot(file.remaining() == (packed ? 4 : 0));
        requireWholeSnapshot(!packed
                             || asView(rest).indexOf(QByteArrayView("\0\xED\xED\0", 4)) == std::ssize(rest) - 4);
        return;
    }
    file.skip(file.word());
    for (int blocks = 0; !file.atEnd(); ++blocks) {
        const int length = file.word();
        file.skip(1);
        Reader block = file.part(length == 0xFFFF ? kSnapshotBank : length);
        length == 0xFFFF ? block.skip(kSnapshotBank) : skipPackedZ80(block, kSnapshotBank);
        requireWholeSnapshot(block.atEnd() && blocks < 32);
    }
}

/// An SZX with only its memory and its paging.
Bytes bareSzx(Reader file)
{
    Bytes bare = toBytes(file.take(8));
    for (std::array<bool, 64> seen{}; !file.atEnd();) {
        const ByteSpan head = Reader(file).take(8);
        file.skip(4);
        const ByteSpan body = file.take(file.doubleWord());
        if (asView(head).startsWith("RAMP")) {
            // libspectrum leaks a page that comes twice.
            requireWholeSnapshot(body.size() > 3 && body[2] < seen.size() && !std::exchange(seen[body[2]], true));
            const Bytes page = body[0] & 1 ? inflated(body.subspan(3), kSnapshotBank) : toBytes(body.subspan(3));
            requireWholeSnapshot(page.size() == kSnapshotBank);
        } else if (!asView(head).startsWith("SPCR")) {
            continue;
        }
        append(bare, head);
        append(bare, body);
    }
    return bare;
}

Snapshot readSpectrumSnapshot(ByteSpan bytes, const QString& ending)
{
    const libspectrum_id_t type = isSzxSnapshot(bytes) ? LIBSPECTRUM_ID_SNAPSHOT_SZX
                                  : ending == "z80"    ? LIBSPECTRUM_ID_SNAPSHOT_Z80
                                                       : LIBSPECTRUM_ID_SNAPSHOT_SNA;
    if (type == LIBSPECTRUM_ID_SNAPSHOT_Z80)
        checkZ80Snapshot(Reader(bytes));
    if (type == LIBSPECTRUM_ID_SNAPSHOT_SNA)
        requireWholeSnapshot(bytes.size() == 49179 || bytes.size() == 131103 || bytes.size() == 147487);
    Bytes checked = type == LIBSPECTRUM_ID_SNAPSHOT_SZX ? bareSzx(Reader(bytes)) : toBytes(bytes);
    if (type != LIBSPECTRUM_ID_SNAPSHOT_SZX)
        checked[0] = 0; // A register, which could otherwise pass for the start of a compressed file.

    startLibspectrum();
    const std::unique_ptr<libspectrum_snap, decltype(&libspectrum_snap_free)> snap(libspectrum_snap_alloc(),
                                                                                   libspectrum_snap_free);
    requireWholeSnapshot(libspectrum_snap_read(snap.get(), checked.data(), checked.size(), type, nullptr)
                         == LIBSPECTRUM_ERROR_NONE);
    const libspectrum_machine model = libspectrum_snap_machine(snap.get());
    const bool paged = libspectrum_machine_capabilities(model) & LIBSPECTRUM_MACHINE_CAPABILITY_128_MEMORY;
    const int paging = paged ? libspectrum_snap_out_128_memoryport(snap.get()) : 0;
    QList<int> banks{5, 2, paging & 7};
    for (int bank = 0; paged && bank < 8; ++bank)
        if (!banks.contains(bank))
            banks.append(bank);

    Snapshot snapshot{.machine = MachineId::Zx, .memory = Bytes(kSnapshotBank), .ramStart = kSnapshotBank};
    for (const int bank : banks) {
        const Byte* page = libspectrum_snap_pages(snap.get(), bank);
        requireWholeSnapshot(page || (model == LIBSPECTRUM_MACHINE_16 && bank != 5));
        append(snapshot.memory, page ? Bytes(page, page + kSnapshotBank) : Bytes(kSnapshotBank));
    }
    const Byte* shown = libspectrum_snap_pages(snap.get(), paging & 8 ? 7 : 5);
    const Screen screen{snapshot.machine, Bytes(shown, shown + machineOf(snapshot.machine).screenBytes)};
    snapshot.pens = screen.pens();
    snapshot.attributes = screen.attributes();
    return snapshot;
}

} // namespace

bool isSnapshot(ByteSpan bytes, const QString& ending)
{
    return isCpcSnapshot(bytes) || isSzxSnapshot(bytes) || ending == "sna" || ending == "z80";
}

Snapshot readSnapshot(ByteSpan bytes, const QString& ending)
{
    return isCpcSnapshot(bytes) ? readCpcSnapshot(Reader(bytes)) : readSpectrumSnapshot(bytes, ending);
}

} // namespace filma
