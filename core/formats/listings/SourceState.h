#pragma once

#include "core/formats/listings/Listing.h"
#include "core/formats/listings/SourceExpression.h"

#include <QHash>

namespace filma {

/// What the readers of assembly and of arrays share as they go down a source file: its names, the conditions that
/// they are inside, and the listing so far.
class SourceState {
public:
    using GapKind = Listing::Gap::Kind;

    Listing listing;
    SourceLanguage language = SourceLanguage::Assembly;
    NumberBase hashBase = NumberBase::Automatic; ///< #10 is ten to sdas and sixteen to other assemblers.
    int line = 0;
    QStringView statement;      ///< To quote in a refusal.
    bool includeMissed = false; ///< If so, a name that is not defined here may be defined there.

    QStringList assumed; ///< The names that a condition took as not defined.

    /// Starts the file again, knowing the values of the names that it defines further down.
    void rewind();

    /// Counts the work of macros, repeats and included files towards a limit.
    void spend(qint64 letters, int depth);

    void addLabel(QStringView name);
    void addBytes(Byte byte, qint64 count = 1);

    /// Adds the value of `item` as `width` bytes, or else a gap.
    void addItem(TokenSpan item, int width);

    /// A gap for the current statement. An empty `refusal` says that it cannot be worked out.
    void addGap(GapKind kind, const QString& refusal = {});

    void setConstant(QStringView name, SourceValue value);
    void define(QStringView name, QStringView text);
    void undefine(QStringView name);

    /// Notes any name that it takes as not defined only because this file does not define it.
    [[nodiscard]] SourceValue isDefined(QStringView name);
    [[nodiscard]] bool isLabel(QStringView name) const;

    /// The tokens of `code`, with each #define replaced by its text.
    [[nodiscard]] SourceTokens tokensOf(QStringView code);
    [[nodiscard]] SourceValue valueOf(TokenSpan tokens, bool condition = false) const;

    /// Where it is not known whether a condition holds, every line in it that makes bytes is a gap.
    void beginIf(SourceValue holds);
    void beginElse(SourceValue holds = 1);
    void endIf();
    void checkIfsAreClosed() const;
    [[nodiscard]] bool skipping() const { return !branches_.isEmpty() && !branches_.last().read; }
    [[nodiscard]] bool doubting() const { return !branches_.isEmpty() && !branches_.last().doubt.isEmpty(); }

private:
    struct Symbol {
        SourceValue value;
        bool label = false;
    };

    struct Branch {
        int line = 0;
        bool read = false;
        bool settled = false; ///< No later branch can be the one.
        QString doubt;        ///< The refusal, if it is not known which is.
    };

    void setSymbol(QStringView name, Symbol symbol);
    [[nodiscard]] Symbol symbolOf(QStringView name) const;
    [[nodiscard]] SourceValue operandValue(QStringView token) const;
    [[nodiscard]] QString cannotWorkOut() const;
    void expand(QStringView code, SourceTokens& tokens, int depth);
    Branch& openBranch();

    QHash<QString, Symbol> symbols_;
    QHash<QString, Symbol> anyCase_;   ///< The same in small letters, as many assemblers take them.
    QHash<QString, SourceValue> seen_; ///< Whether each name met so far is defined.
    QHash<QString, QString> defines_;
    QList<Branch> branches_;
    qsizetype unreadAt_ = -1; ///< The number of labels before the last unread gap.
    qint64 spent_ = 0;
};

} // namespace filma
