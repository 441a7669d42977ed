#include "core/layout/LayoutText.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"

namespace filma {
namespace {

/// One thing that the text can change. A flag has no value.
struct LayoutSetting {
    QString key;
    QString allowed;
    std::function<QString(const Layout&)> read;
    std::function<bool(Layout&, const QString&)> write; ///< False if the value is not allowed.
};

template <class T>
LayoutSetting namedSetting(const QString& key, T Layout::*member, const QStringList& names)
{
    return {key, names.join('|'), [=](const Layout& layout) { return names[int(layout.*member)]; },
            [=](Layout& layout, const QString& value) {
                layout.*member = T(std::max<qsizetype>(0, names.indexOf(value)));
                return names.contains(value);
            }};
}

template <class T>
LayoutSetting numberSetting(const QString& key, T Layout::*member, int lowest, int highest)
{
    return {key, QString("%1..%2").arg(lowest).arg(highest),
            [=](const Layout& layout) { return QString::number(layout.*member); },
            [=](Layout& layout, const QString& value) {
                const int number = parseNumber(value).value_or(-1);
                layout.*member = T(number);
                return number >= lowest && number <= highest;
            }};
}

/// Each of `names` once, in any order.
template <class T, std::size_t count>
LayoutSetting orderSetting(const QString& key, std::array<T, count> Layout::*member, const QStringList& names,
                           const QString& separator)
{
    return {key, Tr::tr("%1 in any order").arg(names.join(separator)),
            [=](const Layout& layout) {
                QStringList ordered;
                for (const T item : layout.*member)
                    ordered.append(names[int(item)]);
                return ordered.join(separator);
            },
            [=](Layout& layout, const QString& value) {
                const QStringList ordered = value.split(separator, Qt::SkipEmptyParts);
                if (!std::ranges::is_permutation(ordered, names))
                    return false;
                std::ranges::transform(ordered, (layout.*member).begin(),
                                       [&](const QString& name) { return T(names.indexOf(name)); });
                return true;
            }};
}

const QList<LayoutSetting>& layoutSettings()
{
    static const QStringList flag{"no", "yes"};
    static const QList<LayoutSetting> settings{
        orderSetting("order", &Layout::order, {"phase", "mask", "row", "line", "byte"}, "-"),
        namedSetting("mask", &Layout::mask, {"none", "first", "second"}),
        namedSetting("inverted", &Layout::inverted, flag),
        namedSetting("bottom-up", &Layout::bottomUp, flag),
        namedSetting("zigzag", &Layout::zigzag, flag),
        orderSetting("lines", &Layout::lines, {"0", "1", "2", "3", "4", "5", "6", "7"}, ""),
        numberSetting("character-bytes", &Layout::characterBytes, 0, kMostCharacterBytes),
        numberSetting("leading-blanks", &Layout::leadingBlanks, 0, kMostBlanks),
        numberSetting("blank-lines", &Layout::blankLines, 0, kMostBlanks),
        numberSetting("blank-columns", &Layout::blankColumns, 0, kMostBlanks),
        namedSetting("header", &Layout::header, flag),
        namedSetting("attributes", &Layout::attributes, {"none", "before", "after", "last", "auto"}),
        numberSetting("rotations", &Layout::rotations, 1, 8),
        numberSetting("empty-pen", &Layout::emptyPen, 0, 15),
    };
    return settings;
}

template <class Row>
QString joinedKeys(const QList<Row>& rows)
{
    QStringList keys;
    for (const Row& row : rows)
        keys.append(row.key);
    return keys.join(", ");
}

} // namespace

QList<LayoutPreset> layoutPresets()
{
    using enum MaskPlace;
    constexpr std::array rows{Axis::Phase, Axis::Row, Axis::Line, Axis::Byte, Axis::Mask};
    constexpr std::array columns{Axis::Phase, Axis::Byte, Axis::Row, Axis::Line, Axis::Mask};
    constexpr std::array gray{0, 1, 3, 2, 6, 7, 5, 4};
    return {
        {"filmation", Tr::tr("The graphic by rows, then the mask"), {}},
        {"plain", Tr::tr("The graphic by rows"), {.order = rows, .mask = None}},
        {"cpctelera", Tr::tr("Mask and graphic pairs by rows"), {.order = rows, .mask = First}},
        {"cpcrslib", Tr::tr("The size, then mask and graphic pairs"), {.order = rows, .mask = First, .header = true}},
        {"8bp", Tr::tr("The size, then the graphic by rows"), {.order = rows, .mask = None, .header = true}},
        {"boriel", Tr::tr("Mask and graphic pairs by rows, for 16×16 sprites"), {.order = rows, .mask = First}},
        {"putchars", Tr::tr("The graphic by columns"), {.order = columns, .mask = None}},
        {"sp1",
         Tr::tr("Mask and graphic pairs by columns, between blanks"),
         {.order = columns, .mask = First, .leadingBlanks = 8, .blankLines = 8}},
        {"mk1",
         Tr::tr("Graphic and mask pairs by columns, and a blank column"),
         {.order = columns, .mask = Second, .leadingBlanks = 8, .blankLines = 8, .blankColumns = 1}},
        {"knightlore",
         Tr::tr("The size, then inverted mask and graphic pairs from the bottom"),
         {.order = rows, .mask = First, .inverted = true, .bottomUp = true, .header = true}},
        {"agd", Tr::tr("Four rotated copies of a 16×16 graphic"), {.order = rows, .mask = None, .rotations = 4}},
        {"zgtiles",
         Tr::tr("Lines in zigzag and in Gray code, for CPCtelera's tiles of 4×8 bytes"),
         {.order = rows, .mask = None, .zigzag = true, .lines = gray}},
        {"characters",
         Tr::tr("Characters of one byte by eight lines, by rows"),
         {.order = rows, .mask = None, .characterBytes = 1}},
        {"mk1-cpc",
         Tr::tr("Characters of two bytes by eight lines, each in zigzag and in Gray code"),
         {.order = rows, .mask = None, .zigzag = true, .lines = gray, .characterBytes = 2}},
        {"mk1-extra",
         Tr::tr("As mk1, with no leading blanks, for its extra sprites and bullets"),
         {.order = columns, .mask = Second, .blankLines = 8, .blankColumns = 1}},
    };
}

QStringList layoutPresetKeys()
{
    QStringList keys;
    for (const LayoutPreset& preset : layoutPresets())
        keys.append(preset.key);
    return keys;
}

Layout parseLayout(const QString& text)
{
    QStringList parts = text.toLower().remove(' ').split(',');
    const QList<LayoutPreset> presets = layoutPresets();
    const auto preset = std::ranges::find(presets, parts.takeFirst(), &LayoutPreset::key);
    if (preset == presets.end())
        throw Error(Tr::tr("“%1” does not start with a layout's name; choose from %2").arg(text, joinedKeys(presets)));
    Layout layout = preset->layout;
    for (const QString& part : parts) {
        const auto& settings = layoutSettings();
        const auto setting = std::ranges::find(settings, part.section('=', 0, 0), &LayoutSetting::key);
        if (setting == settings.end())
            throw Error(Tr::tr("“%1” is not a layout setting; choose from %2").arg(part, joinedKeys(settings)));
        if (!setting->write(layout, part.contains('=') ? part.section('=', 1) : "yes"))
            throw Error(Tr::tr("“%1” is not valid in a layout; use %2=%3").arg(part, setting->key, setting->allowed));
    }
    return layout;
}

QString layoutText(const Layout& layout)
{
    QStringList shortest;
    for (const LayoutPreset& preset : layoutPresets()) {
        QStringList parts{preset.key};
        for (const LayoutSetting& setting : layoutSettings())
            if (const QString value = setting.read(layout); value != setting.read(preset.layout))
                parts.append(value == "yes" ? setting.key : setting.key + '=' + value);
        if (shortest.isEmpty() || parts.size() < shortest.size())
            shortest = parts;
    }
    return shortest.join(',');
}

} // namespace filma
