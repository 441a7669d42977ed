#include "core/pipeline/import/Dump.h"

#include "core/edit/Sprites.h"
#include "core/layout/LayoutText.h"
#include "core/layout/SpriteBytes.h"

#include <QRegularExpression>

namespace filma {
namespace {

/// A sprite as one of Filma's own comments describes it.
struct DescribedSprite {
    MachineId machine = MachineId::Cpc1;
    Inks inks;
    Layout layout;
    QSize size;
    int phases = 0;
    QString name;
    qint64 start = 0;
    qint64 end = 0;
    qint64 attributesStart = 0; ///< Of those that come last, after every sprite's bitmaps.
    qint64 attributesEnd = 0;
};

qint64 trailingAttributes(const DescribedSprite& sprite)
{
    const QSize cells = cellsFor(sprite.size);
    return sprite.layout.attributes == AttributePlace::Last ? qint64(sprite.phases) * cells.width() * cells.height()
                                                            : 0;
}

QList<DescribedSprite> describedSprites(const Listing& listing)
{
    static const QRegularExpression pattern(
        R"((?i)^--machine (\w+) --inks (.+?) --from-layout (.+?) --size (\d+)x(\d+) --phases (\d+) --sprite (\w+))");
    QList<DescribedSprite> sprites;
    qint64 cels = 0;
    qint64 pixels = 0;
    qint64 end = 0;
    qsizetype owner = 0;
    for (const Listing::Mark& description : listing.descriptions) {
        const qint64 start = qMax(description.offset, end);
        if (description.text.contains("--attributes-of", Qt::CaseInsensitive)) {
            while (owner < sprites.size() && trailingAttributes(sprites[owner]) == 0)
                ++owner;
            if (owner < sprites.size()) {
                DescribedSprite& sprite = sprites[owner++];
                sprite.attributesStart = start;
                sprite.attributesEnd = end = start + trailingAttributes(sprite);
                continue;
            }
        }
        const auto match = pattern.match(description.text);
        const auto machine = machineNamed(match.captured(1));
        if (!machine)
            throw Error(Tr::tr("Filma's comment about a sprite has been changed; put it back or remove it"));
        DescribedSprite sprite{*machine,
                               ImportOptions{.inks = parseInks(match.captured(2))}.inksOn(machineOf(*machine)),
                               parseLayout(match.captured(3)),
                               {match.captured(4).toInt(), match.captured(5).toInt()},
                               match.captured(6).toInt(),
                               match.captured(7),
                               start};
        checkSpriteLimits(sprite.size, sprite.phases);
        checkTotals(cels += sprite.phases,
                    pixels += qint64(sprite.phases) * sprite.size.width() * sprite.size.height());
        sprite.end = end = start + laidOutSize(machineOf(*machine), sprite.layout, sprite.size, sprite.phases)
                           - trailingAttributes(sprite);
        sprites.append(sprite);
    }
    return sprites;
}

class DumpImporter {
public:
    DumpImporter(const Dump& dump, const ImportOptions& options)
        : dump_(dump)
        , options_(options)
        , described_(describedSprites(dump.data))
        , machine_(options.machineFor(described_.isEmpty() ? dump.machine : described_.first().machine))
    {
    }

    Imported run(const QString& name, Progress& progress)
    {
        const auto own = described_.isEmpty() ? dump_.machine : described_.first().machine;
        const Inks ownInks = described_.isEmpty() ? dump_.inks : described_.first().inks;
        result_.project = Project::of(machine_.id, {});
        result_.project.inks = completedInks(machine_, options_.inksOn(machine_),
                                             own && machineOf(*own).family == machine_.family ? ownInks : Inks());
        if (options_.layout)
            result_.project.sprites = {readAsAsked(name)};
        else
            readAsDescribed(progress);
        return result_;
    }

private:
    /// In a layout with no mask, the user's choice of what is see-through takes the place of the layout's.
    [[nodiscard]] Sprite read(Layout layout, ByteSpan bytes, QSize size, int phases, const QString& name) const
    {
        const Transparency& asked = options_.transparency;
        if (asked.kind == Transparency::Kind::Pen && asked.pen < machine_.pens)
            layout.emptyPen = asked.pen;
        Sprite sprite = readSprite(machine_, layout, bytes, size, phases, name);
        const bool opaque = asked.kind == Transparency::Kind::None || asked.kind == Transparency::Kind::Colour;
        if (opaque && layout.mask == MaskPlace::None)
            for (Phase& phase : sprite.phases)
                std::ranges::replace(phase.right.cels.first().editCells(), kEmpty, layout.emptyPen);
        return sprite;
    }

