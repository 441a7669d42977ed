#pragma once

#include "core/base/Progress.h"
#include "core/base/Threads.h"

#include <QFutureWatcher>
#include <QTimer>

namespace filma {

/// Work on another thread, of which only the newest counts. Starting a job cancels the one before it.
class BackgroundJob {
public:
    BackgroundJob();
    ~BackgroundJob() { cancel(); }

    /// After `delay` milliseconds, calls `work(Progress&)` on another thread, and then `use(result)` on this one.
    /// `work` may outlive this object, so it must hold copies of all that it needs.
    template <class Work, class Use>
    void start(Work work, Use use, int delay = 0)
    {
        cancel();
        waiting_ = [=](Progress& progress) { return [=, result = work(progress)] { use(result); }; };
        delay_.start(delay);
    }

    void cancel();

    /// Whether a result is still to come.
    [[nodiscard]] bool isPending() const { return waiting_ || progress_; }
    [[nodiscard]] int percent() const { return progress_ ? progress_->percent() : 0; }

private:
    using Delivery = std::function<void()>;

    void runWaiting();

    std::function<Delivery(Progress&)> waiting_;
    std::shared_ptr<Progress> progress_; ///< Of the running job; null once it has been cancelled.
    QTimer delay_;
    QFutureWatcher<Delivery> watcher_;
};

} // namespace filma
