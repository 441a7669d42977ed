#pragma once

#include "core/model/Project.h"

#include <QDialog>

#include <functional>

class QListWidget;

namespace filma {

class ExportPreview;
class RecipeForm;

/// A recipe on its way to being run.
struct PlannedExport {
    Recipe recipe;
    bool placeChosen = false; ///< By the user, just now, and not by whoever wrote the project.
};

[[nodiscard]] QList<Recipe> recipesOf(const QList<PlannedExport>& exports);

/// The project's exports: their list, the settings of one, and what it would write.
class ExportDialog : public QDialog {
public:
    /// `run` carries out all the exports or only one, and returns false to keep the dialog open.
    using Runner = std::function<bool(const QList<PlannedExport>&, std::optional<qsizetype> only, QWidget* dialog)>;

    /// `fresh` is what Add starts from.
    ExportDialog(const Project& project, const QString& folder, Recipe fresh, Runner run, QWidget* parent = nullptr);

    /// Shows the first export of this content, adding `recipe` if there is none.
    void showLike(const Recipe& recipe);

    [[nodiscard]] QList<Recipe> recipes() const { return recipesOf(exports_); }

private:
    QLayout* makeList();
    QWidget* makeButtons();
    void add(const Recipe& recipe);
    void change(Recipe recipe);
    void removeCurrent();
    void select(int row);
    void refresh();
    void finish(const std::function<bool()>& write);

    QList<PlannedExport> exports_;
    Recipe fresh_;
    Runner run_;
    int current_ = 0;
    QListWidget* list_;
    RecipeForm* form_;
    ExportPreview* preview_;
};

} // namespace filma
