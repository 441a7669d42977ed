#include "core/pipeline/export/PackedExport.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/codegen/Codecs.h"
#include "core/pipeline/export/Contents.h"
#include "core/pipeline/export/Memory.h"
#include "core/pipeline/export/PointerTable.h"

namespace filma {
namespace {

/// Some pieces, each packed by itself, one after another.
struct PackedPieces {
    Bytes bytes;
    QList<int> entries; ///< The byte of each piece that its unpacking starts from.
    qsizetype plainSize = 0;
    int margin = 0; ///< The largest.

    void add(const Codec& codec, ByteSpan plain, Progress& progress)
    {
        const Bytes packed = codec.pack(plain, progress);
        entries.append(int(bytes.size() + (codec.backwards ? packed.size() - 1 : 0)));
        append(bytes, packed);
        plainSize += std::ssize(plain);
        margin = std::max(margin, codec.unpack(packed).margin);
    }
};

QString savingOf(const Codec& codec, const PackedPieces& packed, qsizetype size)
{
    const qsizetype saved = packed.plainSize - size;
    const QString sizes =
        saved > 0
            ? Tr::tr("%1 packs %2 bytes into %3, and saves %4%.")
                  .arg(codec.name)
                  .arg(packed.plainSize)
                  .arg(size)
                  .arg(saved * 100 / packed.plainSize)
            : Tr::tr("%1 saves nothing here: %2 bytes become %3.").arg(codec.name).arg(packed.plainSize).arg(size);
    return sizes + ' ' + Tr::tr("The margin to unpack in place is %1.").arg(packed.margin);
}

bool isDescription(const QString& comment)
{
    return comment.startsWith("filma --");
}

/// Keeps what is said of blocks that are now inside `packed`. Their labels become offsets, under new names, so that
/// a program which still takes them for addresses does not build.
void describeInside(DataBlock& packed, const QList<DataBlock>& blocks)
{
    int start = 0;
    for (const DataBlock& block : blocks) {
        for (const QString& comment : block.comments)
            if (!isDescription(comment) || !comment.contains(" --table "))
                packed.comments.append(comment);
        packed.constants += block.constants;
        packed.constants.append({block.label + "_offset", start});
        for (const DataSymbol& mark : block.marks)
            packed.constants.append({mark.label + "_offset", start + mark.value});
        start += int(block.bytes.size());
    }
}

/// Where the unpacked bytes must be; absent if they may be anywhere.
std::optional<int> homeOf(const Payload& plain, const Machine& machine, const Recipe& recipe)
{
    const auto holdsAddresses = [](const DataBlock& block) { return !block.targets.isEmpty(); };
    if (!recipe.isPlainData() || std::ranges::any_of(plain.data.blocks, holdsAddresses))
        return plain.regions.first().start;
    return recipe.content == Content::Screen ? std::optional(machine.screenAddress) : std::nullopt;
}

Payload packedWhole(const Payload& plain, const Project& project, const Recipe& recipe, Progress& progress)
{
    const Codec& codec = codecOf(recipe.compression);
    const QString& label = plain.data.label;
    // A screen is unpacked where nothing else fits, so source text keeps its inks apart.
    const bool screen = recipe.content == Content::Screen;
    const qsizetype inside = screen && formatOf(recipe).isSource() ? 1 : plain.data.blocks.size();
    const LabelledData unpacked{.blocks = plain.data.blocks.first(inside)};
    PackedPieces packed;
    packed.add(codec, unpacked.bytes(), progress);

    const int size = int(packed.bytes.size());
    DataBlock block{
        label + "_packed",
        packed.bytes,
        {QString("filma --machine %1 --unpack %2").arg(project.machine().key, keyOf(codec.id)),
         QString("Packed as %1. Other comments, and offsets, are about the unpacked bytes.").arg(codec.name)},
        {{label + "_packed_size", size},
         {label + "_unpacked_size", int(packed.plainSize)},
         {label + "_margin", packed.margin}}};
    if (codec.backwards)
        block.marks.append({label + "_packed_end", size - 1});
    describeInside(block, unpacked.blocks);

    Payload payload{.data = {label, {}, plain.data.address},
                    .regions = {plain.regions.first()},
                    .notes = plain.notes,
                    .saving = savingOf(codec, packed, size)};
    const auto home = homeOf(plain, project.machine(), recipe);
    if (home) {
        block.constants.append({label + "_address", *home});
        payload.saving += ' ' + Tr::tr("Unpack it to %1.").arg(*home);
    }
    if (home && !screen) {
        checkBelowTop(plain.regions.first());
        const int inPlace =
            codec.backwards ? *home - packed.margin : *home + int(packed.plainSize) + packed.margin - size;
        if (inPlace < 0 && !recipe.packedAddress && !formatOf(recipe).isSource())
            throw Error(Tr::tr("there is no room below %1 to unpack in place; give the packed bytes an address "
                               "(--packed-address)")
                            .arg(*home));
        payload.data.address = isLinked(recipe) ? std::nullopt : recipe.packedAddress;
        payload.regions = plain.regions;
        payload.regions.prepend({Tr::tr("Packed bytes"), Region::Use::Sprites, recipe.packedAddress.value_or(inPlace)});
    } else if (packed.plainSize > kMemoryBytes) {
        payload.notes.append(Tr::tr("This unpacks to more than the 64 KB that a Z80 can reach at once."));
    }
    payload.data.blocks = QList{block} + plain.data.blocks.sliced(inside);
    return payload;
}

/// A game holds one screen of a world at a time, so each is packed by itself.
Payload packedByScreens(const Payload& plain, const Project& project, const Recipe& recipe, Progress& progress)
{
    const Codec& codec = codecOf(recipe.compression);
    const DataBlock& map = plain.data.blocks.first();
    if (map.bytes.size() > limits::kPackedBytes)
        checkPackable(map.bytes);
    PackedPieces packed;
    const std::size_t stride = map.bytes.size() / map.starts.size();
    for (const int start : map.starts) {
        progress.advance(0);
        packed.add(codec, ByteSpan(map.bytes).subspan(start, stride), progress);
    }

    const QString& label = plain.data.label;
    DataBlock block{.label = label + "_packed", .bytes = packed.bytes, .starts = packed.entries};
    block.comments = map.comments;
    block.comments.append(QString("Each is packed by itself as %1, with a label at its %2 byte.")
                              .arg(codec.name, codec.backwards ? "last" : "first"));
    block.constants = map.constants;
    block.constants += {{label + "_packed_size", int(packed.bytes.size())}, {label + "_margin", packed.margin}};
    for (qsizetype screen = 0; screen < map.marks.size(); ++screen)
        block.marks.append({map.marks[screen].label + "_packed", packed.entries[screen]});

    Payload payload = plain;
    payload.data.blocks.first() = block;
    const bool hadPointers = payload.data.blocks.removeIf([](const DataBlock& b) { return !b.targets.isEmpty(); }) > 0;
    addPointers(payload.data, project, recipe);
    qsizetype size = std::ssize(packed.bytes);
    if (!hadPointers && !formatOf(recipe).isSource()) { // With no labels, only a table can lead to a screen.
        DataBlock table{.label = label + "_offsets"};
        for (const int entry : std::as_const(packed.entries))
            appendWord(table.bytes, 2 * int(packed.entries.size()) + entry);
        size += std::ssize(table.bytes);
        checkBelowTop({.size = int(size)});
        payload.data.blocks.prepend(table);
    }
    payload.saving = savingOf(codec, packed, size) + ' ' + Tr::tr("Each screen is packed by itself.");
    return payload;
}

} // namespace

bool isPacked(const Project& project, const Recipe& recipe)
{
    return recipe.compression != Compression::None && recipe.content != Content::Unpacker
           && matters(project, recipe, "compress");
}

Payload packedPayload(const Payload& plain, const Project& project, const Recipe& recipe, Progress& progress)
{
    const bool byScreens = recipe.content == Content::Map && recipe.byScreens && matters(project, recipe, "by-screens");
    Payload payload = (byScreens ? packedByScreens : packedWhole)(plain, project, recipe, progress);
    payload.regions.first().size = int(payload.data.bytes().size());
    return payload;
}

Recipe packedAsNamed(Recipe recipe)
{
    if (recipe.compression == Compression::None)
        recipe.compression = compressionByEnding(recipe.output);
    return recipe;
}

Recipe namedAsPacked(Recipe recipe)
{
    if (const Compression named = compressionByEnding(recipe.output);
        named != Compression::None && named != recipe.compression)
        recipe.output = recipe.output.chopped(keyOf(named).size())
                        + (recipe.compression == Compression::None ? "bin" : keyOf(recipe.compression));
    return recipe;
}

void checkPackedAsNamed(const Recipe& recipe)
{
    const Compression named = compressionByEnding(recipe.output);
    if (named != Compression::None && (named != recipe.compression || recipe.content == Content::Unpacker))
        throw Error(Tr::tr("this ending is for bytes that are packed as %1; pack them so (--compress %2), or choose "
                           "another ending")
                        .arg(codecOf(named).name, keyOf(named)));
}

Payload filePayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    if (recipe.fileBytes.isEmpty())
        throw Error(Tr::tr("there are no bytes to write; choose a file that is not empty"));
    // Whatever is written must be small enough to read back, and as text a byte takes up to eight.
    if (const qint64 limit = limits::kFileBytes / 8; recipe.fileBytes.size() > limit)
        throw Error(Tr::tr("the file is over the limit of %1 MiB; split it").arg(limit >> 20));
    return dataPayload(project, recipe, label, {{label + "_data", toBytes(recipe.fileBytes)}});
}

Payload unpackerPayload(const Project& project, const Recipe& recipe, const QString& label, Progress& /*progress*/)
{
    const Codec& codec = codecOf(recipe.compression);
    const QString origin = QString("\torg %1\n").arg(addressOf(project.machine(), recipe));
    Payload payload = programPayload(assemble(origin + codec.routine(codec.entry())), label);
    if (floats(recipe))
        payload.data.address.reset();
    return payload;
}

} // namespace filma
