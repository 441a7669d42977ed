#include "core/media/Tape.h"

#include "core/base/Error.h"
#include "core/media/Libspectrum.h"
#include "core/media/TapeBlocks.h"

#include <libspectrum.h>
#include <numeric>

namespace filma {
namespace {

/// A tape being written, through libspectrum.
class TapeImage {
public:
    TapeImage()
    {
        startLibspectrum();
        tape_.reset(libspectrum_tape_alloc());
    }

    /// Adds a block, whose timing the caller may then set.
    libspectrum_tape_block* add(libspectrum_tape_type type, ByteSpan bytes, int pauseMilliseconds)
    {
        libspectrum_tape_block* block = libspectrum_tape_block_alloc(type);
        auto* data = libspectrum_new(libspectrum_byte, bytes.size());
        std::ranges::copy(bytes, data);
        libspectrum_tape_block_set_data(block, data);
        libspectrum_tape_block_set_data_length(block, bytes.size());
        libspectrum_tape_block_set_pause(block, pauseMilliseconds);
        libspectrum_tape_append_block(tape_.get(), block);
        return block;
    }

    void addPause(int milliseconds)
    {
        libspectrum_tape_block* block = libspectrum_tape_block_alloc(LIBSPECTRUM_TAPE_BLOCK_PAUSE);
        libspectrum_tape_block_set_pause(block, milliseconds);
        libspectrum_tape_block_set_level(block, -1);
        libspectrum_tape_append_block(tape_.get(), block);
    }

