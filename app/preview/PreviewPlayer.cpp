#include "app/preview/PreviewPlayer.h"

#include "core/base/Error.h"
#include "core/pipeline/simulation/SceneSimulation.h"
#include "core/render/Cast.h"

namespace filma {

PreviewPlayer::PreviewPlayer(Document& document)
    : document_(document)
{
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(20);
    connect(&timer_, &QTimer::timeout, this, &PreviewPlayer::tick);
    connect(&document, &Document::changed, this, &PreviewPlayer::markStale);
    connect(&document, &Document::replaced, this, [this] {
        sprite_.reset();
        scene_.reset();
        sceneProject_ = {};
        held_ = -1;
    });
    connect(&worker_, &RoutineWorker::generated, this, [this](const GeneratedRoutine& routine) {
        if (sprite_)
            sprite_->supply(routine);
        markStale();
    });
}

void PreviewPlayer::setSettings(const Settings& settings)
{
    settings_ = settings;
    steering_.setEnabled(settings.scene);
    markStale();
}

void PreviewPlayer::setAwake(bool awake)
{
    awake_ = awake;
    schedule();
}

void PreviewPlayer::markStale()
{
    stale_ = true;
    schedule();
}

void PreviewPlayer::schedule()
{
    if (!awake_ || !(stale_ || (settings_.playing && simulation())))
        timer_.stop();
    else if (!timer_.isActive())
        timer_.start();
}

const Simulation* PreviewPlayer::simulation() const
{
    return settings_.scene ? scene_.get() : sprite_.get();
}

void PreviewPlayer::tick()
{
    const bool edited = catchUp();
    const bool due = settings_.playing && simulation() && held_ < 0 && ++ticks_ >= settings_.slowness;
    if (due) {
        ticks_ = 0;
        const int frames = sprite() ? sprite()->framesPerMove() : document_.project().scenes.first().framesPerMove;
        if (playback_.nextFrame(*current(), frames, steering_.keys()))
            steering_.forgetTaps();
    }
    schedule();
    if (edited || due)
        emit ticked(edited);
}

void PreviewPlayer::stepOnce()
{
    catchUp();
    if (simulation())
        playback_.nextMove(*current(), steering_.keys());
    steering_.forgetTaps();
    emit ticked(true);
}

bool PreviewPlayer::catchUp()
{
    if (!std::exchange(stale_, false))
        return false;
    playback_.interrupt();
    settings_.scene ? updateScene() : updateSprite();
    worker_.want(sprite() ? sprite()->wanted() : std::nullopt);
    return true;
}

void PreviewPlayer::updateSprite()
{
    const Cursor& cursor = document_.cursor();
    const SpriteSimulation::Choice choice{cursor.sprite, cursor.animation, settings_.erasing};
    if (sprite_)
        sprite_->update(document_.project(), choice);
    else
        sprite_ = std::make_unique<SpriteSimulation>(document_.project(), choice);

    // While paused, the phase that the artist turns to, or draws on, is the one to see.
    const std::pair edited(document_.sprite().phases[cursor.phase], std::pair(cursor.phase, cursor.facing));
    if (std::exchange(edited_, edited) != edited && !settings_.playing)
        sprite_->pose(cursor.phase, cursor.facing);
}

void PreviewPlayer::updateScene()
{
    try {
        const Project project =
            withLoneSprite(document_.project(), document_.sprite().name, document_.cursor().animation);
        if (std::exchange(sceneProject_, project) == project)
            return;
        if (scene_)
            scene_->update(sceneProject_);
        else
            scene_ = simulateScene(sceneProject_);
    } catch (const Error& error) {
        scene_.reset();
        failure_ = error.message();
    }
}

void PreviewPlayer::grab(int actor)
{
    held_ = actor;
    dragged_ = false;
}

void PreviewPlayer::dragTo(QPoint position)
{
    const bool edited = catchUp();
    if (!simulation() || held_ < 0 || held_ >= simulation()->actors().size())
        return;
    try {
        current()->place(held_, position);
        dragged_ = true;
    } catch (const Error&) {
        // The shifted copies that this place needs do not fit in memory, so the actor stays at the last that did.
    }
    playback_.interrupt();
    emit ticked(edited);
}

void PreviewPlayer::drop()
{
    catchUp();
    const int index = std::exchange(held_, -1);
    Project project = document_.committed();
    if (!dragged_ || !settings_.scene || !scene_ || index < 0 || index >= project.scenes.first().actors.size())
        return;
    const QRect area = scene_->actors()[index].area;
    project.scenes.first().actors[index].x = area.x();
    project.scenes.first().actors[index].y = area.y();
    document_.commit(Tr::tr("Move actor"), {project, document_.cursor()});
}

} // namespace filma
