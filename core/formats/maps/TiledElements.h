#pragma once

#include <QStringList>

/// Where the elements of Tiled's XML go in its JSON form.
namespace filma::tiled {

/// An element that becomes a member of its parent, or an item in one.
struct Nesting {
    QString element;
    QString key;
    bool listed = false;
    QString wrapper; ///< The element around all those of the list.
};

/// In the order in which they are written.
inline const QList<Nesting> kNestings{
    {"editorsettings", "editorsettings"},
    {"chunksize", "chunksize"},
    {"export", "export"},
    {"tileoffset", "tileoffset"},
    {"grid", "grid"},
    {"transformations", "transformations"},
    {"property", "properties", true, "properties"},
    {"tileset", "tilesets", true},
    {"terrain", "terrains", true, "terraintypes"},
    {"tile", "tiles", true},
    {"objectgroup", "objectgroup"},
    {"frame", "animation", true, "animation"},
    {"wangset", "wangsets", true, "wangsets"},
    {"wangcolor", "colors", true},
    {"wangedgecolor", "edgecolors", true},
    {"wangcornercolor", "cornercolors", true},
    {"wangtile", "wangtiles", true},
    {"object", "objects", true},
};

inline const QStringList kLayerElements{"layer", "objectgroup", "imagelayer", "group"};
inline const QStringList kLayerTypes{"tilelayer", "objectgroup", "imagelayer", "group"};
inline const QStringList kShapeMarks{"ellipse", "point", "capsule"};
inline const QStringList kPointLists{"polygon", "polyline"};
inline const QStringList kNumberLists{"terrain", "wangid"};

} // namespace filma::tiled
