#include "core/render/Terrain.h"

#include "core/base/Limits.h"
#include "core/base/Sizes.h"
#include "core/model/Rhythm.h"

namespace filma {
namespace {

/// The pixels between `edge` and the end of its cell, the way that `step` goes.
int roomInCell(int edge, int cell, int step)
{
    return step > 0 ? cell - 1 - edge % cell : edge % cell;
}

Ground hardestGround(const Terrain& terrain, QRect cells, bool descending)
{
    Ground hardest = Ground::Open;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (const Ground ground = terrain.at({x, y}); ground != Ground::Platform || descending)
                hardest = std::max(hardest, ground == Ground::Platform ? Ground::Solid : ground);
    return hardest;
}

} // namespace

Ground Terrain::at(QPoint cell) const
{
    const Byte flags = tiled.flagsAt({cell.x() * tiled.map.cell.width(), cell.y() * tiled.map.cell.height()});
    const auto has = [flags](int flag) { return flag != Physics::kNoFlag && (flags >> flag & 1) != 0; };
    return has(physics.deadlyFlag)     ? Ground::Deadly
           : has(physics.solidFlag)    ? Ground::Solid
           : has(physics.platformFlag) ? Ground::Platform
                                       : Ground::Open;
}

Travel Terrain::travel(QRect body, QPoint step) const
{
    const int wanted = step.manhattanLength();
    if (tiled.map.isNull())
        return {wanted};
    const bool across = step.x() != 0;
    const int signedStep = step.x() + step.y();
    const QPoint front = signedStep > 0 ? body.bottomRight() : body.topLeft();
    const int cell = across ? tiled.map.cell.width() : tiled.map.cell.height();
    const QRect edge =
        across ? QRect(front.x(), body.y(), 1, body.height()) : QRect(body.x(), front.y(), body.width(), 1);
    QRect cells = cellsTouchedBy(edge, tiled.map.cell);
    for (int room = roomInCell(across ? front.x() : front.y(), cell, signedStep); room < wanted; room += cell) {
        cells.translate(step.x() / wanted, step.y() / wanted);
        if (const Ground met = hardestGround(*this, cells, step.y() > 0); met != Ground::Open)
            return {room, met};
    }
    return {wanted};
}

int Terrain::footing(QRect body, int step) const
{
    const QSize cell = tiled.map.cell;
    const int front = step > 0 ? body.right() : body.left();
    QRect under = cellsTouchedBy({front, body.bottom() + 1, 1, 1}, cell);
    int distance = 0;
    for (int room = roomInCell(front, cell.width(), step);
         distance < std::abs(step) && hardestGround(*this, under, true) == Ground::Solid; room += cell.width()) {
        distance = room;
        under.translate(step > 0 ? 1 : -1, 0);
    }
    return std::min(distance, std::abs(step));
}

bool Terrain::isInWall(QRect body) const
{
    return hardestGround(*this, cellsTouchedBy(body, tiled.map.cell), false) == Ground::Solid;
}

QList<int> jumpSteps(const Physics& physics, int framesPerMove)
{
    const int height = physics.jumpHeight;
    const int fewest =
        std::max(2, divideUp(4 * height, limits::kStep)); // No step is then longer than any other actor's.
    const int moves = std::max(fewest, qRound(double(physics.jumpTime) / (framesPerMove * kFrameMilliseconds)));
    const int peak = moves / 2 * divideUp(moves, 2);
    const auto heightAfter = [&](int move) { return (height * move * (moves - move) + peak / 2) / peak; };
    QList<int> steps;
    for (int move = 0; move < moves; ++move)
        steps.append(heightAfter(move) - heightAfter(move + 1));
    steps.append(std::ranges::max(steps));
    return steps;
}

} // namespace filma
