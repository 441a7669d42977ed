#include "core/formats/maps/TiledCells.h"

#include "core/base/Error.h"
#include "core/base/Inflate.h"
#include "core/formats/maps/MapFile.h"

#include <QJsonArray>
#include <QtEndian>

namespace filma::tiled {
namespace {

/// Fills a layer by rows.
class GidFiller {
public:
    explicit GidFiller(QSize size)
        : grid_(size, 0)
        , cells_(grid_.editCells())
    {
    }

    /// Anything negative stands for what is not a number.
    void add(qint64 gid)
    {
        if (count_ == cells_.size())
            throw Error(Tr::tr("the data goes on past %1, which is the last; save the map again from Tiled")
                            .arg(cellName(qint64(count_) - 1, grid_.width())));
        if (gid < 0 || gid > UINT32_MAX)
            throw Error(Tr::tr("%1 is not a tile's number; save the map again from Tiled").arg(next()));
        cells_[count_++] = quint32(gid);
    }

    [[nodiscard]] qint64 bytes() const { return qint64(cells_.size_bytes()); }

    [[nodiscard]] Grid<quint32> finished() const
    {
        if (count_ < cells_.size())
            throw Error(Tr::tr("the data ends before %1; save the map again from Tiled").arg(next()));
        return grid_;
    }

private:
    [[nodiscard]] QString next() const { return cellName(qint64(count_), grid_.width()); }

    Grid<quint32> grid_;
    std::span<quint32> cells_;
    std::size_t count_ = 0;
};

void readCsvGids(const QString& text, GidFiller& filler)
{
    qint64 gid = -1;
    for (const QChar letter : text) {
        if (const int digit = letter.unicode() - '0'; digit >= 0 && digit <= 9 && gid <= UINT32_MAX)
            gid = std::max<qint64>(gid, 0) * 10 + digit;
        else if (letter != ',' && !letter.isSpace())
            filler.add(-1);
        else if (gid >= 0)
            filler.add(std::exchange(gid, -1));
    }
    if (gid >= 0)
        filler.add(gid);
}

void readBase64Gids(const QString& text, const QString& compression, GidFiller& filler)
{
    Bytes bytes = toBytes(QByteArray::fromBase64(text.toLatin1()));
    if (compression == "zlib" || compression == "gzip")
        bytes = inflated(bytes, filler.bytes());
    else if (compression == "zstd")
        bytes = unpackedZstd(bytes, filler.bytes());
    else if (!compression.isEmpty())
        throw Error(Tr::tr("its compression is not known; in Tiled, set the tile layer format to CSV"));
    for (std::size_t at = 0; at + sizeof(quint32) <= bytes.size(); at += sizeof(quint32))
        filler.add(qFromLittleEndian<quint32>(&bytes[at]));
}

} // namespace

Grid<quint32> gidsOf(const QJsonObject& layer, QSize size)
{
    GidFiller filler(size);
    const QJsonValue data = layer["data"];
    const QString encoding = layer["encoding"].toString("csv").toLower();
    if (data.isArray())
        for (const auto& gid : data.toArray())
            filler.add(gid.toInteger(-1));
    else if (encoding == "csv")
        readCsvGids(data.toString(), filler);
    else if (encoding == "base64")
        readBase64Gids(data.toString(), layer["compression"].toString().toLower(), filler);
    else
        throw Error(Tr::tr("its encoding is not known; in Tiled, set the tile layer format to CSV"));
    return filler.finished();
}

} // namespace filma::tiled
