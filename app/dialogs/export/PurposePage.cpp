#include "app/dialogs/export/PurposePage.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/widgets/Messages.h"
#include "core/base/Tr.h"

#include <QPushButton>

namespace filma {
namespace {

/// A button with an icon, a title and a sentence that wraps.
class PurposeCard : public QPushButton {
public:
    explicit PurposeCard(const Purpose& purpose)
    {
        setObjectName("purpose." + purpose.key);
        setAccessibleName(purpose.title);
        setAccessibleDescription(purpose.help);
        setAutoDefault(false); // The default button's colour would not suit its labels.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setMaximumHeight(8 * fontMetrics().height());
        auto* picture = new QLabel;
        picture->setPixmap(filma::icon(purpose.icon).pixmap(QSize(36, 36), devicePixelRatio()));
        QLabel* title = plainLabel(purpose.title);
        title->setStyleSheet("font-weight: bold");
        QLabel* help = plainLabel(purpose.help);
        help->setWordWrap(true);
        auto* words = new QVBoxLayout;
        words->setSpacing(2);
        words->addStretch();
        words->addWidget(title);
        words->addWidget(help);
        words->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(14, 4, 10, 4);
        row->setSpacing(14);
        row->addWidget(picture);
        row->addLayout(words, 1);
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 5 * fontMetrics().height()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click() : QPushButton::keyPressEvent(event);
    }
};

} // namespace

PurposePage::PurposePage(const Project& project, const std::function<void(const Purpose&)>& choose)
{
    constexpr int kColumns = 3;
    QLabel* question = plainLabel(Tr::tr("What are you making?"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    question->setFont(large);
    question->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 8, 8, 8);
    grid->setSpacing(10);
    grid->addWidget(question, 0, 0, 1, kColumns);
    int place = kColumns;
    for (const Purpose& purpose : purposesFor(project.machine())) {
        if (recipesFor(purpose, project, {}, {}).isEmpty())
            continue;
        auto* card = new PurposeCard(purpose);
        connect(card, &QPushButton::clicked, this, [choose, purpose] { choose(purpose); });
        grid->addWidget(card, place / kColumns, place % kColumns);
        grid->setColumnStretch(place++ % kColumns, 1);
    }
    setFocusProxy(findChild<QPushButton*>());
}

} // namespace filma
