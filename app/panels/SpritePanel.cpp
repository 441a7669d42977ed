#include "app/panels/SpritePanel.h"

#include "app/widgets/Controls.h"
#include "app/widgets/PixelView.h"
#include "core/edit/Sprites.h"
#include "core/render/Colouring.h"

namespace filma {

SpritePanel::SpritePanel(Document& document, const Actions& actions, QWidget* parent)
    : DocumentPanel(document, parent)
    , list_(new ReorderList([this](int row, int role) { return rowData(row, role); },
                            [&](int row, const QVariant& name, int) {
                                if (row == document.cursor().sprite)
                                    document.apply(Tr::tr("Rename sprite"), renameSprite, name.toString());
                            },
                            Qt::ItemIsEditable))
{
    list_->setObjectName("sprites");
    list_->setAccessibleName(Tr::tr("Sprites"));
    list_->setMinimumHeight(36);
    list_->setIconSize({32, 32});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &ReorderList::chosen, this,
            [&](int row) { document.setCursor(document.cursor().onSprite(document.project(), row)); });
    connect(list_, &ReorderList::carried, this, &SpritePanel::carried);
    connect(list_, &ReorderList::dragged, this, [&](int before) {
        document.apply(Tr::tr("Move sprite"), moveSprite, before - (before > document.cursor().sprite));
    });

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(list_);
    column->addLayout(rowOf({actions.button("sprite.add"), actions.button("sprite.duplicate"),
                             actions.button("sprite.resize"), nullptr, actions.button("sprite.delete")}));
}

QVariant SpritePanel::rowData(int row, int role) const
{
    const Project& project = document().committed();
    if (row >= project.sprites.size())
        return {};
    const Sprite& sprite = project.sprites[row];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return sprite.name;
    if (role != Qt::DecorationRole)
        return {};
    return thumbnail(document().colouring().image(sprite, sprite.phases.first().right), project.machine().pixelShape,
                     *list_);
}

void SpritePanel::refresh()
{
    const int current = document().cursor().sprite;
    list_->showRows(int(document().project().sprites.size()), current, {current});
    list_->viewport()->update();
}

} // namespace filma
