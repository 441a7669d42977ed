#pragma once

#include "core/formats/listings/SourceState.h"

namespace filma {

/// Reads the arrays of C and of Boriel BASIC as a compiler for the Z80 stores them.
class ArrayReader {
public:
    explicit ArrayReader(SourceState& source);

    /// `code` has no comment.
    void readLine(QStringView code);
    void finish() const;

    [[nodiscard]] bool inArray() const { return !braces_.isEmpty(); }

private:
    struct Brace {
        qsizetype dimension = 0;
        qint64 start = 0; ///< In elements.
    };

    void readOutside(QStringView token);
    void readInside(QStringView token);
    void readBorielStatement();
    void endDeclaration(QStringView sign);
    void beginArray();
    void measure(qsizetype bracket);
    void endItem();
    void openBrace();
    void closeBrace();
    [[nodiscard]] int widthOf(const QStringList& words) const;

    SourceState& source_;
    QStringList pending_;        ///< The tokens of the declaration or the item that is being read.
    QHash<QString, int> widths_; ///< Of the types that the file names.
    QList<Brace> braces_;
    QList<qint64> sizes_; ///< The elements in the array, in each of its rows and so on; 0 where it does not say.
    qint64 count_ = 0;
    int width_ = 0;  ///< The bytes in an element; 0 if the array is not read.
    int blocks_ = 0; ///< The open braces that are not data.
    bool afterBrace_ = false;
};

} // namespace filma
