#pragma once

#include "core/model/Project.h"

#include <functional>

/// Scenes and exports refer to sprites, animations, layers and sets of inks by name, and to pens and tiles by number.
namespace filma {

/// What an edit does to each kind of reference.
struct ReferenceChange {
    /// Returns false if the sprite has gone. Whatever cannot do without it then goes too.
    std::function<bool(QString& sprite)> sprite = [](QString&) { return true; };

    /// The same for a scene. An empty name stands for the first.
    std::function<bool(QString& scene)> scene = [](QString&) { return true; };

    /// `sprite` is empty where the name stands for that animation of every sprite.
    std::function<void(const QString& sprite, QString& animation)> animation = [](const QString&, QString&) {};

    /// Returns false if the set has gone.
    std::function<bool(QString& inkSet)> inkSet = [](QString&) { return true; };

    std::function<void(Pen& pen)> pen = [](Pen&) {};

    /// The new number of each tile of a set, with -1 for one that has gone. Empty if they all keep theirs.
    std::function<QList<int>(const QString& tileSet)> tiles = [](const QString&) { return QList<int>(); };

    /// Returns false if that layer of the scene's map has gone.
    std::function<bool(const QString& scene, QString& layer)> mapLayer = [](const QString&, QString&) { return true; };
};

/// The one walk over every reference in a project. A new kind of reference is added here, and all edits follow it.
void changeReferences(Project& project, const ReferenceChange& change);

/// Gives a name to each export that means "the only sprite" or "the first", before another can take that place.
void nameImpliedSprites(Project& project);

/// Takes out the sprites that `goes` picks by name, with their actors and their exports. One must stay.
void removeSprites(Project& project, const std::function<bool(const QString&)>& goes);

/// Whatever played this animation of the sprite, which has just gone, plays all the phases.
void forgetAnimation(Project& project, const QString& sprite, const QString& animation);

} // namespace filma
