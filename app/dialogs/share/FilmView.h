#pragma once

#include "core/formats/pictures/Look.h"

#include <QTimer>
#include <QWidget>

class QSlider;
class QToolButton;

namespace filma {

class PixelView;

/// Plays a film over and over, with a button to pause it and a slider to pick a frame.
class FilmView : public QWidget {
public:
    FilmView();

    /// A film with no frames shows nothing.
    void play(const Film& film);
    void pause();

    /// The frame that is showing, indexed.
    [[nodiscard]] const QImage& picture() const { return picture_; }

private:
    void showFrame();

    Film film_;
    QImage picture_;
    QTimer timer_;
    PixelView* view_;
    QToolButton* pause_;
    QSlider* frame_;
};

} // namespace filma
