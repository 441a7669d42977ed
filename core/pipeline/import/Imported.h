#pragma once

#include "core/model/Project.h"

namespace filma {

struct Imported {
    Project project;
    QStringList notes; ///< What was chosen for the user, or lost, in whole sentences.

    QList<QPoint> misfits; ///< The pixels of one frame whose colours were merged; only the first of very many.
    int misfitFrame = 0;
    Inks missingColours;    ///< Those that had no pen, the commonest first.
    QList<Pen> matchedPens; ///< If there are any such colours, the pens that the others found.

    Bytes screenMemory; ///< Of a CPC screen file, which also holds bytes that are never shown.
};

} // namespace filma
