#pragma once

#include "core/machine/Palette.h"
#include "core/model/Recipe.h"
#include "core/model/Scene.h"

namespace filma {

/// A colour for each of the machine's pens. Levels that share graphics can each have their own.
struct InkSet {
    QString name; ///< Distinct within a project.
    Inks inks;

    bool operator==(const InkSet&) const = default;
};

/// Everything that is saved. A plain value: copies share whatever they have not changed.
struct Project {
    MachineId machineId = kUsualMachine;
    QList<InkSet> inkSets{{.name = "main"}}; ///< At least one.
    QList<Sprite> sprites;                   ///< At least one.
    QList<Scene> scenes{{.name = "main"}};   ///< At least one.
    QList<Recipe> recipes;
    QStringList flagNames{"solid", "deadly"}; ///< Of the tiles' flags, lowest bit first. At most eight.

    /// The machine's default inks, these sprites and an empty scene.
    [[nodiscard]] static Project of(MachineId machine, const QList<Sprite>& sprites);

    [[nodiscard]] const Machine& machine() const { return machineOf(machineId); }

    /// The first set of inks, which serves wherever no other is named.
    [[nodiscard]] const Inks& inks() const { return inkSets.first().inks; }
    [[nodiscard]] Inks& inks() { return inkSets.first().inks; }

    /// The index of the set that a scene is shown in.
    [[nodiscard]] int inkSetOf(const Scene& scene) const
    {
        const auto found = std::ranges::find(inkSets, scene.inkSet, &InkSet::name);
        return found == inkSets.end() ? 0 : int(found - inkSets.begin());
    }
    [[nodiscard]] const Inks& inksOf(const Scene& scene) const { return inkSets[inkSetOf(scene)].inks; }

    [[nodiscard]] QList<Sprite> spritesOf(SpriteKind kind) const;

    /// What "all the sprites" means: the figures or, where there are none, those of the first sprite's kind.
    [[nodiscard]] QList<Sprite> mainSprites() const;

    /// -1 if there is no such sprite.
    [[nodiscard]] int indexOf(const QString& sprite) const;

    /// Throws an Error, listing the names, if there is no such sprite.
    [[nodiscard]] const Sprite& spriteNamed(const QString& name) const;

    /// An empty name stands for the first scene. Throws an Error, listing the names, if there is no such scene.
    [[nodiscard]] int sceneNamed(const QString& name) const;

    /// The scene that an export is of. The first stands in for one that is missing.
    [[nodiscard]] const Scene& sceneOf(const Recipe& recipe) const;

    bool operator==(const Project&) const = default;
};

/// Throws an Error unless a sprite of this shape is within Filma's limits. Call it before allocating one.
void checkSpriteLimits(QSize size, qint64 phases, qint64 layers = 1);

/// The same for a map, whose size is in cells.
void checkMapLimits(QSize size, qint64 layers, qint64 tileSets = 1);

/// Throws an Error unless the whole project is within them, and so can be opened again once saved.
void checkLimits(const Project& project);

/// Throws an Error if a project with this many cels, holding this many pixels, would be past them.
void checkTotals(qint64 cels, qint64 pixels);

} // namespace filma
