#pragma once

#include <QStringList>

namespace filma {

/// Of things that have a `name`, in their order.
template <class Named>
[[nodiscard]] QStringList namesOf(const QList<Named>& things)
{
    QStringList names;
    for (const Named& thing : things)
        names.append(thing.name);
    return names;
}

} // namespace filma
