#pragma once

#include "core/pipeline/simulation/Simulation.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QProgressBar;

namespace filma {

/// What the moving picture costs the machine in time and in memory, as bars and in words.
class CostMeter : public QWidget {
public:
    /// In a `narrow` panel, each bar has a line of its own under its figure.
    explicit CostMeter(bool narrow);

    /// `microseconds` is the time of a move. With 0 there are no figures, and just the remark.
    void showCost(const Simulation& simulation, int microseconds, int bytes, const QString& remark);
    void showRemark(const QString& remark);

private:
    struct Gauge {
        QProgressBar* bar;
        QLabel* figure;

        void show(int percent, const QString& text, const QString& tip) const;
    };

    static Gauge addGauge(QGridLayout& grid, const QString& name, const QString& title, bool narrow);

    Gauge time_{};
    Gauge memory_{};
    QLabel* words_;
};

} // namespace filma
