#pragma once

#include "app/document/Document.h"
#include "app/widgets/BackgroundJob.h"
#include "core/pipeline/simulation/Recording.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QSpinBox;

namespace filma {

class FilmView;

/// Makes a GIF or a PNG to post, of the current animation, the scene, or the user's play in it.
class ShareDialog : public QDialog {
public:
    /// With `ofScene`, it starts on the play or else the scene.
    ShareDialog(const Document& document, bool ofScene, const std::optional<Play>& play, QWidget* parent = nullptr);

    /// A sentence for the status bar; empty if nothing was shared.
    [[nodiscard]] const QString& outcome() const { return outcome_; }

private:
    enum Subject { OfAnimation, OfScene, OfPlay };
    using FilmMaker = std::function<Film(Progress&)>;

    QLayout* makeChoices();
    QWidget* makeButtons();
    void chooseSubject();
    void chooseColour();
    void refresh();
    void showFilm(const Film& film, const QString& failure);
    void showSize();
    void save(const QString& ending);
    void copyPicture();
    void copyOptions();

    [[nodiscard]] bool commandLineCanReplay() const;
    [[nodiscard]] Mount mount() const;
    [[nodiscard]] FilmMaker filmMaker() const;

    const Project project_;
    const StageChoice current_;
    const QString folder_;
    const std::optional<Play> play_;
    QRgb colour_;
    bool choosesZoom_ = true; ///< The next film sets the zoom, since it has a new subject.
    double seconds_ = 0;
    QString outcome_;
    BackgroundJob job_;

    FilmView* view_;
    QButtonGroup *subjects_, *backgrounds_;
    QSpinBox *zoom_, *border_;
    QLabel* size_;
    QPushButton *colourButton_, *options_;
    QList<QPushButton*> actions_;
};

/// Returns a sentence for the status bar, or nothing if nothing was shared.
QString shareWithDialog(const Document& document, bool ofScene, const std::optional<Play>& play,
                        QWidget* parent = nullptr);

} // namespace filma
