#include "app/timeline/Timeline.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/widgets/PixelView.h"
#include "core/edit/Phases.h"

#include <QFormLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWidgetAction>

namespace filma {
namespace {

/// A phase's thumbnail and number, with a chain if it is linked and a bar if it is in the animation that plays.
class PhasePainter : public QStyledItemDelegate {
public:
    static constexpr int kSide = 56;

    PhasePainter(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent)
        , document_(document)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {kSide, kSide + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Sprite& sprite = document_.sprite();
        const int phase = index.row();
        const bool chosen = option.state & QStyle::State_Selected;
        const bool current = phase == document_.cursor().phase;
        QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
        highlight.setAlpha(current ? 255 : 110);
        if (chosen)
            painter->fillRect(option.rect, highlight);

        const QRect box(option.rect.topLeft() + QPoint(4, 4), QSize(kSide - 8, kSide - 8));
        const Colouring colouring(document_.project(), document_.view().greenMonitor);
        paintThumbnail(*painter, box, colouring.image(sprite, document_.work().poseAt(phase)),
                       document_.machine().pixelShape, option.palette);

        const QRect caption = option.rect.adjusted(4, kSide - 3, -4, -3);
        painter->setPen(option.palette.color(QPalette::Active, current ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(caption, Qt::AlignCenter, QString::number(phase + 1));
        if (sprite.phases[phase].link != 0)
            icon("link").paint(painter, {caption.right() - 13, caption.center().y() - 6, 14, 14});
        const auto playing = std::ranges::find(sprite.animations, document_.cursor().animation, &Animation::name);
        if (playing != sprite.animations.end() && phase >= playing->first && phase <= playing->last)
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 3, 0, 0), QColor(255, 160, 0));
    }

private:
    const Document& document_;
};

} // namespace

Timeline::Timeline(Document& document, const Actions& actions, QWidget* parent)
    : DocumentPanel(document, parent)
    , strip_(new ReorderList([](int row, int role) {
        return role == Qt::AccessibleTextRole ? QVariant(Tr::tr("Phase %1").arg(row + 1)) : QVariant();
    }))
    , animation_(named(new QComboBox, "animation", Tr::tr("The animation that the preview plays")))
{
    strip_->setObjectName("phases");
    strip_->setAccessibleName(Tr::tr("Phases"));
    strip_->setFlow(QListView::LeftToRight);
    strip_->setSelectionMode(QListView::ExtendedSelection);
    strip_->setHorizontalScrollMode(QListView::ScrollPerPixel);
    strip_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    strip_->setItemDelegate(new PhasePainter(document, this));
    strip_->setFixedHeight(PhasePainter::kSide + fontMetrics().height() + 4
                           + strip_->horizontalScrollBar()->sizeHint().height());
    strip_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* id : {"phase.duplicate", "phase.duplicateLinked", "phase.link", "phase.unlink", "phase.reverse",
                           "animation.add", "phase.delete"})
        strip_->addAction(actions[id]);
    connect(strip_, &ReorderList::chosen, this, [&](int current, const QList<int>& selected) {
        Cursor cursor = document.cursor();
        cursor.phase = current;
        cursor.phases = selected;
        document.setCursor(cursor);
    });
    connect(strip_, &ReorderList::dragged, this,
            [&](int before) { document.apply(Tr::tr("Move phases"), movePhases, before); });

    shrinkable(animation_, 9);
    connect(animation_, &QComboBox::activated, this, [&](int index) {
        Cursor cursor = document.cursor();
        const Animation animation = document.sprite().animations.value(index - 1);
        cursor.animation = animation.name;
        document.setCursor(index > 0 ? cursor.atPhase(animation.first) : cursor);
    });

    QToolButton* drawLeft = actions.button("phase.drawLeft");
    drawLeft->setAutoRaise(false);
    QVBoxLayout* column = panelLayout(this);
    column->addLayout(rowOf({actions.button("phase.duplicate"), actions.button("phase.addBlank"),
                             actions.button("phase.delete"), onionButton(actions), nullptr, animation_,
                             actions.button("animation.add"), actions.button("animation.edit"), nullptr,
                             actions.button("phase.faceLeft"), actions.button("phase.faceRight"), drawLeft}));
    column->addWidget(strip_);
    column->addStretch();
    refresh();
}

QToolButton* Timeline::onionButton(const Actions& actions)
{
    auto* counts = new QWidget;
    auto* form = new QFormLayout(counts);
    const auto addCount = [&](const char* name, const QString& title, int ViewOptions::*option) {
        QSpinBox* count = spinBox(name, title, 0, 4, document().view().*option);
        connect(count, &QSpinBox::valueChanged, this, [=, this](int value) { document().set(option, value); });
        form->addRow(title, count);
    };
    addCount("onionBefore", Tr::tr("Phases before"), &ViewOptions::onionBefore);
    addCount("onionAfter", Tr::tr("Phases after"), &ViewOptions::onionAfter);

    auto* menu = new QMenu(this);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(counts);
    menu->addAction(holder);
    QToolButton* button = actions.button("view.onionSkin");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    return button;
}

void Timeline::refresh()
{
    const Sprite& sprite = document().sprite();
    const Cursor& cursor = document().cursor();
    strip_->showRows(int(sprite.phases.size()), cursor.phase, cursor.phases);

    if (sprite.animations != shown_.animations || animation_->count() == 0) {
        animation_->clear();
        animation_->addItem(Tr::tr("All phases"));
        for (const Animation& animation : sprite.animations)
            animation_->addItem(animation.name, animation.name);
    }
    animation_->setCurrentIndex(std::max(0, animation_->findData(cursor.animation)));

    // A stroke changes one thumbnail, so only the phases that differ are painted again.
    const Colouring colours(document().project(), document().view().greenMonitor);
    if (colours != shownColours_ || sprite.layers != shown_.layers || sprite.animations != shown_.animations
        || std::tie(cursor.phase, cursor.facing, cursor.animation)
               != std::tie(shownCursor_.phase, shownCursor_.facing, shownCursor_.animation)) {
        strip_->viewport()->update();
    } else {
        const int first = std::max(0, strip_->indexAt({1, 1}).row());
        const int end = std::min<int>(sprite.phases.size(), first + strip_->width() / PhasePainter::kSide + 2);
        for (int phase = first; phase < end; ++phase)
            if (sprite.phases[phase] != shown_.phases.value(phase))
                strip_->updateRow(phase);
    }
    shown_ = sprite;
    shownCursor_ = cursor;
    shownColours_ = colours;
}

} // namespace filma
