#pragma once

#include "core/edit/Fonts.h"
#include "core/edit/Tools.h"

namespace filma {

/// The font that the text tool uses: the one named, or else the project's first, or else the plain one.
[[nodiscard]] Sprite fontFor(const Project& project, const ToolSettings& tools);

/// One piece of text, while it is being typed. The work that it started from stays as it was, so the text can change.
class Typing {
public:
    /// The text starts at the nearest pixel to `place` or, where cells have colours, at the corner of its cell.
    /// `secondary` is the right button. Throws an Error if the layer may not be drawn on.
    Typing(Work work, QPoint place, bool secondary);

    void add(const QString& text) { text_ += text; }
    void rubOut() { text_.chop(1); }
    void moveBy(QPoint step) { corner_ += step; }

    struct Result {
        Work work;
        QRect caret;     ///< Where the next letter goes.
        QString missing; ///< The characters that the font lacks.
    };

    /// Throws an Error if the pen's colour cannot be laid.
    [[nodiscard]] Result result(const ToolSettings& tools) const;

private:
    Work work_;
    QPoint corner_;
    bool secondary_;
    QString text_;
};

} // namespace filma
