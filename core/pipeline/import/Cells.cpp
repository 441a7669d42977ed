#include "core/pipeline/import/Cells.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Sizes.h"

#include <numeric>

namespace filma {
namespace {

/// The same for pixels that look the same.
QRgb lookAt(const QImage& picture, int x, int y)
{
    const Byte* line = picture.scanLine(y);
    if (picture.depth() == 8)
        return line[x];
    const QRgb rgb = reinterpret_cast<const QRgb*>(line)[x];
    return qAlpha(rgb) ? rgb : 0;
}

/// The cells across and down that a graphic and its mask take.
QSize cellGroup(const Sheet& sheet)
{
    return {sheet.maskBeside == MaskBeside::Right ? 2 : 1, sheet.maskBeside == MaskBeside::Below ? 2 : 1};
}

} // namespace

QSize wholeCell(QSize picture, const Sheet& sheet)
{
    const QSize room = picture - 2 * sheet.margin + sheet.spacing;
    const QSize group = cellGroup(sheet);
    return overEach(room, group) - sheet.spacing;
}

CellGrid::CellGrid(QSize picture, const Sheet& sheet)
    : sheet_(sheet)
    , cell_(sheet.cell.isValid() ? sheet.cell : wholeCell(picture, sheet))
{
    if (!cell_.isEmpty() && fitsIn(cell_, picture)) {
        const QSize room = picture - sheet.margin + sheet.spacing;
        const QSize step = cell_ + sheet.spacing;
        columns_ = room.width() / step.width() / cellGroup(sheet).width();
        rows_ = room.height() / step.height() / cellGroup(sheet).height();
    }
    if (columns_ < 1 || rows_ < 1)
        throw Error(Tr::tr("no whole cell fits in the picture, which is %1×%2; check the cell (--cell) and the margin "
                           "(--margin)")
                        .arg(picture.width())
                        .arg(picture.height()));
}

Cell CellGrid::at(int index) const
{
    const QSize group = cellGroup(sheet_);
    const QSize step = cell_ + sheet_.spacing;
    const QPoint corner(sheet_.margin.width() + index % columns_ * group.width() * step.width(),
                        sheet_.margin.height() + index / columns_ * group.height() * step.height());
    Cell cell{{corner, cell_}};
    if (sheet_.maskBeside != MaskBeside::None)
        cell.mask = cell.graphic.translated((group.width() - 1) * step.width(), (group.height() - 1) * step.height());
    return cell;
}

QList<Cell> cellsOf(QSize picture, const Sheet& sheet, int most)
{
    const CellGrid grid(picture, sheet);
    const QSize cell = grid.cell();
    if (!isMultipleOf(cell, sheet.scale))
        throw Error(Tr::tr("a cell of %1×%2 is not made of whole %3×%4 pixels; check the cell (--cell) and the scale "
                           "(--scale)")
                        .arg(cell.width())
                        .arg(cell.height())
                        .arg(sheet.scale.width())
                        .arg(sheet.scale.height()));
    const int all = sheet.taken.isEmpty() ? grid.count() : int(sheet.taken.size());
    const int count = most > 0 ? qMin(most, all) : all;
    const QSize size = overEach(cell, sheet.scale);
    if (!sheet.cell.isValid() && qMax(size.width(), size.height()) > limits::kSpriteSide)
        throw Error(Tr::tr("a sprite cannot be over %1 pixels a side; cut the picture into cells (--cell)")
                        .arg(limits::kSpriteSide));
    checkSpriteLimits(size, count);

    QList<Cell> cells(count);
    for (int i = 0; i < count; ++i)
        cells[i] = grid.at(sheet.taken.value(i, i));
    return cells;
}

std::optional<QPoint> pixelPastCells(const QImage& picture, const Sheet& sheet, const QList<Cell>& cells)
{
    const QSize gutter = sheet.margin.expandedTo(sheet.spacing);
    const QRect last = cells.last().graphic | cells.last().mask;
    const QPoint end = last.bottomRight() + QPoint(gutter.width() + 1, gutter.height() + 1);
    const QRgb blank = lookAt(picture, picture.width() - 1, picture.height() - 1);
    for (int y = 0; y < picture.height(); ++y)
        for (int x = y < end.y() ? end.x() : 0; x < picture.width(); ++x)
            if (lookAt(picture, x, y) != blank || (blank != lookAt(picture, 0, 0) && qAlpha(picture.pixel(x, y))))
                return QPoint(x, y);
    return std::nullopt;
}

QSize blockSizeOf(const QImage& picture)
{
    QSize block = picture.size();
    for (int y = 0; y < picture.height() && block.width() > 1; ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (x > 0 && lookAt(picture, x, y) != lookAt(picture, x - 1, y))
                block.setWidth(std::gcd(block.width(), x));
            if (y > 0 && block.height() > 1 && lookAt(picture, x, y) != lookAt(picture, x, y - 1))
                block.setHeight(std::gcd(block.height(), y));
        }
    }
    return block.width() > 1 ? block : QSize(1, 1);
}

QList<QRgb> coloursShownBy(const QImage& picture)
{
    constexpr int most = 256;
    const QSize block = blockSizeOf(picture);
    const bool swatches = picture.width() / block.width() * (picture.height() / block.height()) <= most / 4;
    if (!swatches && picture.colorCount() > 0)
        return picture.colorTable();
    QList<QRgb> colours;
    for (int y = 0; y < picture.height(); y += block.height())
        for (int x = 0; x < picture.width() && colours.size() < most; x += block.width())
            if (const QRgb rgb = picture.pixel(x, y); swatches || !colours.contains(rgb))
                colours.append(rgb);
    return colours;
}

} // namespace filma
