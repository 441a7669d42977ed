#pragma once

#include "core/model/Project.h"

namespace filma {

/// A picture in which some parts are framed and named.
struct CaptionedPicture {
    struct Caption {
        QRect area;
        QString text;
    };

    QImage image;
    QList<Caption> captions;
};

/// The tiles that a recipe exports, with their numbers, or with their flags if it is of those.
[[nodiscard]] CaptionedPicture tilesPicture(const Project& project, const Recipe& recipe);

/// The layers that it exports, with the numbers of any screens. A large map is shown smaller.
[[nodiscard]] CaptionedPicture mapPicture(const Project& project, const Recipe& recipe);

} // namespace filma
