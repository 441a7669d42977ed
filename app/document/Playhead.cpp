#include "app/document/Playhead.h"

#include "app/document/Document.h"
#include "core/model/Rhythm.h"

namespace filma {

Playhead::Playhead(const Document& document)
    : document_(document)
{
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playhead::advance);
    connect(&document, &Document::changed, this, [this] {
        if (document_.view().playing == timer_.isActive())
            return;
        if (document_.view().playing)
            return show(0);
        timer_.stop();
        emit moved();
    });
}

std::optional<int> Playhead::phase() const
{
    const Sprite& sprite = document_.sprite();
    const bool shown = document_.view().playing && !document_.isDrafting() && sprite.kind == SpriteKind::Figure
                       && phase_ < sprite.phases.size();
    return shown ? std::optional(phase_) : std::nullopt;
}

void Playhead::advance()
{
    show(step_ + 1);
}

void Playhead::show(int step)
{
    const QList<AnimationStep> steps =
        stepsInPlace(document_.sprite(), document_.cursor().animation, document_.work().scene().framesPerMove);
    step_ = step % int(steps.size());
    phase_ = steps[step_].phase;
    timer_.start(steps[step_].duration);
    emit moved();
}

} // namespace filma
