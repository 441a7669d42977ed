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

    using Choices = QList<Choice>;

    struct Value {
        std::function<QString(const Recipe&)> read;
        std::function<void(Recipe&, const QString&)> write; ///< Throws an Error for a text that it cannot take.
        Choices choices;
    };

    enum class Kind {
        Plain,
        Input,    ///< The command line takes it as an option of reading, which leaves only that part to export.
        Repeated, ///< Given again on the command line, its values add up.
        Layout,   ///< The dialog has an editor for it.
    };

    using Condition = bool (*)(const Project&, const Recipe&);

    static constexpr auto kOn = "true";

    QString key;       ///< In the file, and after -- on the command line.
    QString valueName; ///< For --help. Empty if the setting is only on or off.
    QString title;
    QString help;
    Value value;
    QString blank; ///< What the dialog shows for the default, if that is none of the choices.
    Choices (*choicesIn)(const Project&, const Recipe&) = nullptr; ///< Where they depend on the project.
    QString (*blankIn)(const Recipe&) = nullptr;                   ///< Where that depends on the recipe.
    Condition applies = nullptr; ///< What must hold for it to matter, besides being in the content's and format's rows.
    bool (*isBasic)(const Project&) = nullptr; ///< Whether the dialog shows it while the details are folded away.
    Kind kind = Kind::Plain;
};

[[nodiscard]] const QList<Setting>& settings();

/// `key` must be that of a row.
[[nodiscard]] const Setting& settingNamed(const QString& key);

/// The layout of an export that names none. Tiles need no mask.
[[nodiscard]] const Layout& usualLayout(Content content);

} // namespace filma
