#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace filma {

struct StageCost;

/// The time and the memory that each of a scene's sprites takes, and what would save most.
class CostTable : public QWidget {
public:
    CostTable();

    void showCost(const StageCost& cost);

private:
    QTreeWidget* rows_;
    QLabel* advice_;
};

} // namespace filma