    /// Empty unless they come last and are all there.
    [[nodiscard]] Bytes attributesOf(const DescribedSprite& sprite) const
    {
        const ByteSpan all = dump_.data.bytes;
        return sprite.attributesEnd > std::ssize(all)
                   ? Bytes()
                   : toBytes(all.first(sprite.attributesEnd).subspan(sprite.attributesStart));
    }

    void readAsDescribed(Progress& progress)
    {
        if (described_.isEmpty())
            throw Error(
                Tr::tr("this is not a picture or a project that Filma knows; to read its bytes as sprites, give "
                       "their layout (--from-layout) and size (--size)"));
        progress.expect(described_.size());
        QList<Sprite> sprites;
        for (const DescribedSprite& sprite : described_) {
            const qint64 next = dump_.data.descriptions.value(sprites.size() + 1).offset;
            const Bytes attributes = attributesOf(sprite);
            if (sprite.end > (next > sprite.start ? next : std::ssize(dump_.data.bytes))
                || std::ssize(attributes) != trailingAttributes(sprite))
                throw Error(
                    Tr::tr("some of the data of “%1” is missing; get a whole copy of the file").arg(sprite.name));
            if (sprite.machine != machine_.id)
                throw Error(Tr::tr("the data is for %1; choose that (--machine), or give a layout (--from-layout)")
                                .arg(machineOf(sprite.machine).title()));
            Bytes bytes = toBytes(ByteSpan(dump_.data.bytes).first(sprite.end).subspan(sprite.start));
            append(bytes, attributes);
            sprites.append(read(sprite.layout, bytes, sprite.size, sprite.phases, sprite.name));
            progress.advance();
        }
        result_.project = withSpritesAdded(result_.project, sprites);
    }

    /// The bytes from each label to the next.
    [[nodiscard]] ByteSpan block(qsizetype label) const
    {
        const auto& labels = dump_.data.labels;
        const qint64 end = labels.value(label + 1, {{}, std::ssize(dump_.data.bytes)}).offset;
        return ByteSpan(dump_.data.bytes).subspan(labels[label].offset, end - labels[label].offset);
    }

    [[nodiscard]] bool holdsWholePhases(ByteSpan bytes) const
    {
        const QSize size = options_.size;
        const qint64 phases = size.isValid() ? phasesThatFit(machine_, *options_.layout, size, std::ssize(bytes)) : 0;
        return phases > 0 && laidOutSize(machine_, *options_.layout, size, phases) == std::ssize(bytes);
    }

    [[nodiscard]] ByteSpan labelledBytes() const
    {
        const auto& labels = dump_.data.labels;
        QStringList names;
        for (qsizetype i = 0; i < labels.size(); ++i) {
            for (const QString& spelling : {options_.label, '_' + options_.label})
                if (labels[i].text.compare(spelling, Qt::CaseInsensitive) == 0)
                    return !options_.phases && holdsWholePhases(block(i))
                               ? block(i)
                               : ByteSpan(dump_.data.bytes).subspan(labels[i].offset);
            if (names.size() < 12)
                names.append(labels[i].text);
        }
        throw Error(Tr::tr("there is no label called “%1”; the first are: %2").arg(options_.label, names.join(", ")));
    }

