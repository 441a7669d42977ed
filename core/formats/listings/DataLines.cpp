#include "core/formats/listings/DataLines.h"

#include <numeric>

namespace filma {
namespace {

bool isHexString(QStringView item)
{
    return std::ranges::all_of(item, [](QChar c) { return digitsIn({&c, 1}, 16).has_value(); });
}

std::optional<int> dataNumber(QStringView item, int base)
{
    return isHexString(item) ? digitsIn(item, base) : markedNumber(item);
}

/// A line's bytes, and the items that are not data.
struct SplitLine {
    int number = 0;
    Bytes bytes;
    QStringView wrong; ///< The first item that is not a byte.
    QStringView check;
    std::optional<int> address;
};

void addDataBytes(SplitLine& line, const QList<QStringView>& items, int base)
{
    const int digits = base == 2 ? 8 : 2;
    for (const QStringView item : items) {
        const bool string = base != 10 && item.size() > digits && isHexString(item);
        // One long item among short ones has lost a comma, or is no data.
        bool right = !string || (item.size() % digits == 0 && items.first().size() > digits);
        for (qsizetype i = 0; i < item.size(); i += string ? digits : item.size()) {
            const int value = dataNumber(string ? item.mid(i, digits) : item, base).value_or(256);
            right = right && value < 256;
            line.bytes.push_back(Byte(value));
        }
        if (!right && line.wrong.isEmpty())
            line.wrong = item;
    }
}

/// Whether an item at one end of a line is plainly not like the data beside it.
bool standsOut(QStringView item, QStringView beside, int base)
{
    if (!dataNumber(item, qMax(base, 10)))
        return false;
    if (base == 16 && isHexString(item) && isHexString(beside))
        return item.size() <= 5 && (beside.size() > 2 ? beside.size() > 5 : item.size() > 2);
    return dataNumber(item, base).value_or(256) > 255;
}

bool mostStandOut(const QList<DataLine>& lines, int base, bool atStart)
{
    const auto count = std::ranges::count_if(lines, [&](const DataLine& line) {
        const auto& items = line.items;
        return items.size() > 1
               && (atStart ? standsOut(items[0], items[1], base)
                           : standsOut(items.last(), items[items.size() - 2], base));
    });
    return 2 * count > lines.size();
}

/// One way to read the lines.
struct Columns {
    int addressBase = 0; ///< 0 if they do not start with addresses.
    Checksum checksum = Checksum::None;
};

QList<SplitLine> splitLines(const QList<DataLine>& lines, int base, Columns columns)
{
    QList<SplitLine> split;
    for (const DataLine& line : lines) {
        SplitLine parts{line.number};
        QList<QStringView> items = line.items;
        if (columns.addressBase != 0)
            parts.address = dataNumber(items.takeFirst(), columns.addressBase);
        const bool first = columns.checksum == Checksum::First;
        if (columns.checksum != Checksum::None && !items.isEmpty()) {
            const QStringView only = items[0];
            if (items.size() == 1 && base == 16 && only.size() > 2 && isHexString(only))
                items = {only.first(first ? 2 : only.size() - 2), only.sliced(first ? 2 : only.size() - 2)};
            parts.check = first ? items.takeFirst() : items.takeLast();
        }
        addDataBytes(parts, items, base);
        split.append(parts);
    }
    return split;
}

bool followsOn(const SplitLine& before, const SplitLine& line)
{
    return before.address && line.address == *before.address + std::ssize(before.bytes);
}

/// Whether most lines start with the address at which the line before ends.
bool addressesRun(const QList<SplitLine>& lines)
{
    int following = 0;
    for (qsizetype i = 1; i < lines.size(); ++i)
        following += followsOn(lines[i - 1], lines[i]) && lines[i].address > 255;
    return following > 0 && 2 * following >= lines.size() - 1;
}

qint64 plainSum(const SplitLine& line)
{
    return std::accumulate(line.bytes.begin(), line.bytes.end(), qint64(0));
}

qint64 weightedSum(const SplitLine& line)
{
    qint64 position = 0;
    return std::accumulate(line.bytes.begin(), line.bytes.end(), qint64(0),
                           [&](qint64 sum, Byte byte) { return sum + byte * ++position; });
}

/// The checksum of a line, given that of the line before.
using ChecksumRule = qint64 (*)(const SplitLine&, qint64);

constexpr ChecksumRule kFilmasRule = [](const SplitLine& line, qint64) { return weightedSum(line) + line.number; };
constexpr ChecksumRule kChecksumRules[] = {
    kFilmasRule,
    [](const SplitLine& line, qint64) { return plainSum(line); },
    [](const SplitLine& line, qint64) { return weightedSum(line); },
    [](const SplitLine& line, qint64) { return plainSum(line) + line.number; },
    [](const SplitLine& line, qint64) { return plainSum(line) + line.address.value_or(0); },
    [](const SplitLine& line, qint64 before) { return plainSum(line) + before; },
    [](const SplitLine& line, qint64) { return plainSum(line) & 0xFF; },
    [](const SplitLine& line, qint64) { return -plainSum(line) & 0xFF; },
    [](const SplitLine& line, qint64) {
        return std::accumulate(line.bytes.begin(), line.bytes.end(), qint64(0), std::bit_xor());
    }};

/// How well a rule fits the lines.
struct ChecksumFit {
    int passed = 0;
    int proofs = 0;        ///< Lines such as 0,0,0 or 255,0,255 pass by chance, and prove nothing.
    int telling = 0;       ///< The lines that could be proofs.
    int firstFailure = -1; ///< Its line number.
};

ChecksumFit fitOf(const QList<SplitLine>& lines, ChecksumRule rule, int base)
{
    ChecksumFit fit;
    int before = 0;
    for (const SplitLine& line : lines) {
        const int check = dataNumber(line.check, base).value_or(-1);
        const bool passes = check == rule(line, before);
        const bool tells = check != 0 && std::ranges::count(line.bytes, check) == 0;
        before = check;
        fit.passed += passes;
        fit.telling += tells;
        fit.proofs += tells && passes;
        if (!passes && fit.firstFailure < 0)
            fit.firstFailure = line.number;
    }
    return fit;
}

/// The fit of the rule that most lines pass; empty if there is none.
ChecksumFit bestFit(const QList<SplitLine>& lines, int base)
{
    ChecksumFit best;
    for (const ChecksumRule rule : kChecksumRules) {
        for (const int checkBase : {base, 10}) {
            const ChecksumFit fit = fitOf(lines, rule, checkBase);
            if (fit.proofs > 0 && 2 * fit.proofs >= fit.telling && 2 * fit.passed >= lines.size()
                && fit.passed > best.passed)
                best = fit;
        }
    }
    return best;
}

class DataReader {
public:
    DataReader(QList<DataLine> lines, int base, const Loader& loader)
        : lines_(std::move(lines))
        , base_(base)
        , loader_(loader)
    {
    }

