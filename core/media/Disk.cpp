#include "core/media/Disk.h"

#include "core/base/Reader.h"
#include "core/media/Amsdos.h"

#include <map>

namespace filma {
namespace {

namespace dsk {

constexpr int kInfoBytes = 256, kTracksAt = 0x30, kSidesAt = 0x31, kTrackSizeAt = 0x32, kTrackSizesAt = 0x34;
constexpr int kSizeCodeAt = 0x14, kSectorCountAt = 0x15, kSectorsAt = 0x18, kMostSectors = 29;
constexpr int kTracks = 40, kSectors = 9, kSectorBytes = 512, kDataId = 0xC1, kSystemId = 0x41, kPlus3Id = 1;
constexpr int kBlockBytes = 1024, kRecordBytes = 128, kDirectoryBlocks = 2;
constexpr int kEntries = 64, kEntryBytes = 32, kEntryBlocks = 16, kEntryRecords = 128;
constexpr int kReadOnlyAt = 9, kExtentAt = 12, kRecordsAt = 15, kBlocksAt = 16, kUsers = 16;
constexpr Byte kUnused = 0xE5;

Bytes blankImage()
{
    Bytes image(kInfoBytes);
    std::ranges::copy(QByteArrayView("MV - CPCEMU Disk-File\r\nDisk-Info\r\nFilma"), image.begin());
    image[kTracksAt] = kTracks;
    image[kSidesAt] = 1;
    putWord(image, kTrackSizeAt, kInfoBytes + kSectors * kSectorBytes);
    for (int track = 0; track < kTracks; ++track) {
        Bytes info(kInfoBytes);
        std::ranges::copy(QByteArrayView("Track-Info\r\n"), info.begin());
        std::ranges::copy(Bytes{Byte(track), 0, 0, 0, 2, kSectors, 0x4E, kUnused}, info.begin() + 0x10);
        // Interleaved as the CPC formats them, which a real drive reads fastest.
        for (int sector = 0; sector < kSectors; ++sector)
            std::ranges::copy(Bytes{Byte(track), 0, Byte(kDataId + sector * 5 % kSectors), 2},
                              info.begin() + kSectorsAt + 8 * sector);
        append(image, info);
        image.insert(image.end(), kSectors * kSectorBytes, kUnused);
    }
    return image;
}

/// Where each whole sector of the first side starts, by track and id.
std::map<std::pair<int, int>, qint64> sectorOffsets(ByteSpan image)
{
    if (!isDisk(image))
        throw Error(Tr::tr("this is not a CPC disk image; choose another file"));
    Reader reader(image);
    const ByteSpan header = reader.take(kInfoBytes);
    const bool extended = header[0] == 'E';
    const int sides = std::clamp<int>(header[kSidesAt], 1, 2);
    std::map<std::pair<int, int>, qint64> offsets;
    for (int index = 0; index < std::min(header[kTracksAt] * sides, kInfoBytes - kTrackSizesAt); ++index) {
        const qint64 start = reader.position();
        const qint64 trackBytes = extended ? header[kTrackSizesAt + index] * 256 : wordAt(header, kTrackSizeAt);
        Reader track = reader.part(std::min(trackBytes, reader.remaining()));
        if (track.remaining() < kInfoBytes || index % sides != 0)
            continue;
        const ByteSpan info = track.take(kInfoBytes);
        for (int sector = 0; sector < std::min<int>(info[kSectorCountAt], kMostSectors); ++sector) {
            const ByteSpan id = info.subspan(kSectorsAt + 8 * sector, 8);
            const qint64 size =
                std::min<qint64>(extended ? wordAt(id, 6) : 128 << (info[kSizeCodeAt] & 7), track.remaining());
            if (size >= kSectorBytes)
                offsets.try_emplace({index / sides, id[2]}, start + track.position());
            track.skip(size);
        }
    }
    return offsets;
}

/// An image as CP/M's numbered blocks and directory entries.
class DiskVolume {
public:
    explicit DiskVolume(Bytes image)
        : image_(std::move(image))
        , offsets_(sectorOffsets(image_))
    {
        for (const auto& [id, reservedTracks] : {std::pair(kDataId, 0), {kSystemId, 2}, {kPlus3Id, 1}}) {
            firstId_ = id;
            firstTrack_ = reservedTracks;
            if (hasBlock(0) && hasBlock(1) && (id != kPlus3Id || isUsualPlus3()))
                return;
        }
        throw Error(Tr::tr("the disk has no directory in the CPC's DATA or SYSTEM format, or in the +3's; use an "
                           "ordinary disk"));
    }

