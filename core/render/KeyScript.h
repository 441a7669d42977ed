#pragma once

#include "core/render/Keys.h"

#include <QList>
#include <QString>

namespace filma {

/// The keys that are held in each move, counting from 0.
class KeyScript {
public:
    KeyScript() = default;
    KeyScript(Keys held) // NOLINT(google-explicit-constructor): keys that are held throughout are a script.
        : rest_(held)
    {
    }

    /// Reads right:20/right,fire:3/none:10. Keys with no number of moves come last, and are held from then on.
    [[nodiscard]] static KeyScript parse(const QString& text);
    [[nodiscard]] QString text() const;

    void append(Keys keys, int moves = 1);
    [[nodiscard]] Keys at(int move) const;

    /// The moves that have been appended.
    [[nodiscard]] int length() const { return runs_.isEmpty() ? 0 : runs_.last().end; }

    /// The first move in which a key is held, and the one after the last. They are equal if there is none.
    [[nodiscard]] std::pair<int, int> busyMoves() const;

private:
    struct Run {
        Keys keys;
        int end = 0; ///< The move after its last.
    };

    QList<Run> runs_;
    Keys rest_;
};

} // namespace filma