    /// Everything but the tables that a source file keeps beside its sprites.
    Bytes spriteBytes()
    {
        const Bytes& all = dump_.data.bytes;
        if (!options_.label.isEmpty())
            return toBytes(labelledBytes());
        if (!described_.isEmpty())
            return toBytes(ByteSpan(all).first(qMin<qint64>(std::ssize(all), described_.last().end)));
        const auto& labels = dump_.data.labels;
        if (options_.offset > 0 || labels.isEmpty() || labels.first().offset > 0)
            return all;
        static const QRegularExpression palette(R"((?i)pal(ette|eta)|(^|_)(pal|inks)$)");
        Bytes sprites;
        QStringList others;
        for (qsizetype i = 0; i < labels.size(); ++i) {
            if (holdsWholePhases(block(i)) && !labels[i].text.contains(palette))
                append(sprites, block(i));
            else if (!block(i).empty())
                others.append(labels[i].text);
        }
        if (others.isEmpty() || 2 * sprites.size() < all.size())
            return all;
        result_.notes.append(
            Tr::tr("These are not sprites of that size, and were left out: %1.").arg(others.mid(0, 12).join(", ")));
        return sprites;
    }

    /// Whether the text's own attributes come last, and fit the phases that are asked for.
    [[nodiscard]] bool describesAttributesFor(const Layout& layout, QSize size) const
    {
        int phases = 0;
        for (const DescribedSprite& sprite : described_) {
            if (attributesOf(sprite).empty() || cellsFor(sprite.size) != cellsFor(size))
                return false;
            phases += sprite.phases;
        }
        return phases > 0 && (options_.phases == 0 || options_.phases == phases) && options_.offset == 0
               && options_.label.isEmpty() && machine_.hasAttributes()
               && (layout.attributes == AttributePlace::Auto || layout.attributes == AttributePlace::Last);
    }

    Sprite readAsAsked(const QString& name)
    {
        Layout layout = *options_.layout;
        Bytes all = spriteBytes();
        if (options_.offset >= std::ssize(all))
            throw Error(Tr::tr("there are only %1 bytes; give a smaller offset (--offset)").arg(all.size()));
        ByteSpan bytes = ByteSpan(all).subspan(options_.offset);
        const auto inHeader = sizeInHeader(machine_, layout, bytes);
        const QSize size = options_.size.isValid() ? options_.size : inHeader.value_or(QSize());
        if (size.isEmpty())
            throw Error(Tr::tr("the bytes do not say how large a sprite is; give its size (--size)"));

        if (described_.isEmpty() && endsWithAttributes(machine_, layout, bytes, size, options_.phases))
            layout.attributes = AttributePlace::Last;
        if (describesAttributesFor(layout, size)) {
            layout.attributes = AttributePlace::Last;
            for (const DescribedSprite& sprite : described_)
                append(all, attributesOf(sprite));
            bytes = all;
        }

        const auto lengthOf = [&](qint64 phases) { return laidOutSize(machine_, layout, size, phases); };
        qint64 phases = options_.phases ? options_.phases
                                        : qMax<qint64>(1, phasesThatFit(machine_, layout, size, std::ssize(bytes)));
        for (qint64 phase = 1; inHeader && layout.order[0] == Axis::Phase && !options_.phases && phase < phases;
             ++phase)
            if (sizeInHeader(machine_, layout, bytes.subspan(lengthOf(phase) - lengthOf(0))) != inHeader)
                phases = phase;
        checkSpriteLimits(size, phases);
        Sprite sprite = read(layout, bytes, size, int(phases), name);

        if (inHeader && *inHeader != QSize(machine_.bytesFor(size.width()) * machine_.pixelsPerByte, size.height()))
            result_.notes.append(Tr::tr("The header says %1×%2, which is not the size asked for.")
                                     .arg(inHeader->width())
                                     .arg(inHeader->height()));
        if (!options_.phases && lengthOf(phases) < std::ssize(bytes))
            result_.notes.append(
                Tr::tr("Bytes left over after the last whole phase: %1.").arg(std::ssize(bytes) - lengthOf(phases)));
        return sprite;
    }

    const Dump& dump_;
    const ImportOptions& options_;
    const QList<DescribedSprite> described_;
    const Machine& machine_;
    Imported result_;
};

} // namespace

Imported importDump(const Dump& dump, const QString& name, const ImportOptions& options, Progress& progress)
{
    return DumpImporter(dump, options).run(name, progress);
}

} // namespace filma
