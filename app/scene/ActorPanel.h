#pragma once

#include "app/widgets/DocumentPanel.h"

class QToolButton;

namespace filma {

class ActorForm;
class ReorderList;

/// The current scene's actors, from back to front, and the chosen one's settings.
class ActorPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ActorPanel(Document& document, QWidget* parent = nullptr);

    void choose(int actor);

    /// Makes an actor of the current sprite, with its middle at a pixel of the screen.
    void addAt(QPoint pixel);

    // These act on the chosen actor.
    void nudge(QPoint offset);
    void remove();

signals:
    void chosen(int actor);

private:
    void refresh() override;

    [[nodiscard]] const QList<Actor>& actors() const { return document().work().scene().actors; }
    [[nodiscard]] QVariant rowData(int row, int role) const;
    /// The current sprite or, while that is scenery, the first that can act.
    [[nodiscard]] Sprite figure() const;
    [[nodiscard]] Actor newActor() const;
    void add(const Actor& actor);
    void reorder(int to);
    void edit(const QString& label, const Actor& actor, bool merging);

    ReorderList* list_;
    ActorForm* form_;
    QList<QToolButton*> actorButtons_; ///< Those that need a chosen actor.
    int chosen_ = 0;
};

} // namespace filma
