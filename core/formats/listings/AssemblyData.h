#pragma once

#include "core/formats/listings/SourceState.h"

namespace filma {

/// Reads the data in the lines of any Z80 assembler. Whatever else makes bytes becomes a gap.
class AssemblyReader {
public:
    /// Reads the named file as text or as bytes, and says whether it could.
    using Include = std::function<bool(const QString& name, bool binary)>;

    AssemblyReader(SourceState& source, Include include);

    /// `code` has no comment, and keeps its indent.
    void readLine(QStringView code);
    void finish() const;

private:
    struct Statement {
        QString text;
        int line = 0;
        bool beforeColon = false;
    };

    /// The statements of a macro or a repeat.
    struct Block {
        int line = 0;
        QString macro; ///< Its name; empty for a repeat.
        QStringList parameters;
        bool known = true; ///< False for a structure, and for a macro inside a condition that is not known.
        int times = 0;
        QList<Statement> body;
        int open = 1; ///< Itself, and the blocks inside it.
    };

    void readStatement(QStringView text, bool beforeColon);
    bool readCondition(QStringView word, QStringView operands);
    bool readDefinition(QStringView label, QStringView word, QStringView operands);
    bool readData(QStringView word, QStringView operands);
    bool readOther(QStringView word, QStringView operands);
    void readBytes(QStringView operands);
    void readWords(QStringView operands);
    void readSpace(QStringView operands);
    void readDrawing(QStringView operands);
    void record(QStringView word, QStringView text, bool beforeColon);
    void replay(const Block& block, const QStringList& arguments);

    SourceState& source_;
    Include include_;
    std::optional<Block> recording_;
    QHash<QString, Block> macros_;
    qsizetype addressTable_ = -1; ///< The number of labels before the last DW of an address.
    int depth_ = 0;
    bool mayBeTitle_ = true;
    bool ended_ = false;
};

} // namespace filma
