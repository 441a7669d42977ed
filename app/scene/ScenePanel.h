#pragma once

#include "app/widgets/DocumentPanel.h"

class QComboBox;
class QToolButton;

namespace filma {

class ActorForm;
class ReorderList;
class StageView;

/// Chooses among the scenes, and edits the current one's scenery and actors.
class ScenePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ScenePanel(Document& document, QWidget* parent = nullptr);

signals:
    /// The user wants a picture file for the scenery.
    void pictureWanted();

private:
    void refresh() override;
    [[nodiscard]] QLayout* sceneRow();
    void askForName();
    void showScenery();
    void chooseScenery(int index);

    [[nodiscard]] const QList<Actor>& actors() const { return document().work().scene().actors; }
    [[nodiscard]] QVariant rowData(int row, int role) const;
    QToolButton* addButton(const char* name, const QString& iconName, const QString& title,
                           const std::function<void()>& run);
    void choose(int actor);
    void add(const Actor& actor);
    void reorder(int to);
    void edit(const QString& label, const Actor& actor, bool merging);

    QComboBox* scenes_;
    QToolButton* removeScene_ = nullptr;
    StageView* stage_;
    QComboBox* scenery_;
    QComboBox* tile_;
    ReorderList* list_;
    ActorForm* form_;
    QList<QToolButton*> actorButtons_; ///< Those that need a chosen actor.
    int chosen_ = 0;
};

} // namespace filma
