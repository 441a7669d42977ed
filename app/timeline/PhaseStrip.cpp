#include "app/timeline/PhaseStrip.h"

#include "app/widgets/PixelView.h"
#include "core/edit/Phases.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace filma {
namespace {

class PhasePainter : public QStyledItemDelegate {
public:
    static constexpr int kThumbnail = 50;

    PhasePainter(const Document& document, QObject* parent)
        : QStyledItemDelegate(parent)
        , document_(document)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {PhaseStrip::kColumn, kThumbnail + 6 + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Sprite& sprite = document_.sprite();
        const int phase = index.row();
        const bool current = phase == document_.cursor().phase;
        QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
        highlight.setAlpha(current ? 255 : 110);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, highlight);

        const QRect box(option.rect.topLeft() + QPoint(4, 4), QSize(kThumbnail, kThumbnail));
        paintThumbnail(*painter, box, document_.colouring().image(sprite, document_.work().poseAt(phase)),
                       document_.machine().pixelShape, option.palette);

        const QRect caption = option.rect.adjusted(5, kThumbnail + 4, -5, 0);
        const int duration = sprite.phases[phase].duration;
        painter->save();
        painter->setPen(option.palette.color(QPalette::Active, current ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(caption, duration > 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter,
                          QString::number(phase + 1));
        if (duration > 0) {
            QFont small = option.font;
            small.setPointSizeF(small.pointSizeF() * 0.75);
            painter->setFont(small);
            painter->setOpacity(0.75);
            painter->drawText(caption, Qt::AlignRight | Qt::AlignVCenter, QString::number(duration));
        }
        painter->restore();
    }

private:
    const Document& document_;
};

QVariant phaseData(const Document& document, int phase, int role)
{
    if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
        return {};
    const int duration = document.sprite().phases.value(phase).duration;
    return duration > 0 ? Tr::tr("Phase %1, %2 ms").arg(phase + 1).arg(duration) : Tr::tr("Phase %1").arg(phase + 1);
}

} // namespace

PhaseStrip::PhaseStrip(Document& document)
    : ReorderList([&document](int row, int role) { return phaseData(document, row, role); })
    , document_(document)
{
    setObjectName("phases");
    setAccessibleName(Tr::tr("Phases"));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new PhasePainter(document, this));
    setFixedHeight(PhasePainter::kThumbnail + 6 + fontMetrics().height());
    connect(this, &ReorderList::chosen, this, [this](int current, const QList<int>& selected) {
        Cursor cursor = document_.cursor();
        cursor.phase = current;
        cursor.phases = selected;
        document_.setCursor(cursor);
    });
    connect(this, &ReorderList::dragged, this,
            [this](int before) { document_.apply(Tr::tr("Move phases"), movePhases, before); });
    connect(&document, &Document::changed, this, &PhaseStrip::refresh);
    refresh();
}

int PhaseStrip::phaseAt(int x) const
{
    return qBound(0, (x + horizontalOffset()) / kColumn, int(document_.sprite().phases.size()) - 1);
}

void PhaseStrip::refresh()
{
    const Sprite& sprite = document_.sprite();
    const Cursor& cursor = document_.cursor();
    showRows(int(sprite.phases.size()), cursor.phase, cursor.phases);

    // A stroke changes one thumbnail, so only the phases that differ are painted again.
    const Colouring colours = document_.colouring();
    if (colours != shownColours_ || sprite.layers != shown_.layers || cursor.phase != shownCursor_.phase
        || cursor.facing != shownCursor_.facing) {
        viewport()->update();
    } else {
        for (int phase = phaseAt(0); phase <= phaseAt(width()); ++phase)
            if (sprite.phases[phase] != shown_.phases.value(phase))
                updateRow(phase);
    }
    shown_ = sprite;
    shownCursor_ = cursor;
    shownColours_ = colours;
}

} // namespace filma
