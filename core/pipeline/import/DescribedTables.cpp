#include "core/pipeline/import/DescribedTables.h"

#include "core/base/Limits.h"
#include "core/edit/Work.h"

#include <QRegularExpression>

namespace filma {
namespace {

/// One table's words. Each function that reads one returns false if it does not fit the sprite.
struct WordTable {
    ByteSpan bytes;
    QStringList names;

    [[nodiscard]] qsizetype size() const { return std::ssize(bytes) / 2; }
    [[nodiscard]] int at(qsizetype index) const { return wordAt(bytes, 2 * index); }
    [[nodiscard]] QPoint pointAt(qsizetype index) const { return {qint16(at(index)), qint16(at(index + 1))}; }
};

bool readOrigins(const WordTable& table, Sprite& sprite)
{
    if (table.size() != 2 * sprite.phases.size())
        return false;
    if (std::ranges::any_of(table.bytes, std::identity())) // Otherwise they are all in the corner.
        for (qsizetype phase = 0; phase < sprite.phases.size(); ++phase)
            sprite.phases[phase].right.origin = table.pointAt(2 * phase);
    return true;
}

bool readBoxes(const WordTable& table, Sprite& sprite)
{
    if (table.size() != 4 * sprite.phases.size() || table.names.isEmpty())
        return false;
    const QString& name = table.names.first();
    for (qsizetype phase = 0; phase < sprite.phases.size(); ++phase) {
        Pose& pose = sprite.phases[phase].right;
        const QRect area(table.pointAt(4 * phase) + pose.origin.value_or(QPoint()),
                         QSize(table.at(4 * phase + 2), table.at(4 * phase + 3)));
        if (pose.boxes.size() > limits::kBoxes) // The project's limits will refuse it.
            return false;
        if (!area.isEmpty() && (pose.box(name) || area != sprite.boxArea(pose, name)))
            pose.boxes.append({freeNameAmong(pose.boxes, name), area});
    }
    return true;
}

bool readDurations(const WordTable& table, Sprite& sprite)
{
    if (table.size() != sprite.phases.size())
        return false;
    for (qsizetype phase = 0; phase < table.size(); ++phase)
        sprite.phases[phase].duration = table.at(phase);
    return true;
}

bool readAnimations(const WordTable& table, const WordTable& steps, Sprite& sprite)
{
    if (table.size() != 4 * table.names.size() || !sprite.animations.isEmpty())
        return false;
    QSet<QString> names;
    for (qsizetype row = 0, start = 0; row < table.names.size(); ++row) {
        const int length = table.at(4 * row + 1);
        if (table.at(4 * row) != start || length == 0 || 3 * (start + length) > steps.size())
            return false;
        QList<int> phases;
        while (phases.size() < length)
            phases.append(steps.at(3 * start++));
        const auto [first, last] = std::ranges::minmax(phases);
        if (last >= sprite.phases.size())
            return false;
        const QString name =
            names.contains(table.names[row]) ? table.names[row] + ' ' + QString::number(row + 1) : table.names[row];
        names.insert(name);
        const Direction direction = phases.first() != first ? Direction::Reverse
                                    : phases.last() != last ? Direction::PingPong
                                                            : Direction::Forward;
        sprite.animations.append({name, first, last, direction, table.at(4 * row + 2) ? Clock::Time : Clock::Moves,
                                  table.at(4 * row + 3) != 0});
    }
    return true;
}

} // namespace

bool describesTable(const Listing::Mark& description)
{
    return description.text.contains(" --table ", Qt::CaseInsensitive);
}

QStringList readTables(const Listing& listing, QList<Sprite>& sprites)
{
    static const QRegularExpression pattern(R"((?i) --table (\w+) --of (\w+)(?: --names ([\w,]+))?)");
    const QList<Listing::Mark>& descriptions = listing.descriptions;
    qsizetype owner = -1;
    bool fits = false;
    bool allFit = true;
    WordTable steps;
    for (qsizetype index = 0; index < descriptions.size(); ++index) {
        if (!describesTable(descriptions[index]))
            continue;
        const auto match = pattern.match(descriptions[index].text);
        const QString kind = match.captured(1).toLower();
        if (kind == "pointers")
            continue;
        const qint64 end = index + 1 < descriptions.size() ? descriptions[index + 1].offset : std::ssize(listing.bytes);
        const WordTable table{ByteSpan(listing.bytes).first(end).subspan(descriptions[index].offset),
                              match.captured(3).split(',', Qt::SkipEmptyParts)};
        const auto isOwner = [&](const Sprite& sprite) { return sprite.name == match.captured(2); };
        if (kind == "origins") { // Each sprite's tables start with this one, and come in the sprites' order.
            const auto next = std::find_if(sprites.begin() + owner + 1, sprites.end(), isOwner);
            owner = next != sprites.end() ? next - sprites.begin() : owner;
            fits = next != sprites.end() && readOrigins(table, *next);
        } else if (kind == "steps") {
            steps = table;
        } else if (fits && isOwner(sprites[owner])) {
            allFit &= kind == "boxes"       ? readBoxes(table, sprites[owner])
                      : kind == "durations" ? readDurations(table, sprites[owner])
                                            : readAnimations(table, steps, sprites[owner]);
        }
        allFit &= fits;
    }
    if (allFit)
        return {};
    return {
        Tr::tr("Some tables of origins, boxes and animations were left out, as their rows do not match the phases.")};
}

} // namespace filma
