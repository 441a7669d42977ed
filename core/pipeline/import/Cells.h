#pragma once

#include "core/pipeline/import/ImportOptions.h"

namespace filma {

struct Cell {
    QRect graphic;
    QRect mask; ///< Null unless one is drawn beside the graphic.
};

/// The cell that fills a picture, inside its margins and beside any mask.
[[nodiscard]] QSize wholeCell(QSize picture, const Sheet& sheet);

/// Where a sheet's cells are, left to right and then down.
class CellGrid {
public:
    /// Throws an Error if there is none.
    CellGrid(QSize picture, const Sheet& sheet);

    [[nodiscard]] QSize cell() const { return cell_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int count() const { return columns_ * rows_; }
    [[nodiscard]] Cell at(int index) const;

private:
    Sheet sheet_;
    QSize cell_;
    int columns_ = 0;
    int rows_ = 0;
};

/// Those that are to be phases. Throws an Error if there is none, or they pass Filma's limits.
[[nodiscard]] QList<Cell> cellsOf(QSize picture, const Sheet& sheet, int most = 0);

/// A pixel that is drawn to the right of the cells or below them, past their margin.
[[nodiscard]] std::optional<QPoint> pixelPastCells(const QImage& picture, const Sheet& sheet, const QList<Cell>& cells);

/// The size of the blocks of one colour that a picture is made of.
[[nodiscard]] QSize blockSizeOf(const QImage& picture);

/// The colours that a picture of a palette shows, left to right and then down. Any other picture gives its own
/// palette, or its colours as they first appear.
[[nodiscard]] QList<QRgb> coloursShownBy(const QImage& picture);

} // namespace filma