    [[nodiscard]] Bytes write(libspectrum_id_t type) const
    {
        libspectrum_byte* buffer = nullptr;
        std::size_t length = 0;
        const libspectrum_error error = libspectrum_tape_write(&buffer, &length, tape_.get(), type);
        const std::unique_ptr<libspectrum_byte, void (*)(void*)> owned(buffer, libspectrum_free);
        if (error)
            throw Error(Tr::tr("the tape could not be made; choose another format"));
        return {buffer, buffer + length};
    }

private:
    std::unique_ptr<libspectrum_tape, libspectrum_error (*)(libspectrum_tape*)> tape_{nullptr, libspectrum_tape_free};
};

QByteArray tapeNameField(const QString& name, int length, char padding)
{
    return name.toLatin1().leftJustified(length, padding, true);
}

QString nameOnTape(ByteSpan field)
{
    QString name;
    for (const Byte byte : field)
        name += QLatin1Char(char(std::clamp<int>(byte, 0x20, 0x7E)));
    return name.trimmed();
}

QString damagedBlock(qsizetype index)
{
    return Tr::tr("block %1 of the tape is damaged or missing; get an undamaged copy").arg(index + 1);
}

/// A file, and the part of the image that it takes.
struct FileOnTape {
    MediaFile file;
    qint64 start = 0;
    qint64 end = 0;
};

FileOnTape headerlessFile(const QList<TapeBlock>& blocks, qsizetype index, ByteSpan bytes)
{
    return {{.name = QString("BLOCK%1").arg(index + 1), .bytes = toBytes(bytes), .headerless = true},
            blocks[index].start,
            blocks[index].end};
}

namespace cdt {

constexpr Byte kHeaderSync = 0x2C, kDataSync = 0x16;
constexpr int kSegmentBytes = 256, kBlockBytes = 2048;
constexpr int kNumber = 16, kLast = 17, kType = 18, kLength = 19, kAddress = 21, kFirst = 23, kTotal = 24, kEntry = 26;
constexpr int kSpare = 28, kLeadInMilliseconds = 3000;

int crcOf(ByteSpan segment)
{
    int crc = 0xFFFF;
    for (const Byte byte : segment) {
        crc ^= byte << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1 ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xFFFF;
    }
    return crc ^ 0xFFFF;
}

void addRecord(TapeImage& tape, Byte sync, ByteSpan bytes, int pause)
{
    Bytes record{sync};
    for (std::size_t at = 0; at < bytes.size(); at += kSegmentBytes) {
        Bytes segment = toBytes(bytes.subspan(at, std::min<std::size_t>(kSegmentBytes, bytes.size() - at)));
        segment.resize(kSegmentBytes);
        const int crc = crcOf(segment);
        append(record, segment);
        append(record, Bytes{Byte(crc >> 8), Byte(crc)});
    }
    record.insert(record.end(), 4, 0xFF);
    constexpr int kZeroPulse = 3500000 / (3 * 2000); // 2000 baud, as after SPEED WRITE 1.
    libspectrum_tape_block* block = tape.add(LIBSPECTRUM_TAPE_BLOCK_TURBO, record, pause);
    libspectrum_tape_block_set_pilot_length(block, 2 * kZeroPulse);
    libspectrum_tape_block_set_pilot_pulses(block, 4096);
    libspectrum_tape_block_set_sync1_length(block, kZeroPulse);
    libspectrum_tape_block_set_sync2_length(block, kZeroPulse);
    libspectrum_tape_block_set_bit0_length(block, kZeroPulse);
    libspectrum_tape_block_set_bit1_length(block, 2 * kZeroPulse);
    libspectrum_tape_block_set_bits_in_last_byte(block, 8);
}

/// A record's segments, up to the first that fails its check.
Bytes segmentsOf(ByteSpan record)
{
    Bytes bytes;
    for (auto rest = record.subspan(1); rest.size() >= kSegmentBytes + 2; rest = rest.subspan(kSegmentBytes + 2)) {
        if (crcOf(rest.first(kSegmentBytes)) != (rest[kSegmentBytes] << 8 | rest[kSegmentBytes + 1]))
            break;
        append(bytes, rest.first(kSegmentBytes));
    }
    return bytes;
}

bool isRecord(const TapeBlock& block)
{
    return (block.bytes[0] == kHeaderSync || block.bytes[0] == kDataSync) && !segmentsOf(block.bytes).empty();
}

QList<FileOnTape> filesIn(const QList<TapeBlock>& blocks)
{
    using enum MediaFile::Kind;
    QList<FileOnTape> files;
    qsizetype open = -1; // The file that has more blocks to come.
    int expected = 0;    // The number of its next block.
    const auto markDamaged = [&](qsizetype block) {
        if (open >= 0 && files[open].file.problem.isEmpty())
            files[open].file.problem = damagedBlock(block);
    };
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        const Bytes header = segmentsOf(blocks[index].bytes);
        // Games also load records of their own with the header's sync byte.
        if (blocks[index].bytes[0] != kHeaderSync || header.size() != kSegmentBytes || index + 1 == blocks.size()
            || blocks[index + 1].bytes[0] != kDataSync) {
            files.append(headerlessFile(blocks, index, header.empty() ? blocks[index].bytes : header));
            continue;
        }
        const QString name = nameOnTape(std::span(header).first(kNumber));
        if (header[kFirst] || open < 0 || files[open].file.name != name) {
            markDamaged(index);
            open = files.size();
            expected = header[kFirst] ? header[kNumber] : header[kNumber] - 1;
            files.append({{name,
                           std::array{Basic, Binary, Binary, Text}[header[kType] >> 1 & 3],
                           wordAt(header, kAddress),
                           wordAt(header, kEntry),
                           {},
                           wordAt(header, kSpare)},
                          blocks[index].start});
        }
        if (header[kNumber] != Byte(expected++))
            markDamaged(index);
        Bytes data = segmentsOf(blocks[++index].bytes);
        if (std::ssize(data) < wordAt(header, kLength))
            markDamaged(index);
        data.resize(std::min<std::size_t>(data.size(), wordAt(header, kLength)));
        append(files[open].file.bytes, data);
        files[open].end = blocks[index].end;
        if (header[kLast])
            open = -1;
    }
    markDamaged(blocks.size());
    return files;
}

} // namespace cdt

namespace tap {

constexpr Byte kHeaderFlag = 0, kDataFlag = 0xFF, kProgram = 0, kCode = 3;
constexpr int kHeaderBytes = 17, kLength = 11, kFirstParameter = 13, kSecondParameter = 15, kNoLine = 32768;

Byte parityOf(ByteSpan bytes)
{
    return std::accumulate(bytes.begin(), bytes.end(), Byte(0), std::bit_xor<Byte>());
}

void addBlock(TapeImage& tape, Byte flag, ByteSpan bytes)
{
    Bytes block{flag};
    append(block, bytes);
    block.push_back(parityOf(block));
    tape.add(LIBSPECTRUM_TAPE_BLOCK_ROM, block, 1000);
}

QList<FileOnTape> filesIn(const QList<TapeBlock>& blocks)
{
    const auto contents = [&](qsizetype index) {
        return blocks[index].bytes.subspan(1, blocks[index].bytes.size() - 2);
    };
    const auto isHeader = [&](qsizetype index) {
        return blocks[index].bytes[0] == kHeaderFlag && contents(index).size() == kHeaderBytes
               && parityOf(blocks[index].bytes) == 0;
    };
    QList<FileOnTape> files;
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        // A game's own loader may check its blocks in any way.
        if (!isHeader(index)) {
            files.append(headerlessFile(blocks, index, contents(index)));
            continue;
        }
        const ByteSpan header = contents(index);
        const qint64 start = blocks[index].start;
        MediaFile file{.name = nameOnTape(header.subspan(1, 10))};
        const bool hasData = index + 1 < blocks.size() && !isHeader(index + 1);
        if (hasData)
            file.bytes = toBytes(contents(index + 1));
        if (!hasData || parityOf(blocks[index + 1].bytes) != 0 || std::ssize(file.bytes) < wordAt(header, kLength))
            file.problem = damagedBlock(index + 1);
        const int parameter = wordAt(header, kFirstParameter);
        if (header[0] == kProgram) {
            file.kind = MediaFile::Kind::Basic;
            file.entry = parameter < kNoLine ? parameter : 0;
            file.bytes.resize(std::min<std::size_t>(file.bytes.size(), wordAt(header, kSecondParameter)));
        } else if (header[0] == kCode) {
            file.address = parameter;
            file.spare = wordAt(header, kSecondParameter) ^ kNoLine;
        }
        index += hasData ? 1 : 0;
        files.append({file, start, blocks[index].end});
    }
    return files;
}

} // namespace tap

