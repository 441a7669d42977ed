#include "app/preview/CostTable.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Messages.h"
#include "core/pipeline/simulation/StageCost.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace filma {
namespace {

void alignFigures(QTreeWidgetItem& row)
{
    for (const int column : {1, 2})
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

CostTable::CostTable()
    : rows_(named(new QTreeWidget, "costRows",
                  Tr::tr("What each sprite takes: the time of a move for its actors on the first screen, and memory")))
    , advice_(plainLabel())
{
    rows_->setHeaderLabels({Tr::tr("Sprite"), Tr::tr("Time"), Tr::tr("Memory")});
    alignFigures(*rows_->headerItem());
    rows_->setRootIsDecorated(false);
    rows_->setSelectionMode(QAbstractItemView::NoSelection);
    rows_->setMinimumHeight(5 * fontMetrics().lineSpacing());
    rows_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    advice_->setObjectName("costAdvice");
    advice_->setWordWrap(true);

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(rows_, 1);
    column->addWidget(advice_);
}

void CostTable::showCost(const StageCost& cost)
{
    rows_->clear();
    for (const CostShare& share : cost.shares) {
        const QString name =
            share.actors > 1 ? QString("%1 ×%2").arg(share.name, QString::number(share.actors)) : share.name;
        const QString time =
            share.microseconds > 0 ? Tr::tr("%L1 ms").arg(share.microseconds / 1000.0, 0, 'f', 1) : "–";
        alignFigures(*new QTreeWidgetItem(rows_, {name, time, memoryText(share.bytes)}));
    }
    advice_->setText(cost.advice.isEmpty() ? Tr::tr("Add actors to see what each costs.") : cost.advice.join('\n'));
}

} // namespace filma
