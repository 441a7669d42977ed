#include "app/widgets/BackgroundJob.h"

namespace filma {

BackgroundJob::BackgroundJob()
{
    delay_.setSingleShot(true);
    delay_.callOnTimeout([this] { runWaiting(); });
    QObject::connect(&watcher_, &QFutureWatcherBase::finished, [this] {
        if (std::exchange(progress_, nullptr))
            watcher_.result()();
        else if (waiting_ && !delay_.isActive())
            runWaiting();
    });
}

void BackgroundJob::cancel()
{
    delay_.stop();
    waiting_ = nullptr;
    if (const auto progress = std::exchange(progress_, nullptr))
        progress->cancel();
}

void BackgroundJob::runWaiting()
{
    // A cancelled job ends first, so that jobs never pile up.
    if (!watcher_.future().isFinished())
        return;
    progress_ = std::make_shared<Progress>();
    watcher_.setFuture(inBackground([job = std::exchange(waiting_, nullptr), on = progress_] { return job(*on); }));
}

} // namespace filma
