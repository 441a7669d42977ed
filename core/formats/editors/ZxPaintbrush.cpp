#include "core/formats/editors/ZxPaintbrush.h"

#include "core/formats/listings/Text.h"

namespace filma {
namespace {

/// After its title, a file has a line of 0, 1 and * for each line of pixels. Then come rows of attributes in
/// hexadecimal, one for every 8, 4, 2 or 1 of those lines, and perhaps a ULAplus palette. Blank lines part the three.
class ZxpReader {
public:
    explicit ZxpReader(ByteSpan bytes)
    {
        forEachLine(textOf(bytes), [this](QStringView line, int number) {
            if (!line.isEmpty() && line != u"\x1A" && std::exchange(titled_, true))
                read(line, number);
        });
        if (attributes_.empty())
            throw Error(Tr::tr("the file ends before its colours; save it again from ZX-Paintbrush"));
        // A picture of 64 cells across has rows as long as a palette.
        if (columns() == kPaletteSize && !hasRowsForCells() && attributes_.size() > kPaletteSize) {
            palette_.assign(attributes_.end() - kPaletteSize, attributes_.end());
            attributes_.resize(attributes_.size() - kPaletteSize);
        }
        if (!hasRowsForCells())
            throw Error(Tr::tr("%1 rows of colours do not suit %2 lines of pixels; save it again from ZX-Paintbrush")
                            .arg(rows())
                            .arg(size_.height()));
    }

    [[nodiscard]] bool isOrdinary() const { return palette_.empty() && linesInRow() == Attribute::kCell; }

    [[nodiscard]] Artwork::Frame inPens() const
    {
        const Machine& machine = Attribute::machine();
        const Inks inks = defaultInks(machine);
        Artwork::Frame frame{.picture = QImage(size_, QImage::Format_Indexed8), .attributes = {cellsFor(size_), 0}};
        frame.picture.setColorTable({rgbOf(machine, inks[0]), rgbOf(machine, inks[1]), 0});
        for (int y = 0; y < size_.height(); ++y)
            std::copy_n(&pixels_[std::size_t(y) * size_.width()], size_.width(), frame.picture.scanLine(y));
        std::ranges::copy(attributes_, frame.attributes.editCells().begin());
        return frame;
    }

    [[nodiscard]] Artwork::Frame inColours() const
    {
        QImage picture(size_, QImage::Format_ARGB32);
        const int lines = linesInRow();
        auto pixel = pixels_.begin();
        for (int y = 0; y < size_.height(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
            for (int x = 0; x < size_.width(); ++x, ++pixel)
                line[x] =
                    *pixel == kClear ? 0 : colourOf(attributes_[y / lines * columns() + x / Attribute::kCell], *pixel);
        }
        return {picture};
    }

private:
    static constexpr Byte kClear = 2;
    static constexpr int kPaletteSize = 64;

    [[nodiscard]] int columns() const { return cellsFor(size_).width(); }
    [[nodiscard]] int rows() const { return int(attributes_.size()) / columns(); }
    [[nodiscard]] bool hasRowsForCells() const { return linesInRow() > 0; }

    /// 0 if the rows do not cover the picture.
    [[nodiscard]] int linesInRow() const
    {
        int lines = Attribute::kCell;
        while (lines > 0 && divideUp(size_.height(), lines) != rows())
            lines /= 2;
        return lines;
    }

    /// With ULAplus, an attribute's top two bits choose eight inks and eight papers, each stored as GGGRRRBB.
    [[nodiscard]] QRgb colourOf(Byte attribute, Pen pen) const
    {
        const int colour = Attribute::colour(attribute, pen);
        if (palette_.empty())
            return rgbOf(Attribute::machine(), colour);
        const int entry = palette_[(attribute >> 6) * 16 + (pen ? 0 : 8) + colour % 8];
        const int blue = (entry & 3) << 1 | int((entry & 3) != 0);
        return qRgb((entry >> 2 & 7) * 255 / 7, (entry >> 5) * 255 / 7, blue * 255 / 7);
    }

    void read(QStringView line, int number)
    {
        static constexpr QStringView kMarks = u"01*";
        // A row for a single cell may look like two pixels.
        const bool ofPixels = attributes_.empty() && (pixels_.empty() || line.size() == size_.width())
                              && std::ranges::all_of(line, [](QChar mark) { return kMarks.contains(mark); });
        if (ofPixels) {
            size_ = {int(line.size()), size_.height() + 1};
            checkPictureLimits(size_);
            for (const QChar mark : line)
                pixels_.push_back(Byte(kMarks.indexOf(mark)));
            return;
        }
        const Bytes row = hexBytesIn(line);
        if (row.empty() || pixels_.empty() || !palette_.empty()
            || (std::ssize(row) != columns() && row.size() != kPaletteSize))
            throw Error(Tr::tr("line %1 is not a whole row of pixels or of colours; save the file again from "
                               "ZX-Paintbrush")
                            .arg(number));
        append(std::ssize(row) == columns() ? attributes_ : palette_, row);
    }

    /// Empty if the line holds anything else.
    [[nodiscard]] static Bytes hexBytesIn(QStringView line)
    {
        Bytes bytes;
        const QString words = line.toString().simplified();
        for (const QStringView word : words.tokenize(u' ')) {
            bool valid = false;
            bytes.push_back(Byte(word.toUInt(&valid, 16)));
            if (!valid || word.size() > 2)
                return {};
        }
        return bytes;
    }

    bool titled_ = false;
    QSize size_{0, 0};
    Bytes pixels_;
    Bytes attributes_;
    Bytes palette_;
};

} // namespace

bool isZxPaintbrush(ByteSpan bytes)
{
    const QString start = textOf(bytes.first(std::min<std::size_t>(bytes.size(), 128)));
    return start.trimmed().startsWith("ZX-Paintbrush", Qt::CaseInsensitive);
}

Artwork decodeZxPaintbrush(ByteSpan bytes, bool inPens)
{
    const ZxpReader file(bytes);
    inPens = inPens && file.isOrdinary();
    return {
        .frames = {inPens ? file.inPens() : file.inColours()}, .machine = Attribute::machine().id, .inPens = inPens};
}

} // namespace filma
