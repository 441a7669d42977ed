#pragma once

#include "app/widgets/BackgroundJob.h"
#include "core/pipeline/simulation/Simulation.h"

namespace filma {

/// Generates the routine that was last asked for, on another thread, once the asking has paused.
class RoutineWorker : public QObject {
    Q_OBJECT

public:
    /// Drops any other request; given none, just that.
    void want(const std::optional<RoutineRequest>& request)
    {
        if (request == request_ && job_.isPending())
            return;
        request_ = request;
        job_.cancel();
        if (request)
            job_.start([wanted = *request](Progress& progress) { return GeneratedRoutine::from(wanted, progress); },
                       [this](const GeneratedRoutine& routine) { emit generated(routine); }, 200);
    }

signals:
    void generated(const filma::GeneratedRoutine& routine);

private:
    std::optional<RoutineRequest> request_;
    BackgroundJob job_;
};

} // namespace filma