bool isCdt(ByteSpan image, const QList<TapeBlock>& blocks)
{
    return isTzx(image) && std::ranges::any_of(blocks, cdt::isRecord);
}

struct TapeKind {
    Bytes (*write)(const QList<MediaFile>&);
    QList<FileOnTape> (*filesIn)(const QList<TapeBlock>&);
    bool (*areNamesakes)(const MediaFile&, const MediaFile&);
};

Bytes addToTape(const TapeKind& kind, ByteSpan existing, const QList<MediaFile>& files, FileOrder order)
{
    if (existing.empty())
        return kind.write(files);
    const Bytes blank = kind.write({});
    const bool tzx = isTzx(blank);
    const QList<TapeBlock> blocks = tapeBlocks(existing, isTzx(existing)).blocks;
    if (isTzx(existing) != tzx || (!blocks.isEmpty() && isCdt(existing, blocks) != tzx))
        throw Error(Tr::tr("this is another kind of tape, so nothing can be added to it; choose another file"));

    Bytes image = toBytes(existing);
    // A CDT starts with a pause, in which the motor comes up to speed.
    if (tzx && order == FileOrder::First
        && !asView(existing).sliced(kTzxHeaderBytes).startsWith(asView(blank).sliced(kTzxHeaderBytes)))
        image.insert(image.begin() + kTzxHeaderBytes, blank.begin() + kTzxHeaderBytes, blank.end());
    qint64 front = std::ssize(blank);
    for (const MediaFile& file : files) {
        const TapeBlocks now = tapeBlocks(image, tzx);
        const QList<FileOnTape> found = kind.filesIn(now.blocks);
        const auto old =
            std::ranges::find_if(found, [&](const FileOnTape& other) { return kind.areNamesakes(other.file, file); });
        qint64 place = now.end;
        if (old != found.end()) {
            place = old->start;
            image.erase(image.begin() + old->start, image.begin() + old->end);
        }
        const Bytes alone = kind.write({file});
        if (order == FileOrder::First)
            place = std::exchange(front, front + std::ssize(alone) - std::ssize(blank));
        image.insert(image.begin() + place, alone.begin() + std::ssize(blank), alone.end());
    }
    return image;
}

} // namespace

