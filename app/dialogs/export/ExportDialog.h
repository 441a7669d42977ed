#pragma once

#include "core/pipeline/export/Purposes.h"

#include <QDialog>

#include <functional>

class QListWidget;
class QStackedWidget;

namespace filma {

class ExportPreview;
class RecipeForm;

/// A recipe on its way to being run.
struct PlannedExport {
    Recipe recipe;
    bool placeChosen = false; ///< By the user, just now, and not by whoever wrote the project.
    int group = 0;            ///< Exports with the same number, other than 0, were added together and keep to one file.
};

[[nodiscard]] QList<Recipe> recipesOf(const QList<PlannedExport>& exports);

/// Asks what the user is making, and then shows the project's exports: their list, the settings of one, and what it
/// would write.
class ExportDialog : public QDialog {
public:
    /// Its result, beside Accepted and Rejected, if the user asks for a starter game.
    static constexpr int kWantsStarter = Accepted + 1;

    /// `run` carries out all the exports or only those of one file, and returns false to keep the dialog open.
    using Runner = std::function<bool(const QList<PlannedExport>&, std::optional<qsizetype> only, QWidget* dialog)>;

    /// New exports are called `stem`, and start from `focus`.
    ExportDialog(const Project& project, const QString& folder, QString stem, Focus focus, Runner run,
                 QWidget* parent = nullptr);

    /// Shows the first export of this content, adding `recipe` if there is none.
    void showLike(const Recipe& recipe);

    [[nodiscard]] QList<Recipe> recipes() const { return recipesOf(exports_); }

private:
    QLayout* makeList();
    QWidget* makeButtons();
    void askPurpose(bool asking);
    void add(const QList<Recipe>& recipes);
    void change(Recipe recipe);
    void removeCurrent();
    void select(int row);
    void refresh();
    void finish(const std::function<bool()>& write);

    QList<PlannedExport> exports_;
    Project project_;
    QString stem_;
    Focus focus_;
    Runner run_;
    int current_ = 0;
    int groups_ = 0;
    QStackedWidget* pages_;
    QListWidget* list_;
    RecipeForm* form_;
    ExportPreview* preview_;
};

} // namespace filma
