#pragma once

#include <QTimer>

#include <optional>

namespace filma {

class Document;

/// Loops through the current animation while Play is on. It moves no cursor, so strokes still go to the chosen phase.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(const Document& document);

    /// The phase to show. Absent while Play is off, and during a stroke, which the artist must see.
    [[nodiscard]] std::optional<int> phase() const;

    /// Goes on to the next phase, as it does by itself when the time comes.
    void advance();

signals:
    void moved();

private:
    void show(int step);

    const Document& document_;
    QTimer timer_;
    int step_ = 0;
    int phase_ = 0;
};

} // namespace filma