    Listing read(Checksum checksum)
    {
        const auto addressed = loader_.filmas ? std::nullopt : addressedColumns(checksum);
        Columns columns = addressed.value_or(Columns{0, loader_.filmas ? Checksum::Last : checksum});
        if (checksum == Checksum::Automatic && !loader_.filmas)
            columns.checksum = addressed ? confirmed(columns) : foundChecksum();
        const QList<SplitLine> lines = splitLines(lines_, base_, columns);
        const ChecksumFit fit = columns.checksum == Checksum::None ? ChecksumFit()
                                : loader_.filmas                   ? fitOf(lines, kFilmasRule, 10)
                                                                   : bestFit(lines, base_);
        Listing listing;
        for (const SplitLine& line : lines) {
            if (!line.wrong.isEmpty())
                throw notAByte(line.wrong, line.number);
            if (fit.firstFailure == line.number)
                throw Error(
                    Tr::tr("line %1 does not match its checksum; check it for a typing mistake").arg(line.number));
            if (addressed && &line != &lines.first() && !followsOn(*(&line - 1), line))
                throw Error(Tr::tr("the address in line %1 does not follow on from line %2; look for a missing line or "
                                   "number")
                                .arg(line.number)
                                .arg((&line - 1)->number));
            append(listing.bytes, line.bytes);
        }
        if (addressed)
            listing.notes.append(Tr::tr("The first number of each line is not data, and was left out."));
        if (columns.checksum != Checksum::None)
            listing.notes.append(fit.passed > 0 ? Tr::tr("Every line matches its checksum.")
                                                : Tr::tr("The checksums follow an unknown rule, and were not tested."));
        return listing;
    }

private:
    [[nodiscard]] Error question() const
    {
        return Error(Tr::tr("some numbers from line %1 on may not be data; say where each line has its checksum "
                            "(--checksum first, --checksum last or --checksum none)")
                         .arg(lines_.first().number));
    }

