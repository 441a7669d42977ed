#include "app/dialogs/FormRows.h"

#include "app/widgets/Controls.h"
#include "core/base/Tr.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace filma {

QLineEdit* addNameRow(QFormLayout* form, const QString& name)
{
    auto* field = named(new QLineEdit(name), "name", Tr::tr("Name"));
    field->selectAll();
    form->addRow(Tr::tr("&Name"), field);
    return field;
}

QString nameOr(const QLineEdit* field, const QString& usual)
{
    return field->text().simplified().isEmpty() ? usual : field->text().simplified();
}

std::function<Qt::Alignment()> addAnchorRow(QFormLayout* form, const QString& title, Qt::Alignment usual)
{
    const QStringList places =
        Tr::tr("Top left,Top,Top right,Left,Centre,Right,Bottom left,Bottom,Bottom right").split(',');
    auto* anchors = new QButtonGroup(form);
    auto* grid = new QGridLayout;
    for (int i = 0; i < 9; ++i) {
        const Qt::Alignment anchor = std::array{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight}[i % 3]
                                     | std::array{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom}[i / 3];
        auto* button = named(new QRadioButton, "anchor", places.value(i));
        button->setChecked(anchor == usual);
        anchors->addButton(button, int(anchor));
        grid->addWidget(button, i / 3, i % 3);
    }
    grid->setColumnStretch(3, 1);
    form->addRow(title, grid);
    return [anchors] { return Qt::Alignment(anchors->checkedId()); };
}

} // namespace filma