    [[nodiscard]] bool isPlus3() const { return firstId_ == kPlus3Id; }
    [[nodiscard]] const Bytes& image() const { return image_; }
    [[nodiscard]] int blocks() const { return (kTracks - firstTrack_) * kSectors / 2; }
    [[nodiscard]] bool hasBlock(int block) const
    {
        return offsets_.contains(placeOf(2 * block)) && offsets_.contains(placeOf(2 * block + 1));
    }

    std::span<Byte> record(int block, int record)
    {
        if (!hasBlock(block))
            throw Error(Tr::tr("block %1 is missing from the disk; get an undamaged copy").arg(block));
        const qint64 sector = offsets_.at(placeOf(2 * block + record / 4));
        return std::span(image_).subspan(sector + record % 4 * kRecordBytes, kRecordBytes);
    }

    std::span<Byte> entry(int index)
    {
        return record(index / 32, index % 32 / 4).subspan(index % 4 * kEntryBytes, kEntryBytes);
    }

private:
    /// A +3 disk's first sector is blank, or else describes its format.
    [[nodiscard]] bool isUsualPlus3() const
    {
        if (!offsets_.contains({0, kPlus3Id}) || !offsets_.contains({0, kPlus3Id + kSectors - 1}))
            return false;
        const ByteSpan format = std::span(image_).subspan(offsets_.at({0, kPlus3Id}), 8);
        // Sectors a track, their size, reserved tracks, the blocks' size, and the directory's blocks.
        return std::ranges::count(format, kUnused) == 8
               || std::ranges::equal(format.last(5), Bytes{kSectors, 2, 1, 3, kDirectoryBlocks});
    }

    [[nodiscard]] std::pair<int, int> placeOf(int sector) const
    {
        return {firstTrack_ + sector / kSectors, firstId_ + sector % kSectors};
    }