    /// The reading, if any, in which the lines start with addresses that follow on.
    [[nodiscard]] std::optional<Columns> addressedColumns(Checksum asked) const
    {
        if (!mostStandOut(lines_, base_, true))
            return std::nullopt;
        for (const Checksum checksum : {Checksum::None, Checksum::Last}) {
            const bool allowed =
                asked == Checksum::Automatic || (asked == Checksum::Last) == (checksum == Checksum::Last);
            for (const Columns columns : {Columns{base_, checksum}, Columns{10, checksum}})
                if (allowed
                    && (addressesRun(splitLines(lines_, base_, columns))
                        || (asked == Checksum::Last && lines_.size() == 1)))
                    return columns;
        }
        return std::nullopt;
    }

    /// The addresses show that a number in each line is not data. A rule must show that it is the last.
    [[nodiscard]] Checksum confirmed(Columns columns) const
    {
        if (columns.checksum == Checksum::Last && bestFit(splitLines(lines_, base_, columns), base_).proofs == 0)
            throw question();
        return columns.checksum;
    }

    [[nodiscard]] Checksum foundChecksum() const
    {
        const QList<SplitLine> whole = splitLines(lines_, base_, {});
        const auto wrong = std::ranges::count_if(whole, [](const SplitLine& line) { return !line.wrong.isEmpty(); });
        const bool oddFirst = mostStandOut(lines_, base_, true);
        const bool odd = oddFirst || mostStandOut(lines_, base_, false);
        const bool plain = loader_.reads == 1 && !loader_.tests && !loader_.changes;
        if (plain && !odd)
            return Checksum::None;

        // A sum that comes to nothing fits both ends alike, and so shows neither.
        const ChecksumFit first = bestFit(splitLines(lines_, base_, {0, Checksum::First}), base_);
        const ChecksumFit last = bestFit(splitLines(lines_, base_, {0, Checksum::Last}), base_);
        const bool fitsFirst = odd ? oddFirst : first.passed > last.passed;
        const ChecksumFit& fit = fitsFirst ? first : last;
        const bool checks = loader_.tests && loader_.reads == 2 && fit.proofs > 1;
        if (fit.proofs > 0 && (odd || ((checks || wrong > 1) && first.passed != last.passed)))
            return fitsFirst ? Checksum::First : Checksum::Last;

        // Lines of 9 or 17 numbers are most often 8 or 16 and a checksum.
        const bool oneOver = whole.size() > 1 && std::all_of(whole.begin(), whole.end() - 1, [](const SplitLine& line) {
                                 return line.bytes.size() > 8 && line.bytes.size() % 8 == 1;
                             });
        if (odd || (wrong == 0 && (loader_.reads > 0 || fit.proofs > 0 || oneOver)))
            throw question();
        return Checksum::None;
    }

    const QList<DataLine> lines_;
    const int base_;
    const Loader& loader_;
};

} // namespace

Listing readDataLines(QList<DataLine> lines, int base, Checksum checksum, const Loader& loader)
{
    Listing listing = DataReader(std::move(lines), base, loader).read(checksum);
    const qint64 total = std::accumulate(listing.bytes.begin(), listing.bytes.end(), qint64(0));
    if (checksum == Checksum::Automatic && loader.total && total != *loader.total)
        throw Error(Tr::tr("the DATA adds up to %1, but the program expects %2; look for a typing mistake, or read it "
                           "as it is (--checksum none)")
                        .arg(total)
                        .arg(*loader.total));
    return listing;
}

} // namespace filma