Bytes writeCdt(const QList<MediaFile>& files)
{
    using namespace cdt;
    TapeImage tape;
    tape.addPause(kLeadInMilliseconds);
    for (const MediaFile& file : files) {
        const int size = int(file.bytes.size());
        const bool text = file.kind == MediaFile::Kind::Text;
        for (int at = 0; at < size; at += kBlockBytes) {
            const int length = std::min(kBlockBytes, size - at);
            Bytes header = toBytes(tapeNameField(file.name, kNumber, '\0'));
            header.resize(kSpare + 2);
            header[kNumber] = Byte(at / kBlockBytes + 1);
            header[kLast] = at + length == size ? 0xFF : 0;
            header[kType] = text ? 0x16 : file.kind == MediaFile::Kind::Binary ? 2 : 0;
            putWord(header, kLength, length);
            putWord(header, kAddress, text ? 0 : file.address + at);
            header[kFirst] = at == 0 ? 0xFF : 0;
            putWord(header, kTotal, text ? 0 : size);
            putWord(header, kEntry, file.entry);
            putWord(header, kSpare, file.spare);
            addRecord(tape, kHeaderSync, header, 15);
            addRecord(tape, kDataSync, std::span(file.bytes).subspan(at, length), 2500);
        }
    }
    return tape.write(LIBSPECTRUM_ID_TAPE_TZX);
}

Bytes writeTap(const QList<MediaFile>& files)
{
    using namespace tap;
    if (files.isEmpty())
        return {};
    TapeImage tape;
    for (const MediaFile& file : files) {
        const bool program = file.kind == MediaFile::Kind::Basic;
        Bytes header{program ? kProgram : kCode};
        append(header, asSpan(tapeNameField(file.name, 10, ' ')));
        appendWord(header, int(file.bytes.size()));
        appendWord(header, !program ? file.address : file.entry != 0 ? file.entry : kNoLine);
        appendWord(header, program ? int(file.bytes.size()) : file.spare ^ kNoLine);
        addBlock(tape, kHeaderFlag, header);
        addBlock(tape, kDataFlag, file.bytes);
    }
    return tape.write(LIBSPECTRUM_ID_TAPE_TAP);
}

bool isTzx(ByteSpan bytes)
{
    return asView(bytes).startsWith("ZXTape!\x1A");
}

Tape readTape(ByteSpan image)
{
    const auto [blocks, end] = tapeBlocks(image, isTzx(image));
    const bool cpc = isCdt(image, blocks);
    Tape tape{cpc ? &amstradCpc() : &spectrum48()};
    for (const FileOnTape& found : (cpc ? cdt::filesIn : tap::filesIn)(blocks))
        tape.files.append(found.file);
    if (end < std::ssize(image))
        tape.files.append({.name = QString("BLOCK%1").arg(blocks.size() + 1),
                           .headerless = true,
                           .problem = damagedBlock(blocks.size())});
    return tape;
}

Bytes addToCdt(ByteSpan existing, const QList<MediaFile>& files, FileOrder order)
{
    return addToTape({writeCdt, cdt::filesIn, areCpcNamesakes}, existing, files, order);
}

Bytes addToTap(ByteSpan existing, const QList<MediaFile>& files, FileOrder order)
{
    return addToTape({writeTap, tap::filesIn, areSpectrumNamesakes}, existing, files, order);
}

} // namespace filma
