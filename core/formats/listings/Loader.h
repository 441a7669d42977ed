#pragma once

#include <QStringList>

#include <optional>

namespace filma {

/// What the statements of a type-in program show of how it reads its DATA.
struct Loader {
    int reads = 0;            ///< The variables in all its READ statements.
    bool tests = false;       ///< It tests something besides its end mark and its total.
    bool changes = false;     ///< It does sums with a number before it pokes it.
    int base = 0;             ///< Of the items that have no & before them; 0 if it does not show.
    QString endMark;          ///< An item that it looks for, as written.
    std::optional<int> total; ///< What all the bytes must add up to.
    bool filmas = false;      ///< It is one of Filma's generators.
};

[[nodiscard]] Loader loaderOf(const QStringList& statements);

} // namespace filma
