#include "app/dialogs/ShortcutsDialog.h"

#include "app/widgets/Controls.h"
#include "app/widgets/Messages.h"
#include "core/base/Tr.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace filma {

void editShortcuts(Actions& actions, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Keyboard shortcuts"));
    auto* filter = named(new QLineEdit, "filter", Tr::tr("Search"));
    filter->setPlaceholderText(Tr::tr("Search"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    list->setRootIsDecorated(false);
    list->header()->resizeSection(0, 300);
    for (const QAction* action : actions.all())
        list->addTopLevelItem(new QTreeWidgetItem(QStringList{titleOf(action)}));
    auto* keys = named(new QKeySequenceEdit, "keys", Tr::tr("Click here, and press the new keys"));
    auto* none = new QPushButton(Tr::tr("No keys"));
    QLabel* note = plainLabel(keys->accessibleName());
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);

    const auto current = [&] { return actions.all().value(list->indexOfTopLevelItem(list->currentItem())); };
    const auto refresh = [&] {
        for (int row = 0; const QAction* action : actions.all()) {
            QTreeWidgetItem* item = list->topLevelItem(row++);
            item->setText(1, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
            item->setHidden(!(item->text(0) + ' ' + item->text(1)).contains(filter->text(), Qt::CaseInsensitive));
        }
        const QSignalBlocker quiet(keys);
        keys->setKeySequence(current() ? current()->shortcut() : QKeySequence());
    };
    const auto assign = [&](const QKeySequence& sequence) {
        if (!current())
            return;
        note->setText(keys->accessibleName());
        for (const QAction* other : actions.all())
            if (other != current() && other->shortcuts().contains(sequence))
                note->setText(Tr::tr("These keys were taken from “%1”.").arg(titleOf(other)));
        actions.setShortcut(current(), sequence);
        refresh();
    };
    QObject::connect(filter, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(list, &QTreeWidget::currentItemChanged, &dialog, refresh);
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, &dialog, [&] {
        if (current() && keys->keySequence() != current()->shortcut())
            assign(keys->keySequence());
    });
    QObject::connect(none, &QPushButton::clicked, &dialog, [&] { assign({}); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &dialog, [&] {
        actions.resetShortcuts();
        refresh();
    });
    list->setCurrentItem(list->topLevelItem(0));

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(filter);
    column->addWidget(list);
    column->addLayout(rowOf({keys, none}, 6));
    column->addWidget(note);
    column->addWidget(buttons);
    none->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resizeWithinScreen(dialog, {520, 560});
    dialog.exec();
}

} // namespace filma
