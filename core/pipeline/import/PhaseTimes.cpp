#include "core/pipeline/import/PhaseTimes.h"

#include "core/base/Limits.h"
#include "core/model/Rhythm.h"

#include <QSet>

namespace filma {

void keepTiming(Sprite& sprite, const Artwork& artwork, int perFrame)
{
    const int last = int(sprite.phases.size()) - 1;
    QSet<QString> names{QString()};
    int repeats = 1;
    for (Animation animation : artwork.animations) {
        animation.first *= perFrame;
        animation.last = qMin(last, (animation.last + 1) * perFrame - 1);
        for (const QString name = animation.name; names.contains(animation.name);)
            animation.name = (name + ' ' + QString::number(++repeats)).trimmed();
        names.insert(animation.name);
        if (animation.first <= last)
            sprite.animations.append(animation);
    }
    std::map<int, int> durations;
    for (int i = 0; i <= last; ++i) {
        const Artwork::Frame& frame = artwork.frames[i / perFrame];
        sprite.phases[i].link = frame.link ? (frame.link - 1) * perFrame + i % perFrame + 1 : 0;
        // The cells of a single frame are a sheet, whose one time says nothing about them.
        sprite.phases[i].duration = artwork.frames.size() > 1 ? qMin(frame.milliseconds, limits::kDuration) : 0;
        ++durations[frame.milliseconds];
    }
    const int usual = std::ranges::max_element(durations, {}, [](const auto& d) { return d.second; })->first;
    if (usual == 0 || artwork.frames.size() == 1)
        return;
    sprite.pace.pause = std::clamp((usual + kFrameMilliseconds / 2) / kFrameMilliseconds, 1, limits::kPause);
}

} // namespace filma
