#include "core/codegen/routines/SharedEndings.h"

#include <QSet>

namespace filma::routines {
namespace {

/// A shorter ending saves too little to be worth a jump.
constexpr qsizetype kShortestEnding = 6;

/// A line of one of the pieces.
using LineOfPiece = std::pair<qsizetype, qsizetype>;

/// The endings that have been written, as a tree that grows backwards from the last line.
class Endings {
public:
    /// The first line of the longest ending of `lines` that has been written, and where that was.
    [[nodiscard]] std::pair<qsizetype, LineOfPiece> longestOf(const QStringList& lines) const
    {
        std::pair longest(lines.size(), kEnd);
        LineOfPiece next = kEnd;
        bool inLocalJump = false;
        for (qsizetype line = lines.size() - 1; line >= 0 && before_.contains({next, lines[line]}); --line) {
            next = before_.at({next, lines[line]});
            inLocalJump ^= lines[line].contains(u"@@");
            if (!inLocalJump)
                longest = {line, next};
        }
        return longest;
    }

    void add(qsizetype piece, const QStringList& lines)
    {
        LineOfPiece next = kEnd;
        for (qsizetype line = lines.size() - 1; line >= 0; --line)
            next = before_.try_emplace({next, lines[line]}, piece, line).first->second;
    }

private:
    static constexpr LineOfPiece kEnd{-1, -1};

    std::map<std::pair<LineOfPiece, QString>, LineOfPiece> before_;
};

} // namespace

AsmText withSharedEndings(const QList<Piece>& pieces)
{
    const auto labelAt = [&](LineOfPiece at) { return pieces[at.first].label + '_' + QString::number(at.second); };
    Endings endings;
    QSet<LineOfPiece> targets;
    QList<QStringList> codes;
    for (const Piece& piece : pieces) {
        QStringList lines = piece.code.lines();
        const auto [first, target] = endings.longestOf(lines);
        endings.add(codes.size(), lines);
        if (piece.mayJump && lines.size() - first >= kShortestEnding) {
            lines = lines.first(first) << "jp " + labelAt(target);
            targets.insert(target);
        }
        codes.append(lines);
    }

    AsmText out;
    for (qsizetype piece = 0; piece < pieces.size(); ++piece) {
        out.add("; " + pieces[piece].comment);
        out.add(pieces[piece].label + ':');
        for (qsizetype line = 0; line < codes[piece].size(); ++line) {
            if (targets.contains({piece, line}))
                out.add(labelAt({piece, line}) + ':');
            out.add(codes[piece][line]);
        }
    }
    return out;
}

} // namespace filma::routines
