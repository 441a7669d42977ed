#pragma once

#include "core/model/Project.h"

#include <QMap>

/// What users make with their sprites, and the exports that each of those things needs.
namespace filma {

struct Purpose {
    struct Part {
        Content content = Content::Sprites;
        QString format;
        QString settings; ///< Such as "layout=sp1 dialect=z88dk".

        /// Its name with no ending, where * is the project's. With a ?, each screen has a file, and that is its name.
        QString file = "*";

        /// Whether a project needs it. Null for any project that has such content.
        bool (*isNeeded)(const Project&) = nullptr;
    };

    QString key;
    QString icon;
    QString title;
    QString help;
    QString medium; ///< It is for the machines that have this format. Empty for every machine.
    QList<Part> parts;

    /// Its makefile runs the exports, so the project keeps none.
    [[nodiscard]] bool isStarter() const { return key == "starter"; }
};

/// The last is for anything else.
[[nodiscard]] QList<Purpose> purposesFor(const Machine& machine);

/// What the user is working on, as values for the settings with these keys: the sprite, the animation and so on.
using Focus = QMap<QString, QString>;

/// The exports for a purpose, in files that are named after `stem`. None if the project has nothing for it.
[[nodiscard]] QList<Recipe> recipesFor(const Purpose& purpose, const Project& project, const QString& stem,
                                       const Focus& focus);

/// Gives a recipe what the user is working on, wherever it needs one such thing and names none.
[[nodiscard]] Recipe focused(Recipe recipe, const Project& project, const Focus& focus);

/// The exports that go on the same disk or tape as the one at `index`, with that one among them.
[[nodiscard]] QList<qsizetype> exportsSharingFile(const QList<Recipe>& recipes, qsizetype index);

} // namespace filma
