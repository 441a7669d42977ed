#include "core/pipeline/simulation/Recording.h"

#include "core/base/Error.h"
#include "core/formats/Gif.h"
#include "core/formats/pictures/Png.h"
#include "core/model/Alignment.h"
#include "core/model/Rhythm.h"
#include "core/pipeline/simulation/Simulation.h"
#include "core/pipeline/simulation/StageCost.h"
#include "core/render/Colouring.h"
#include "core/render/ScenePainter.h"

namespace filma {
namespace {

QImage withPixelShape(const Machine& machine, const QImage& image)
{
    const QSize shape = machine.pixelShape;
    if (shape == QSize(1, 1))
        return image;
    QImage result(image.width() * shape.width(), image.height() * shape.height(), QImage::Format_Indexed8);
    result.setColorTable(image.colorTable());
    for (int y = 0; y < result.height(); ++y) {
        const uchar* from = image.constScanLine(y / shape.height());
        uchar* to = result.scanLine(y);
        for (int x = 0, width = result.width(); x < width; ++x)
            to[x] = from[x >> (shape.width() - 1)]; // Pixels are one or two wide.
    }
    return result;
}

QImage scenePicture(const Stage& stage, const Screen& screen, int frame)
{
    const bool flashed = frame * stage.framesPerMove() / Attribute::kFlashFrames % 2 != 0;
    return withPixelShape(stage.machine(), imageOf(screen, stage.inks(), flashed));
}

/// The frames that a move takes in the preview, which are more than the game's if the Z80 cannot keep up.
int framesOnTheMachine(const Stage& stage, Keys keys, Progress& progress)
{
    if (runtimeKindOf(stage) != RuntimeKind::Player)
        return Simulation::completed(stage, progress).framesPerMove();
    try {
        return playerFrames(stage, keys);
    } catch (const Error&) {
        return stage.framesPerMove(); // A scene that is too large for the machine still has a picture.
    }
}

/// With its timed animations as the demo plays them.
Stage onTheMachine(const Stage& stage, Progress& progress = Progress::unwatched())
{
    return stage.isTimed() ? stage.taking(framesOnTheMachine(stage, {}, progress)) : stage;
}

Screen screenAtFrame(const Stage& stage, int frame, Keys keys)
{
    ScenePainter painter(onTheMachine(stage));
    SceneState state = stage.start();
    while (state.frame < frame)
        painter.stage().advance(state, keys);
    return painter.paint(state);
}

/// An indexed picture whose first colour is clear.
QImage portraitOf(const Project& project, const Cutout& cutout)
{
    const Colouring colouring(project);
    QList<QRgb> colours{qRgba(0, 0, 0, 0)};
    for (int number = 0; number < colourCount(project.machine()); ++number)
        colours.append(colouring.colour(number));
    return colouring.image(poseOf(cutout).cels.first(), cutout.attributes)
        .convertToFormat(QImage::Format_Indexed8, colours);
}

} // namespace

Bytes sceneGif(const Stage& stage, int frames, Progress& progress, Keys keys)
{
    ScenePainter painter(onTheMachine(stage, progress));
    SceneState state = stage.start();
    return encodeGif(
        QList<int>(frames > 0 ? frames : kUsualFrames, framesOnTheMachine(stage, keys, progress) * kFrameMilliseconds),
        [&](int frame) {
            if (frame > 0)
                painter.stage().advance(state, keys);
            return scenePicture(stage, painter.paint(state), frame);
        },
        true, progress);
}

Bytes scenePng(const Stage& stage, int frame, Keys keys)
{
    return encodePng(scenePicture(stage, screenAtFrame(stage, frame, keys), frame));
}

Bytes sceneScr(const Stage& stage, int frame, Keys keys)
{
    return screenAtFrame(stage, frame, keys).bytes;
}

QString sceneTrace(const Stage& stage, int last, Keys keys)
{
    QByteArray csv = "frame,actor,x,y,facing,phase\n";
    const Stage timed = onTheMachine(stage);
    for (SceneState state = timed.start(); state.frame <= last; timed.advance(state, keys)) {
        const QList<ShownActor> actors = timed.shown(state);
        for (int i = 0; i < actors.size(); ++i) {
            const ShownActor& actor = actors[i];
            if (!actor.visible)
                continue;
            for (const int number : {state.frame, i, actor.place.x(), actor.place.y()})
                csv.append(QByteArray::number(number)).append(',');
            csv.append(actor.facing == Facing::Right ? "right," : "left,");
            csv.append(QByteArray::number(actor.phase)).append('\n');
        }
    }
    return QString::fromLatin1(csv);
}

Bytes animationGif(const Project& project, const QString& sprite, const QString& animation, Progress& progress)
{
    const Sprite chosen = aligned(project.spriteNamed(sprite)).sprite;
    checkAnimation(chosen, animation);
    const QList<int> sequence = chosen.sequence(animation);
    QList<int> milliseconds;
    for (const AnimationStep& step : stepsInPlace(chosen, animation, project.scenes.first().framesPerMove))
        milliseconds.append(step.duration);
    return encodeGif(
        milliseconds,
        [&](int step) {
            const Cutout cutout = cutOut(chosen, chosen.phases[sequence[step]].right);
            return withPixelShape(project.machine(), portraitOf(project, cutout));
        },
        Rhythm::of(chosen, animation, chosen.pace).loops, progress);
}

} // namespace filma
