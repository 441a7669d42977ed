#include "app/preview/CostMeter.h"

#include "app/widgets/Messages.h"
#include "core/base/Tr.h"
#include "core/machine/Machine.h"
#include "core/pipeline/simulation/Playback.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace filma {
namespace {

/// Empty if the machine keeps up.
QString slowdownOf(int microseconds, int framesPerMove)
{
    const int frames = framesBetweenMoves(framesPerMove, microseconds);
    return frames > framesPerMove ? Tr::tr("This slows the game to %L1 a second.").arg(50.0 / frames, 0, 'g', 3)
                                  : QString();
}

} // namespace

CostMeter::CostMeter(QWidget* parent)
    : QWidget(parent)
    , bar_(new QProgressBar)
    , words_(plainLabel())
{
    bar_->setObjectName("previewCost");
    bar_->setAccessibleName(Tr::tr("Time taken by a move"));
    bar_->setToolTip(Tr::tr("The time that the machine's Z80 takes over a move. A frame is 19968 µs."));
    bar_->setAlignment(Qt::AlignCenter);
    words_->setObjectName("previewRemark");
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    words_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2); // So that the picture keeps its size.

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar_);
    layout->addWidget(words_);
}

void CostMeter::showSprite(int microseconds, int framesPerMove, int demoFrames, const QString& remark)
{
    if (microseconds == 0) {
        display(0, {}, {}, remark);
        return;
    }
    const int percent = qRound(100.0 * microseconds / kFrameMicroseconds);
    const int fitting = kFrameMicroseconds / microseconds;
    QString verdict = fitting > 1    ? Tr::tr("%1 such sprites fit in a frame.").arg(fitting)
                      : fitting == 1 ? Tr::tr("One such sprite fits in a frame.")
                                     : slowdownOf(microseconds, framesPerMove);
    if (demoFrames > framesBetweenMoves(framesPerMove, microseconds))
        verdict = Tr::tr("The demo slows it to %L1 moves a second.").arg(50.0 / demoFrames, 0, 'g', 3);
    display(percent, Tr::tr("%1 µs a move, %2% of a frame").arg(microseconds).arg(percent), verdict, remark);
}

void CostMeter::showScene(int microseconds, int framesPerMove, const QString& remark)
{
    const int percent = qRound(100.0 * microseconds / (framesPerMove * kFrameMicroseconds));
    display(percent, microseconds ? Tr::tr("%1 µs, %2% of the frame budget").arg(microseconds).arg(percent) : QString(),
            slowdownOf(microseconds, framesPerMove), remark);
}

void CostMeter::showRemark(const QString& remark)
{
    bar_->hide();
    words_->setText(remark);
}

void CostMeter::display(int percent, const QString& figures, const QString& verdict, const QString& remark)
{
    bar_->show();
    bar_->setFormat(figures);
    bar_->setValue(std::min(percent, 100));
    words_->setText(QString(verdict + "\n" + remark).trimmed());
}

} // namespace filma
