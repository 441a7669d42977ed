#include "core/model/Piece.h"

#include <QVarLengthArray>

namespace filma {
namespace {

/// The pixels in one cell that came with the same attribute.
struct Claim {
    Byte attribute = 0;
    int area = 0;
    std::array<int, 2> drawn{}; ///< In paper, and in ink.
};

using Claims = QVarLengthArray<Claim, 8>;

Claims claimsOn(const Piece& piece, QRect cell)
{
    Claims claims;
    for (int y = cell.top(); y <= cell.bottom(); ++y) {
        for (int x = cell.left(); x <= cell.right(); ++x) {
            const Byte attribute = piece.colours.at(x, y);
            auto* claim = std::ranges::find(claims, attribute, &Claim::attribute);
            if (claim == claims.end())
                claim = &claims.emplace_back(Claim{attribute});
            ++claim->area;
            for (const Picture& cel : piece.cels)
                if (const Pen pen = cel.at(x, y); pen != kEmpty)
                    ++claim->drawn[pen != 0];
        }
    }
    return claims;
}

bool looksTheSame(Byte first, Byte second, Pen pen)
{
    constexpr int kBrightBlack = 8;
    return std::ranges::all_of(std::array{false, true}, [&](bool flashed) {
        const int colour = Attribute::colour(first, pen, flashed);
        const int other = Attribute::colour(second, pen, flashed);
        return colour == other || (colour | other) == kBrightBlack;
    });
}

/// What an attribute would cost, worst first: pixels recoloured, pixels in a cell unlike their own, and the same
/// counting empty ones.
std::array<int, 3> costOf(Byte attribute, const Claims& claims)
{
    std::array<int, 3> cost{};
    for (const Claim& claim : claims) {
        if (claim.attribute == attribute)
            continue;
        for (const Pen pen : {0, 1}) {
            cost[0] += looksTheSame(attribute, claim.attribute, pen) ? 0 : claim.drawn[pen];
            cost[1] += claim.drawn[pen];
        }
        cost[2] += claim.area;
    }
    return cost;
}

/// One claim's attribute, perhaps with the ink or the paper of another.
Byte bestAttribute(const Claims& claims)
{
    Byte best = claims.first().attribute;
    for (const Claim& base : claims) {
        for (const Claim& other : claims) {
            for (const Byte field : {Attribute::kInk, Attribute::kPaper}) {
                const auto mixed = Byte((base.attribute & ~field) | (other.attribute & field));
                if (mixed != best && costOf(mixed, claims) < costOf(best, claims))
                    best = mixed;
            }
        }
    }
    return best;
}

} // namespace

Piece Piece::of(const Pose& pose)
{
    const QSize size = pose.attributes.isNull() ? QSize(0, 0) : pose.cels.first().size();
    return {
        pose.cels, pose.touchUps,
        pose.attributes.sampled(size, [](int x, int y) { return QPoint(x / Attribute::kCell, y / Attribute::kCell); }),
        pose.markers()};
}

Piece Piece::cropped(QRect area, Byte plain) const
{
    Piece result{{},
                 touchUps.isNull() ? touchUps : touchUps.cropped(area, Touch::None),
                 colours.isNull() ? colours : colours.cropped(area, plain),
                 markers.translated(-area.topLeft())};
    for (const Picture& cel : cels)
        result.cels.append(cel.cropped(area, kEmpty));
    return result;
}

SettledPose settled(const Piece& piece)
{
    SettledPose result{{piece.cels, piece.touchUps, {cellsFor(piece.colours.size()), 0}}};
    result.pose.setMarkers(piece.markers);
    Grid<Byte>& attributes = result.pose.attributes;
    for (int y = 0; y < attributes.height(); ++y) {
        for (int x = 0; x < attributes.width(); ++x) {
            const QRect cell(QPoint(x, y) * Attribute::kCell, QSize(Attribute::kCell, Attribute::kCell));
            const Claims claims = claimsOn(piece, cell & piece.colours.rect());
            attributes.set(x, y, bestAttribute(claims));
            result.clashes |= costOf(attributes.at(x, y), claims).front() > 0;
        }
    }
    return result;
}

} // namespace filma
