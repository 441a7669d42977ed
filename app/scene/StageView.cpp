#include "app/scene/StageView.h"

#include "app/widgets/Controls.h"
#include "core/base/Error.h"
#include "core/render/Backdrop.h"

#include <QMouseEvent>
#include <QPainter>

namespace filma {

StageView::StageView(QWidget* parent)
    : PixelView(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void StageView::showScene(const Project& project, int scene, int chosen)
{
    chosen_ = chosen;
    update();
    if (project == project_ && scene == scene_)
        return;
    project_ = project;
    scene_ = scene;
    painter_.reset();
    state_ = {};
    grip_.reset();
    try {
        if (!project.scenes[scene].actors.isEmpty())
            state_ = painter_.emplace(Stage(project, {.scene = project.scenes[scene].name})).stage().start();
    } catch (const Error&) {
        // The preview gives the reason.
    }
    for (ActorState& actor : state_.actors)
        actor.visible = true;
    repaintScene();
    updateGeometry();
}

int StageView::heightForWidth(int width) const
{
    const Machine& machine = project_.machine();
    return width * machine.screen.height() * machine.pixelShape.height()
           / (machine.screen.width() * machine.pixelShape.width());
}

void StageView::repaintScene()
{
    const Scene& scene = project_.scenes.at(scene_);
    const Screen screen = painter_ ? painter_->paint(state_) : Backdrop::of(project_, scene).screen();
    setImage(imageOf(screen, project_.inksOf(scene)).convertToFormat(QImage::Format_ARGB32_Premultiplied),
             project_.machine().pixelShape);
}

QRect StageView::actorArea(int actor) const
{
    return painter_->stage().shown(state_)[actor].area;
}

/// The chosen actor comes first, so that it can be dragged out from behind others.
int StageView::actorAt(QPointF point) const
{
    constexpr int kReach = 3;
    int found = -1;
    for (int actor = 0; actor < state_.actors.size() && (found < 0 || found != chosen_); ++actor)
        if (areaOf(actorArea(actor)).adjusted(-kReach, -kReach, kReach, kReach).contains(point))
            found = actor;
    return found;
}

void StageView::paintOver(QPainter& painter, QRect /*pixels*/)
{
    if (chosen_ < 0 || chosen_ >= state_.actors.size())
        return;
    const QRect outline = areaOf(actorArea(chosen_)).toAlignedRect().adjusted(-2, -2, 1, 1);
    painter.setPen(Qt::black);
    painter.drawRect(outline.adjusted(-1, -1, 1, 1));
    painter.setPen(Qt::white);
    painter.drawRect(outline);
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    const int actor = actorAt(event->position());
    if (event->button() != Qt::LeftButton || actor < 0)
        return;
    emit actorChosen(actor);
    grip_ = pixelAt(event->position()) - actorArea(actor).topLeft();
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(grip_ ? Qt::ClosedHandCursor : actorAt(event->position()) >= 0 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (!grip_)
        return;
    painter_->stage().place(state_, chosen_, pixelAt(event->position()) - *grip_);
    repaintScene();
    update();
}

void StageView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(grip_, {}))
        emit actorMoved(chosenPlace(), false);
}

void StageView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && grip_)
        showScene(std::exchange(project_, {}), scene_, chosen_);
    else if (!nudgeFor(*event).isNull() && chosen_ >= 0 && chosen_ < state_.actors.size())
        emit actorMoved(chosenPlace() + nudgeFor(*event), true);
    else
        PixelView::keyPressEvent(event);
}

/// The window's own shortcuts must not take these keys.
bool StageView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (!nudgeFor(key).isNull() || (key.key() == Qt::Key_Escape && grip_))
            event->accept();
    }
    return PixelView::event(event);
}

} // namespace filma
