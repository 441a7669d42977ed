#pragma once

#include "app/widgets/BackgroundJob.h"
#include "app/widgets/DocumentPanel.h"
#include "core/pipeline/simulation/RoutineFigures.h"

#include <QButtonGroup>

class QGridLayout;

namespace filma {

/// Each drawing routine's microseconds and bytes for the current sprite, side by side. A click chooses one.
class RoutinePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit RoutinePanel(Document& document, QWidget* parent = nullptr);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// What the figures depend on.
    struct Subject {
        MachineId machine = kUsualMachine;
        Sprite sprite;

        bool operator==(const Subject&) const = default;
    };

    void addColumn(QGridLayout& grid, Routine routine, const QString& title, const QString& explanation);
    void refresh() override;
    void measure(const QList<int>& ids, int delay);
    void showFigures(const RoutineFigures& figures);
    void showChoice();
    void showNote();

    QButtonGroup choices_;
    QLabel* note_;
    std::optional<Subject> subject_; ///< Of the figures that are shown or on their way.
    BackgroundJob job_;
};

} // namespace filma
