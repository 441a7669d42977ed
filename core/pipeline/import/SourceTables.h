#pragma once

#include "core/formats/listings/Listing.h"
#include "core/model/Layout.h"

namespace filma {

/// Picks the sprites out of a source file's tables, each of which runs from one label to the next. Throws an Error
/// that names the line if a table may be a sprite and cannot be read as one.
class SourceTables {
public:
    /// Bytes that are phases of one size.
    struct Run {
        QString name;
        QSize size;
        Bytes bytes;
    };

    /// Starts at `label`, or at the top if that is empty.
    SourceTables(const Listing& listing, const Machine& machine, const Layout& layout, const QString& label);

    /// Every byte from the start, whatever table it is in. There must be no unread line among the first `needed`.
    [[nodiscard]] ByteSpan bytes(std::optional<qint64> needed) const;

    /// The tables that make whole phases of this size: the first `phases` of them, or all if that is 0.
    [[nodiscard]] Bytes phasesOf(QSize size, int phases);

    /// The same, as their headers measure them. Neighbours of one size make one run.
    [[nodiscard]] QList<Run> runs(int phases);

    /// The names of the tables that cannot be sprites.
    [[nodiscard]] const QStringList& leftOut() const { return leftOut_; }

private:
    struct Table {
        QString name;
        int line = 0;
        ByteSpan bytes;
        std::span<const Listing::Gap> gaps;
    };

    [[nodiscard]] qint64 offsetOf(const Table& table) const;
    [[nodiscard]] bool isPalette(const Table& table) const;
    void leaveOut(const Table& table);
    [[nodiscard]] static Error errorIn(const Table& table, const QString& cause);

    const Listing& listing_;
    const Machine& machine_;
    const Layout& layout_;
    const bool labelled_;
    QList<Table> tables_;
    QStringList leftOut_;
};

[[nodiscard]] Error notWholePhases(qint64 bytes, qint64 each);

/// Throws the refusal of the first line before `end` that may be graphics and was not read.
void checkUnread(std::span<const Listing::Gap> gaps, std::optional<qint64> end = {});

/// Throws the refusal of the first line whose bytes belong between two offsets, and are missing.
void checkGaps(std::span<const Listing::Gap> gaps, qint64 from, qint64 to);

} // namespace filma
