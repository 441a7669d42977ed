#include "app/canvas/MarkerOptions.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "core/base/Limits.h"
#include "core/edit/Markers.h"

#include <QLineEdit>
#include <QMenu>

namespace filma {

MarkerOptions::MarkerOptions(Document& document, const Actions& actions, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , marker_(narrowChoice("marker", Tr::tr("The origin or a box. Type to rename a box"), 5))
    , numbers_{spinBox("markerX", Tr::tr("Pixels from the left"), limits::kMarkerLeast, limits::kMarkerMost, 0),
               spinBox("markerY", Tr::tr("Lines from the top"), limits::kMarkerLeast, limits::kMarkerMost, 0),
               spinBox("markerWidth", Tr::tr("Width"), 1, limits::kMarkerMost, 1),
               spinBox("markerHeight", Tr::tr("Height"), 1, limits::kMarkerMost, 1)}
{
    marker_->setEditable(true);
    marker_->lineEdit()->setAccessibleName(marker_->accessibleName());
    marker_->setInsertPolicy(QComboBox::NoInsert);
    marker_->setCompleter(nullptr);
    // The list would otherwise choose the box that has the typed name.
    disconnect(marker_->lineEdit(), &QLineEdit::editingFinished, marker_, nullptr);
    connect(marker_->lineEdit(), &QLineEdit::editingFinished, this, &MarkerOptions::rename);
    connect(marker_, &QComboBox::activated, this, [this](int index) {
        Cursor cursor = document_.cursor();
        cursor.box = marker_->itemData(index).toString();
        document_.setCursor(cursor);
    });
    const QStringList prefixes{"x ", "y ", "↔ ", "↕ "};
    for (int index = 0; QSpinBox * number : numbers_) {
        number->setPrefix(prefixes[index++]);
        number->setKeyboardTracking(false);
        number->setFixedWidth(fontMetrics().horizontalAdvance("↔ 000") + 24);
        connect(number, &QSpinBox::valueChanged, this, &MarkerOptions::place);
    }

    auto* copy = named(new QToolButton, "copyMarker", Tr::tr("Copy to other phases"));
    copy->setIcon(icon("duplicate"));
    copy->setAutoRaise(true);
    copy->setPopupMode(QToolButton::InstantPopup);
    copy->setMenu(new QMenu(copy));
    copy->menu()->addActions({actions["marker.copyToAnimation"], actions["marker.copyToAll"]});
    forOrigin_ = {actions.button("marker.feet"), actions.button("marker.centre"), actions.button("marker.corner")};
    forBox_ = {numbers_[2], numbers_[3], actions.button("marker.fit"), actions.button("marker.remove")};
    setLayout(rowOf(QList<QWidget*>{marker_, numbers_[0], numbers_[1]} + forOrigin_ + forBox_
                    + QList<QWidget*>{copy, actions.button("marker.add")}));
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void MarkerOptions::refresh()
{
    const Pose pose = document_.pose();
    const Box* chosen = chosenBox(pose, document_.cursor());
    marker_->clear();
    marker_->addItem(Tr::tr("Origin"));
    for (const Box& box : pose.boxes)
        marker_->addItem(box.name, box.name);
    marker_->setCurrentIndex(chosen ? marker_->findData(chosen->name) : 0);
    marker_->lineEdit()->setReadOnly(!chosen);
    marker_->lineEdit()->setCursorPosition(0);

    const QRect area = chosenMarkerArea(document_.work());
    for (int index = 0; const int value : {area.x(), area.y(), area.width(), area.height()})
        showValue(numbers_[index++], value);
    for (QWidget* control : std::as_const(forOrigin_))
        control->setVisible(!chosen);
    for (QWidget* control : std::as_const(forBox_))
        control->setVisible(chosen);
}

void MarkerOptions::rename()
{
    if (!marker_->lineEdit()->isModified())
        return;
    document_.apply(Tr::tr("Rename the box"), renameBox, marker_->currentText());
    refresh();
}

void MarkerOptions::place()
{
    const QRect area(numbers_[0]->value(), numbers_[1]->value(), numbers_[2]->value(), numbers_[3]->value());
    document_.apply(infoOf(Tool::Markers).title, placeMarker, area);
    refresh();
}

} // namespace filma
