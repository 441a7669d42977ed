#include "core/pipeline/import/Cells.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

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
    return QSize(room.width() / group.width(), room.height() / group.height()) - sheet.spacing;
}

QList<Cell> cellsOf(QSize picture, const Sheet& sheet, int most)
{
    const QSize group = cellGroup(sheet);
    const QSize room = picture - sheet.margin + sheet.spacing;
    const QSize cell = sheet.cell.isValid() ? sheet.cell : wholeCell(picture, sheet);
    const QSize step = cell.boundedTo(picture) + sheet.spacing;
    const bool fits = !cell.isEmpty() && cell == cell.boundedTo(picture);
    const int columns = fits ? room.width() / step.width() / group.width() : 0;
    const int rows = fits ? room.height() / step.height() / group.height() : 0;
    if (columns < 1 || rows < 1)
        throw Error(Tr::tr("no whole cell fits in the picture, which is %1×%2; check the cell (--cell) and the margin "
                           "(--margin)")
                        .arg(picture.width())
                        .arg(picture.height()));
    if (cell.width() % sheet.scale.width() || cell.height() % sheet.scale.height())
        throw Error(Tr::tr("a cell of %1×%2 is not made of whole %3×%4 pixels; check the cell (--cell) and the scale "
                           "(--scale)")
                        .arg(cell.width())
                        .arg(cell.height())
                        .arg(sheet.scale.width())
                        .arg(sheet.scale.height()));
    const int count = most > 0 ? qMin(most, columns * rows) : columns * rows;
    const QSize size(cell.width() / sheet.scale.width(), cell.height() / sheet.scale.height());
    if (!sheet.cell.isValid() && qMax(size.width(), size.height()) > limits::kSpriteSide)
        throw Error(Tr::tr("a sprite cannot be over %1 pixels a side; cut the picture into cells (--cell)")
                        .arg(limits::kSpriteSide));
    checkSpriteLimits(size, count);

    QList<Cell> cells(count);
    for (int i = 0; i < count; ++i) {
        const QPoint corner(sheet.margin.width() + i % columns * group.width() * step.width(),
                            sheet.margin.height() + i / columns * group.height() * step.height());
        cells[i].graphic = {corner, cell};
        if (sheet.maskBeside != MaskBeside::None)
            cells[i].mask =
                cells[i].graphic.translated((group.width() - 1) * step.width(), (group.height() - 1) * step.height());
    }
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
