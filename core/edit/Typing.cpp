#include "core/edit/Typing.h"

namespace filma {

Sprite fontFor(const Project& project, const ToolSettings& tools)
{
    const QList<Sprite> fonts = fontsOf(project);
    const auto named = std::ranges::find(fonts, tools.font, &Sprite::name);
    return named != fonts.end() ? *named : fonts.isEmpty() ? plainFont({}) : fonts.first();
}

Typing::Typing(Work work, QPoint place, bool secondary)
    : work_(std::move(work))
    , corner_(std::clamp(place.x(), 0, work_.sprite().size.width() - 1),
              std::clamp(place.y(), 0, work_.sprite().size.height() - 1))
    , secondary_(secondary)
{
    work_.checkLayerIsEditable();
    if (work_.project.machine().hasAttributes())
        corner_ -= QPoint(corner_.x() % Attribute::kCell, corner_.y() % Attribute::kCell);
}

Typing::Result Typing::result(const ToolSettings& tools) const
{
    if (tools.hasColour())
        checkCellsLineUp(work_);
    const Sprite font = fontFor(work_.project, tools);
    const Pen pen = secondary_ ? tools.rightPen : tools.leftPen;
    const SetText set = typeset(font, text_, tools.proportional);
    const Picture letters = set.picture.cropped({-corner_, work_.sprite().size}, kEmpty);
    Selection marks = letters.mapped([](Pen drawn) { return drawn != kEmpty; });
    if (const Selection& chosen = work_.cursor.selection; !chosen.isNull())
        std::ranges::transform(marks.cells(), chosen.cells(), marks.editCells().begin(), std::logical_and());

    const bool takesPen = hasOnePen(font);
    Pose pose = work_.pose();
    layPaint(work_, pose, marks,
             [&](QPoint pixel) { return tools.paintOf(takesPen && letters.at(pixel) != 0 ? pen : letters.at(pixel)); });
    Result result{work_, {corner_ + set.end, font.size}, set.missing};
    result.work.setPose(work_.cursor.phase, pose);
    return result;
}

} // namespace filma
