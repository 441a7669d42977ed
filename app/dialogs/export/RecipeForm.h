#pragma once

#include "core/formats/project/Settings.h"
#include "core/pipeline/export/Contents.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QToolButton;

namespace filma {

/// One recipe's settings, showing only those that matter to it. All but the file and what it shows fold away.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// Outputs are relative to `folder`.
    RecipeForm(Project project, QString folder, QWidget* parent = nullptr);

    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    void setRecipe(const Recipe& recipe);

    void unfoldDetails();

    /// What is wrong with any text that is not yet part of the recipe; empty if nothing is.
    [[nodiscard]] QString unreadText() const;

signals:
    /// By the user, as is the next.
    void changed();
    void placeChosen();

private:
    using Choices = QList<Setting::Choice>;

    void addPlace();
    void addDetailsButton();
    void addContentAndFormat();
    void addSetting(const Setting& setting);
    void addFavour(const Setting& setting);
    void browse();

    /// A row with a setting's key shows only while that setting matters.
    void addRow(const Setting& setting, QWidget* field);
    QComboBox* choice(const Setting::Value& value, const std::function<Choices()>& choices);
    QLineEdit* text(const Setting::Value& value);

    void edit(const Setting::Value& value, const QString& text);
    void refresh();

    Project project_;
    QString folder_;
    Recipe recipe_;
    QGridLayout* form_;
    QToolButton* details_ = nullptr; ///< The rows added after it are the details.
    QList<std::function<void()>> refreshers_;
    QMap<QLineEdit*, QString> unread_; ///< With why.
    QLineEdit* typing_ = nullptr;
    bool refreshing_ = false;
};

} // namespace filma
