#pragma once

#include "app/preview/PreviewPlayer.h"
#include "core/pipeline/simulation/StageCost.h"

#include <QWidget>

class QComboBox;
class QButtonGroup;
class QToolButton;

namespace filma {

class CostMeter;
class PaceControls;
class ScreenView;

/// The live preview: the current sprite or the current scene, moved by Z80 code at the machine's own pace.
///
/// A sprite plays from the first. A scene stands at its start, where it can be edited, until it is played.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    enum class Subject { Sprite, Scene };

    explicit PreviewPanel(Document& document, Subject subject = Subject::Sprite);

    void togglePlaying();
    /// Pauses, and makes one move; in the inspector, goes to the next step.
    void stepOnce();
    /// Takes a scene back to its start.
    void stop();

    [[nodiscard]] PreviewPlayer& player() { return player_; }
    [[nodiscard]] ScreenView& view() const { return *view_; }

    /// All that is under the picture, which may be put somewhere else.
    [[nodiscard]] QWidget* controls() const { return controls_; }

    /// As last measured. Empty for a sprite, and for a scene with no actors.
    [[nodiscard]] const StageCost& sceneCost() const { return sceneCost_; }

signals:
    void sceneMeasured();
    /// The user wants a picture file for the scenery.
    void pictureWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Lens { Screen, Beam, ErasingBeam, Inspector };

    void createControls();
    [[nodiscard]] QWidget* createStepRow();
    void layOutForSprite();
    void layOutForScene();
    void connectControls();

    [[nodiscard]] Lens lens() const;
    void applySettings();

    void refresh(bool edited);
    void showPicture();
    void measureScene();
    void showCost();

    Document& document_;
    PreviewPlayer player_;
    const bool scene_;
    bool editing_; ///< The scene is at its start.
    int ticksSinceCost_ = 0;
    BackgroundJob measurer_;
    std::optional<Stage> measured_;
    StageCost sceneCost_;

    ScreenView* view_ = nullptr;
    QWidget* controls_ = nullptr;
    QWidget* stepRow_ = nullptr;
    QButtonGroup* steps_ = nullptr;
    QToolButton* play_ = nullptr;
    QToolButton* step_ = nullptr;
    QToolButton* stop_ = nullptr; ///< Null for a sprite.
    QComboBox* speed_ = nullptr;
    QComboBox* lens_ = nullptr;
    CostMeter* cost_ = nullptr;
    PaceControls* pace_ = nullptr;
};

} // namespace filma
