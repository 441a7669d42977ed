#include "core/edit/Gesture.h"

#include "core/edit/Selecting.h"
#include "core/edit/Shapes.h"

namespace filma {
namespace {

using Marks = ToolInfo::Marks;
using Effect = ToolInfo::Effect;

/// Dragging from inside a selection moves it, unless a key asks to add to it or take from it.
const ToolInfo& toolFor(const Work& work, Tool tool, QPoint start, bool plainPress)
{
    const bool grabs =
        infoOf(tool).effect == Effect::Select && plainPress && work.cursor.selection.valueOr(start, false);
    return infoOf(grabs ? Tool::Move : tool);
}

void combineMarks(Selection& marks, const Selection& other, const auto& operation)
{
    const auto cells = marks.editCells();
    std::ranges::transform(cells, other.cells(), cells.begin(), operation);
}

/// Calls `visit(x, y)` for each marked pixel.
void forEachMark(const Selection& marks, const auto& visit)
{
    const QRect bounds = marks.boundsOfAllBut(false);
    for (int y = bounds.top(); y <= bounds.bottom(); ++y)
        for (int x = bounds.left(); x <= bounds.right(); ++x)
            if (marks.at(x, y))
                visit(x, y);
}

} // namespace

Gesture::Gesture(Work work, const ToolSettings& tools, QPoint start, bool secondary, Qt::KeyboardModifiers modifiers,
                 Grip grip)
    : work_(std::move(work))
    , tools_(tools)
    , tool_(toolFor(work_, tools.tool, start, !secondary && !(modifiers & (Qt::ShiftModifier | Qt::AltModifier))))
    , secondary_(secondary)
    , pressedWith_(modifiers)
    , grip_(std::move(grip))
    , brush_(brushShape(tools.brushSize, work_.project.machine().pixelShape))
    , start_(start)
    , end_(start)
    , path_{start}
    , stroke_(work_.sprite().size, false)
{
    if (tool_.effect <= Effect::Replace || tool_.effect == Effect::Move)
        work_.checkLayerIsEditable();
}

void Gesture::moveTo(QPoint point, Qt::KeyboardModifiers modifiers)
{
    // A Shift held from the start of a selection means "add", not "square".
    const bool adding = tool_.effect == Effect::Select && pressedWith_ & Qt::ShiftModifier;
    const bool constrained = modifiers & Qt::ShiftModifier && !adding;
    const bool moves = tool_.effect == Effect::Move || grip_.kind != Grip::Kind::Nothing;
    const QPoint span = point - start_;
    end_ = point;
    if (tool_.marks == Marks::Stroke || tool_.marks == Marks::Loop)
        extendPath(point);
    else if (constrained && moves)
        end_ = start_ + (std::abs(span.x()) >= std::abs(span.y()) ? QPoint(span.x(), 0) : QPoint(0, span.y()));
    else if (constrained && tool_.marks == Marks::Line)
        end_ = snappedLineEnd(start_, point);
    else if (constrained && tool_.effect != Effect::Pick)
        end_ = squaredCorner(start_, point, work_.project.machine().pixelShape);
}

void Gesture::extendPath(QPoint point)
{
    const bool thin = tools_.pixelPerfect && tools_.brushSize == 1 && tool_.tool == Tool::Pencil;
    for (const QPoint next : linePoints(path_.last(), point).sliced(1)) {
        const QPoint across = next - path_.value(path_.size() - 2, next);
        const bool turnsCorner = std::abs(across.x()) == 1 && std::abs(across.y()) == 1;
        if (thin && turnsCorner)
            path_.removeLast();
        else
            stamp(stroke_, std::span(path_).last(1));
        path_.append(next);
    }
}

void Gesture::stamp(Selection& marks, std::span<const QPoint> points) const
{
    for (const QPoint point : points) {
        const QPoint corner = point - brushCentre(brush_);
        const QRect area = brush_.rect().translated(corner) & marks.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto row = marks.editRow(y).subspan(area.left(), area.width());
            std::ranges::transform(row, brush_.row(y - corner.y()).subspan(area.left() - corner.x()), row.begin(),
                                   std::bit_or());
        }
    }
}

Selection Gesture::shapeMarks() const
{
    const QRect box = QRect::span(start_, end_);
    Selection marks(work_.sprite().size, false);
    switch (tool_.marks) {
    case Marks::Stroke:
        marks = stroke_;
        stamp(marks, std::span(path_).last(1));
        break;
    case Marks::Line:
        stamp(marks, linePoints(start_, end_));
        break;
    case Marks::Box:
        stamp(marks, boxPoints(box));
        break;
    case Marks::SolidBox:
        markConvex(marks, boxPoints(box));
        break;
    case Marks::Oval:
        stamp(marks, ovalPoints(box));
        break;
    case Marks::SolidOval:
        markConvex(marks, ovalPoints(box));
        break;
    case Marks::Flood:
        return samePen(work_.cel(), start_, tools_.contiguous);
    case Marks::Loop:
        markLoop(marks, path_);
        break;
    case Marks::Nothing:
        break;
    }
    return marks;
}