    Bytes image_;
    std::map<std::pair<int, int>, qint64> offsets_;
    int firstId_ = 0;
    int firstTrack_ = 0;
};

QString nameOf(ByteSpan entry)
{
    return nameInDirectory(entry.subspan(1, 11));
}

MediaFile readEntries(DiskVolume& volume, const std::map<int, ByteSpan>& extents)
{
    MediaFile file{.kind = MediaFile::Kind::Text};
    try {
        for (const auto& [extent, entry] : extents) {
            if (std::ssize(file.bytes) != extent * kEntryRecords * kRecordBytes || entry[kRecordsAt] > kEntryRecords)
                throw Error(Tr::tr("its directory entry is damaged; get an undamaged copy of the disk"));
            for (int record = 0; record < entry[kRecordsAt]; ++record)
                append(file.bytes, volume.record(entry[kBlocksAt + record / 8], record % 8));
        }
    } catch (const Error& error) {
        file.problem = error.message();
        return file;
    }
    return readPlus3Dos(file.bytes).value_or(readAmsdos(file.bytes).value_or(file));
}

/// Returns the blocks that the file had.
Bytes erase(DiskVolume& volume, const QString& name)
{
    Bytes blocks;
    for (int index = 0; index < kEntries; ++index) {
        const auto entry = volume.entry(index);
        if (entry[0] != 0 || nameOf(entry) != name)
            continue;
        if (entry[kReadOnlyAt] & 0x80)
            throw Error(Tr::tr("%1 is read-only on the disk; choose another name").arg(name));
        append(blocks, entry.subspan(kBlocksAt));
        std::ranges::fill(entry, kUnused);
    }
    return blocks;
}

struct Space {
    QList<int> entries;
    QList<int> blocks;
};

Space freeSpace(DiskVolume& volume)
{
    Space space;
    for (int block = kDirectoryBlocks; block < volume.blocks(); ++block)
        if (volume.hasBlock(block))
            space.blocks.append(block);
    for (int index = 0; index < kEntries; ++index) {
        const auto entry = volume.entry(index);
        if (entry[0] == kUnused)
            space.entries.append(index);
        else
            for (const int block : entry.subspan(kBlocksAt))
                space.blocks.removeOne(block);
    }
    return space;
}

/// So that a disk's bytes do not depend on the files that it used to have.
void wipe(DiskVolume& volume, const Space& space, ByteSpan blocks)
{
    for (const int block : blocks)
        for (int record = 0; record < kBlockBytes / kRecordBytes && space.blocks.contains(block); ++record)
            std::ranges::fill(volume.record(block, record), kUnused);
}

void store(DiskVolume& volume, Space& space, const MediaFile& file)
{
    Bytes bytes = withAmsdosHeader(file);
    const int records = divideUp(int(bytes.size()), kRecordBytes);
    const int blocks = divideUp(int(bytes.size()), kBlockBytes);
    const int extents = std::max(1, divideUp(blocks, kEntryBlocks));
    if (blocks > space.blocks.size())
        throw Error(Tr::tr("the disk is full: %1 needs %2 KB and %3 KB are free; erase some files or use a new disk")
                        .arg(file.name, QString::number(blocks), QString::number(space.blocks.size())));
    if (extents > space.entries.size())
        throw Error(Tr::tr("the disk's directory is full; erase some files or use a new disk"));
    bytes.resize(records * kRecordBytes);
    for (int extent = 0; extent < extents; ++extent) {
        const auto entry = volume.entry(space.entries.takeFirst());
        std::ranges::fill(entry, 0);
        std::ranges::copy(directoryName(file.name), entry.begin() + 1);
        entry[kExtentAt] = Byte(extent);
        entry[kRecordsAt] = Byte(std::min(kEntryRecords, records - extent * kEntryRecords));
        for (int record = 0; record < entry[kRecordsAt]; ++record) {
            Byte& block = entry[kBlocksAt + record / 8];
            if (record % 8 == 0)
                block = Byte(space.blocks.takeFirst());
            std::copy_n(bytes.begin() + (extent * kEntryRecords + record) * kRecordBytes, kRecordBytes,
                        volume.record(block, record % 8).begin());
        }
    }
}

} // namespace dsk
} // namespace

bool isDisk(ByteSpan bytes)
{
    return asView(bytes).startsWith("MV - CPC") || asView(bytes).startsWith("EXTENDED");
}

const Platform& platformOfDisk(ByteSpan image)
{
    return dsk::DiskVolume(toBytes(image)).isPlus3() ? spectrum48() : amstradCpc();
}

QList<MediaFile> readDisk(ByteSpan image)
{
    dsk::DiskVolume volume(toBytes(image));
    std::map<std::pair<int, QString>, std::map<int, ByteSpan>> directory;
    for (int index = 0; index < dsk::kEntries; ++index)
        if (const ByteSpan entry = volume.entry(index); entry[0] < dsk::kUsers)
            directory[{entry[0], dsk::nameOf(entry)}][entry[dsk::kExtentAt]] = entry;
    QList<MediaFile> files;
    for (const auto& [userAndName, extents] : directory) {
        files.append(dsk::readEntries(volume, extents));
        files.last().name = userAndName.second;
    }
    return files;
}

Bytes writeDisk(const QList<MediaFile>& files, ByteSpan existing)
{
    dsk::DiskVolume volume(existing.empty() ? dsk::blankImage() : toBytes(existing));
    if (volume.isPlus3())
        throw Error(Tr::tr("this is a Spectrum +3 disk, which a CPC cannot read; choose another"));
    Bytes erased;
    for (const MediaFile& file : files)
        append(erased, dsk::erase(volume, nameInDirectory(asSpan(directoryName(file.name)))));
    dsk::Space space = dsk::freeSpace(volume);
    dsk::wipe(volume, space, erased);
    for (const MediaFile& file : files)
        dsk::store(volume, space, file);
    return volume.image();
}

} // namespace filma
