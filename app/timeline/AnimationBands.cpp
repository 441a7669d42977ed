#include "app/timeline/AnimationBands.h"

#include "core/edit/Phases.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace filma {
namespace {

constexpr int kMostLanes = 3;
constexpr int kBandGrip = 7;

} // namespace

AnimationBands::AnimationBands(Document& document, const PhaseStrip& strip)
    : document_(document)
    , strip_(strip)
{
    setObjectName("bands");
    setAccessibleName(Tr::tr("Animations"));
    setToolTip(Tr::tr("Drag over some phases to make an animation. Click one to choose it, drag its ends, or "
                      "double-click to edit it."));
    setMouseTracking(true);
    connect(&document, &Document::changed, this, &AnimationBands::refresh);
    connect(&document.playhead(), &Playhead::moved, this, qOverload<>(&QWidget::update));
    connect(strip.horizontalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void AnimationBands::refresh()
{
    if (document_.isDrafting())
        return;
    const QList<Animation>& animations = document_.sprite().animations;
    if (std::exchange(shown_, {animations, document_.cursor().animation}) == shown_ && isVisible())
        return;
    drag_.reset();
    QList<int> order(animations.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return animations[index].first; });
    QList<int> ends{-1}; // The last phase that each lane has taken.
    lanes_.resize(animations.size());
    for (const int index : std::as_const(order)) {
        const auto isFree = [&](int end) { return end < animations[index].first; };
        const int lane = std::min<int>(std::ranges::find_if(ends, isFree) - ends.begin(), kMostLanes - 1);
        ends.resize(std::max<qsizetype>(ends.size(), lane + 1));
        ends[lane] = std::max(ends[lane], animations[index].last);
        lanes_[index] = lane;
    }
    setFixedHeight(int(ends.size()) * (laneHeight() + 1) + 3);
    update();
}

QRect AnimationBands::areaOf(int animation) const
{
    const Animation shown = drag_ && drag_->end && drag_->animation == animation
                                ? dragged()
                                : document_.sprite().animations.value(animation);
    return {strip_.leftOf(shown.first) + 1, lanes_.value(animation) * (laneHeight() + 1),
            (shown.last - shown.first + 1) * PhaseStrip::kColumn - 2, laneHeight()};
}

void AnimationBands::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<Animation>& animations = document_.sprite().animations;
    for (int index = 0; index < animations.size(); ++index)
        if (areaOf(index).intersects(rect()))
            paintBand(painter, areaOf(index), animations[index], index);
    if (drag_ && drag_->end && drag_->animation < 0) {
        paintBand(painter, areaOf(-1), dragged(), int(animations.size()));
    } else if (animations.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(5, 0, 0, -3), Qt::AlignVCenter, Tr::tr("Drag here to make an animation"));
    }
    if (const auto playing = document_.playhead().phase())
        painter.fillRect(strip_.leftOf(*playing), height() - 3, PhaseStrip::kColumn, 3, palette().text());
}

void AnimationBands::paintBand(QPainter& painter, QRect area, const Animation& animation, int index) const
{
    const bool chosen = animation.name == document_.cursor().animation;
    QColor colour = QColor::fromHsv((35 + 105 * index) % 360, 140, 235);
    colour.setAlpha(chosen ? 255 : 85);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, 4, 4);
    const QString text = animation.name + QStringList{"", " ←", " ↔"}[int(animation.direction)]
                         + (animation.loops ? "" : " · " + Tr::tr("once"));
    const QRect room = (area & rect()).adjusted(6, 0, -4, 0);
    painter.setPen(chosen ? QColor(Qt::black) : palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

int AnimationBands::animationAt(QPoint point) const
{
    int index = int(lanes_.size()) - 1;
    while (index >= 0 && !areaOf(index).contains(point))
        --index;
    return index;
}

std::optional<AnimationBands::Drag> AnimationBands::dragFrom(QPoint point) const
{
    const int index = animationAt(point);
    if (index < 0)
        return Drag{.anchor = strip_.phaseAt(point.x())};
    const Animation& animation = document_.sprite().animations[index];
    if (point.x() < areaOf(index).left() + kBandGrip)
        return Drag{index, animation.last};
    if (point.x() > areaOf(index).right() - kBandGrip)
        return Drag{index, animation.first};
    return std::nullopt;
}

Animation AnimationBands::dragged() const
{
    Animation animation = document_.sprite().animations.value(drag_->animation, {.name = Tr::tr("Animation")});
    animation.first = std::min(drag_->anchor, *drag_->end);
    animation.last = std::max(drag_->anchor, *drag_->end);
    return animation;
}

void AnimationBands::mousePressEvent(QMouseEvent* event)
{
    const int index = animationAt(event->pos());
    document_.setCursor(
        document_.cursor().playing(document_.sprite(), document_.sprite().animations.value(index).name));
    if (event->button() == Qt::LeftButton)
        drag_ = dragFrom(event->pos());
}

void AnimationBands::mouseMoveEvent(QMouseEvent* event)
{
    if (!drag_) {
        const auto drag = dragFrom(event->pos());
        setCursor(drag && drag->animation >= 0 ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    // A click that slips a little makes no animation.
    if (const int phase = strip_.phaseAt(event->pos().x());
        drag_->end || drag_->animation >= 0 || phase != drag_->anchor)
        drag_->end = phase;
    update();
}

void AnimationBands::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (drag_ && drag_->end) {
        const int index = drag_->animation;
        document_.apply(Tr::tr("Animation"), setAnimation, index, dragged());
        if (index < 0)
            emit editWanted();
    }
    drag_.reset();
    update();
}

void AnimationBands::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    emit editWanted();
}

} // namespace filma