Selection Gesture::marks() const
{
    Selection marks = shapeMarks();
    for (const auto& [mirrored, axis] : {std::pair(tools_.mirrorX, Qt::Horizontal), {tools_.mirrorY, Qt::Vertical}}) {
        // The far side may be drawn differently, so it gets a flood of its own.
        const QPoint opposite = axis == Qt::Horizontal ? QPoint(marks.width() - 1 - start_.x(), start_.y())
                                                       : QPoint(start_.x(), marks.height() - 1 - start_.y());
        if (mirrored)
            combineMarks(marks,
                         tool_.marks == Marks::Flood ? samePen(work_.cel(), opposite, tools_.contiguous)
                                                     : flipped(marks, axis),
                         std::logical_or());
    }
    if (!work_.cursor.selection.isNull())
        combineMarks(marks, work_.cursor.selection, std::logical_and());
    return marks;
}

Cursor Gesture::selected() const
{
    const Cursor& cursor = work_.cursor;
    const bool subtracts = secondary_ || pressedWith_ & Qt::AltModifier;
    const bool adds = !subtracts && pressedWith_ & Qt::ShiftModifier;
    const bool bareClick = tool_.marks != Marks::Flood && path_.size() == 1 && start_ == end_;
    if (!adds && !subtracts)
        return cursor.selecting(bareClick ? Selection() : shapeMarks());
    Selection marks = cursor.selection.cropped(stroke_.rect(), false);
    combineMarks(marks, shapeMarks(), [=](bool before, bool marked) { return marked ? adds : before; });
    return cursor.selecting(marks);
}

Pose Gesture::painted() const
{
    Pose pose = work_.pose();
    Picture& cel = pose.cels[work_.cursor.layer];
    const Pen pen = tool_.effect == Effect::Erase ? kEmpty : (secondary_ ? tools_.rightPen : tools_.leftPen);
    const Pen other =
        tools_.dither && tool_.effect != Effect::Erase ? (secondary_ ? tools_.leftPen : tools_.rightPen) : pen;
    const Pen replaced = cel.valueOr(start_, kEmpty);

    if (tool_.effect == Effect::Touch) {
        pose.touchUps = pose.touchUps.cropped(cel.rect(), Touch::None);
        forEachMark(marks(), [&](int x, int y) { pose.touchUps.set(x, y, secondary_ ? Touch::None : tools_.touch); });
    } else if (tool_.effect == Effect::Colour) {
        const Byte plain = work_.plainColours();
        forEachMark(marks(), [&](int x, int y) {
            if (pose.attributes.isNull())
                pose.attributes = {cellsFor(cel.size()), plain};
            pose.attributes.set(x / Attribute::kCell, y / Attribute::kCell, secondary_ ? plain : tools_.attribute);
        });
    } else {
        forEachMark(marks(), [&](int x, int y) {
            if (tool_.effect != Effect::Replace || cel.at(x, y) == replaced)
                cel.set(x, y, (x + y) % 2 ? other : pen);
        });
    }
    return pose;
}

Work Gesture::moved() const
{
    const bool copying = pressedWith_ & Qt::ControlModifier && !work_.cursor.selection.isNull();
    const QPoint offset = end_ - start_;
    Work exact = movePixels(work_, offset, copying);
    if (!exact.clashes)
        return exact;
    const QPoint cells = offset / Attribute::kCell * Attribute::kCell; // QPoint rounds to the nearest.
    for (const QPoint nearby : {QPoint(cells.x(), offset.y()), QPoint(offset.x(), cells.y()), cells})
        if (Work snapped = movePixels(work_, nearby, copying); !snapped.clashes)
            return snapped;
    return exact;
}

Work Gesture::withMarkerDragged() const
{
    if (!secondary_)
        return dragMarker(work_, grip_, start_, end_);
    return grip_.box.isEmpty() ? work_ : removeBox(dragMarker(work_, grip_, start_, start_));
}

Work Gesture::result() const
{
    if (tool_.effect == Effect::Select)
        return {work_.project, selected()};
    if (tool_.effect == Effect::Move)
        return moved();
    if (tool_.effect == Effect::Markers)
        return withMarkerDragged();
    Work work = work_;
    if (tool_.effect != Effect::Pick)
        work.setPose(work.cursor.phase, painted());
    return work;
}

ToolSettings Gesture::picked(ToolSettings tools) const
{
    if (tool_.effect != Effect::Pick || !stroke_.contains(end_))
        return tools;
    const Pose pose = work_.pose();
    Pen& pen = secondary_ ? tools.rightPen : tools.leftPen;
    pen = kEmpty;
    for (int layer = 0; layer < pose.cels.size(); ++layer)
        if (work_.sprite().layers[layer].visible && pose.cels[layer].at(end_) != kEmpty)
            pen = pose.cels[layer].at(end_);
    if (!pose.attributes.isNull())
        tools.attribute = pose.attributes.at(end_.x() / Attribute::kCell, end_.y() / Attribute::kCell);
    return tools;
}

} // namespace filma
