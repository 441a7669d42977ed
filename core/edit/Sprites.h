#pragma once

#include "core/edit/Work.h"

/// Operations on whole sprites. Those that take a Work act on its current sprite.
namespace filma {

[[nodiscard]] Sprite blankSprite(const QString& name, QSize size);

/// Appends sprites, numbering any whose name is taken.
[[nodiscard]] Project withSpritesAdded(Project project, const QList<Sprite>& sprites);

/// Appends a sprite and makes it current.
[[nodiscard]] Work addSprite(Work work, const Sprite& sprite);

/// Its actors and its recipes go too.
[[nodiscard]] Work removeSprite(Work work);
[[nodiscard]] Work renameSprite(Work work, const QString& name);
[[nodiscard]] Work moveSprite(Work work, int to);

/// Makes `area` the whole sprite, cutting off what is outside and leaving new space empty.
[[nodiscard]] Work reframeSprite(Work work, QRect area);

/// Keeps the drawing against `anchor`, or as near to it as lets the pixels keep their cells' colours.
[[nodiscard]] Work resizeSprite(const Work& work, QSize size, Qt::Alignment anchor);

/// The area that holds the figure and its rim in every phase, which may reach past the edges.
/// Null if nothing is drawn.
[[nodiscard]] QRect figureArea(const Sprite& sprite);

/// Cuts off the space that no phase uses, on any layer, but for what the cell colours need.
[[nodiscard]] Work cropToContent(const Work& work);

/// Whether an edge cuts off some of the rim.
[[nodiscard]] bool losesRim(const Sprite& sprite);

/// Makes room for the rim, in whole cells where the cell colours need that.
[[nodiscard]] Work growForRim(const Work& work);

[[nodiscard]] Work setMaskRule(Work work, MaskRule rule);
[[nodiscard]] Work setPace(Work work, Pace pace);
[[nodiscard]] Work setRoutine(Work work, Routine routine, Favour favour);

/// Generate mask. Throws an Error if the sprite has settings of its own already, which stay.
[[nodiscard]] Work startMask(Work work);

/// In the chosen phases, and within the selection if there is one.
[[nodiscard]] Work clearTouchUps(Work work);

/// A null picture removes it.
[[nodiscard]] Work setReference(Work work, const QImage& picture);

} // namespace filma
