#pragma once

#include "app/preview/PreviewPlayer.h"

#include <QWidget>

class QComboBox;
class QButtonGroup;
class QToolButton;

namespace filma {

class CostMeter;
class PaceControls;
class ScreenView;

/// The live preview: the current sprite or the whole scene, moved by Z80 code at the machine's own pace.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(Document& document, QWidget* parent = nullptr);

    void togglePlaying();
    /// Pauses, and makes one move; in the inspector, goes to the next step.
    void stepOnce();
    void showScene(bool scene);

    [[nodiscard]] bool showsScene() const;
    [[nodiscard]] PreviewPlayer& player() { return player_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Lens { Screen, Beam, ErasingBeam, Inspector };

    void createControls();
    void layOut();
    void connectControls();

    [[nodiscard]] Lens lens() const;
    void applySettings();
    void followActors();
    void chooseScenery(int index);

    void refresh(bool edited);
    void showControls();
    void showPicture();
    void showCost();

    Document& document_;
    PreviewPlayer player_;
    int scene_ = 0;
    qsizetype actorCount_ = 0;
    int ticksSinceCost_ = 0;

    QComboBox* subject_ = nullptr;
    QComboBox* scenery_ = nullptr;
    QComboBox* zoom_ = nullptr;
    ScreenView* view_ = nullptr;
    QWidget* stepRow_ = nullptr;
    QButtonGroup* steps_ = nullptr;
    QToolButton* play_ = nullptr;
    QToolButton* step_ = nullptr;
    QComboBox* speed_ = nullptr;
    QComboBox* lens_ = nullptr;
    CostMeter* cost_ = nullptr;
    PaceControls* pace_ = nullptr;
};

} // namespace filma
