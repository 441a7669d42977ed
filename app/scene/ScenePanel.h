#pragma once

#include "app/widgets/DocumentPanel.h"

class QComboBox;
class QToolButton;

namespace filma {

class ActorForm;
class ReorderList;
class StageView;

/// Adds, places, orders and edits the scene's actors, and chooses its scenery.
class ScenePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ScenePanel(Document& document, QWidget* parent = nullptr);

signals:
    /// The user wants a picture file for the scenery.
    void pictureWanted();

private:
    void refresh() override;
    void showScenery();
    void chooseScenery(int index);

    [[nodiscard]] const QList<Actor>& actors() const { return document().project().scenes.first().actors; }
    [[nodiscard]] QVariant rowData(int row, int role) const;
    QToolButton* addButton(const char* name, const QString& iconName, const QString& title,
                           const std::function<void()>& run);
    void choose(int actor);
    void add(const Actor& actor);
    void remove();
    void reorder(int to);
    void edit(const QString& label, const Actor& actor, bool merging);

    StageView* stage_;
    QComboBox* scenery_;
    QComboBox* tile_;
    ReorderList* list_;
    ActorForm* form_;
    QList<QToolButton*> actorButtons_; ///< Those that need a chosen actor.
    int chosen_ = 0;
};

} // namespace filma
