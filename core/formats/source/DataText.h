#pragma once

#include "core/base/Bytes.h"
#include "core/model/Recipe.h"

#include <QSet>

/// Labelled blocks of bytes, and their text in assembly, C and Boriel BASIC.
namespace filma {

/// What every text that Filma writes says near its start.
constexpr char kByFilma[] = "by Filma";

/// The first line of such a text.
[[nodiscard]] QByteArray bannerLine(const char* comment, const char* lineEnd = "\n");

struct DataSymbol {
    QString label;
    int value = 0;
};

struct DataBlock {
    enum class Unit { Byte, Word, SignedWord };

    QString label;
    Bytes bytes;
    QStringList comments;
    QList<DataSymbol> constants;
    QList<DataSymbol> marks; ///< Places within the bytes, in order.
    int perLine = 16;
    Unit unit = Unit::Byte;    ///< A block of words is a table, with a row on each line and no marks.
    QList<int> starts;         ///< The places that a table of pointers lists.
    QList<DataSymbol> targets; ///< In such a table, each word as a block's label and an offset from it.
};

struct LabelledData {
    QString label; ///< The start of every other label.
    QList<DataBlock> blocks;
    std::optional<int> address; ///< Absent if it may go anywhere.
    bool pageAligned = false;

    [[nodiscard]] Bytes bytes() const;
};

/// Hands out the stems of labels, distinct even for assemblers that ignore letter case. A label is a stem,
/// an underscore and one word.
class LabelStems {
public:
    [[nodiscard]] QString claim(const QString& wanted);

private:
    QSet<QString> taken_;
    int repeats_ = 1;
};

[[nodiscard]] Bytes assemblyText(const LabelledData& data, Dialect dialect);
[[nodiscard]] Bytes cText(const LabelledData& data);
[[nodiscard]] Bytes cHeaderText(const LabelledData& data);
[[nodiscard]] Bytes borielText(const LabelledData& data);

} // namespace filma
