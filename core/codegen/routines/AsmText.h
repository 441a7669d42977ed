#pragma once

#include "core/base/Bytes.h"

#include <QStringList>

#include <functional>
#include <map>

/// Every generator writes Z80 source into an AsmText, which the assembler then turns into bytes. The same text is
/// what the user gets in an .asm export, comments and all.
///
/// The source has one instruction, label or comment on each line. Labels come in two kinds:
/// - @name belongs to the whole routine. The @ becomes the routine's own prefix.
/// - @@name is local, and joins one jump to one place. Each such pair gets a number, so the name can be used again.
namespace filma::routines {

class AsmText {
public:
    /// Adds lines of source, after filling in %1, %2 and so on.
    template <class... Values>
    void add(QString lines, const Values&... values)
    {
        ((lines = lines.arg(values)), ...);
        addLines(lines);
    }

    void add(const AsmText& other);
    void addBytes(ByteSpan bytes);

    /// Adds padding up to the next address whose low byte is 0.
    void startPage() { addLine(u"ds (256-($ & 255)) & 255"); }

    /// Adds code that jumps by the value in A: to its label in `cases`, or else to `otherwise`. A must be less than
    /// `limit`. Any labels that this code needs start with `name`.
    void addSwitch(const QString& name, const std::map<int, QString>& cases, const QString& otherwise, int limit = 256);

    [[nodiscard]] const QStringList& lines() const { return lines_; }

    /// The number of bytes that the source assembles to.
    [[nodiscard]] int size() const;

    /// The finished source, with `prefix` at the start of every label.
    [[nodiscard]] QString text(const QString& prefix) const;

private:
    void addLines(QStringView lines);
    void addLine(QStringView line);
    [[nodiscard]] QStringList linesWithLocalsNumbered() const;

    QStringList lines_;
};

/// These write a number in hexadecimal, which suits bit patterns.
[[nodiscard]] QString hexByte(int value);
[[nodiscard]] QString hexWord(int value);

} // namespace filma::routines
