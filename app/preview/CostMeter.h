#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace filma {

/// What a move costs the machine, as a bar and in words.
class CostMeter : public QWidget {
public:
    explicit CostMeter(QWidget* parent = nullptr);

    /// With 0 microseconds there are no figures, and just the remark.
    void showSprite(int microseconds, int framesPerMove, int demoFrames, const QString& remark);
    void showScene(int microseconds, int framesPerMove, const QString& remark);
    void showRemark(const QString& remark);

private:
    void display(int percent, const QString& figures, const QString& verdict, const QString& remark);

    QProgressBar* bar_;
    QLabel* words_;
};

} // namespace filma
