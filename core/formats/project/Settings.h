#pragma once

#include "core/model/Project.h"

#include <functional>

namespace filma {

/// One of a recipe's settings. The project file, the command line and the export dialog all work from these rows, and
/// all pass the value as text. The empty text is the default.
struct Setting {
    struct Choice {
        QString value;
        QString title;

        bool operator==(const Choice&) const = default;
    };

    struct Value {
        std::function<QString(const Recipe&)> read;
        std::function<void(Recipe&, const QString&)> write; ///< Throws an Error for a text that it cannot take.
        QList<Choice> choices;
    };

    static constexpr auto kOn = "true";

    QString key;       ///< In the file, and after -- on the command line.
    QString valueName; ///< For --help. Empty if the setting is only on or off.
    QString title;
    QString help;
    Value value;
    QString blank; ///< What the dialog shows for the default, if that is none of the choices.
    QList<Choice> (*choicesIn)(const Project&, const Recipe&) = nullptr; ///< Where they depend on the project.
};

[[nodiscard]] const QList<Setting>& settings();

} // namespace filma
