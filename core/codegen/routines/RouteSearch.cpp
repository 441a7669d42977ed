#include "core/codegen/routines/Route.h"

#include <numeric>
#include <random>
#include <ranges>

namespace filma::routines {
namespace {

/// Improves an order of stops by trying random changes, each of which brings two near stops of one band together.
/// Early on it also accepts changes that lose a little time, so that it does not stick at the first fair order.
class Annealer {
public:
    Annealer(const Route& route, std::span<const Stop> stops, unsigned seed)
        : route_(route)
        , stops_(stops)
        , count_(int(stops.size()))
        , order_(count_)
        , places_(count_)
        , random_(seed)
    {
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::stable_sort(order_ | std::views::drop(1), {}, [&](int i) { return zigzagKey(stops[i]); });
        notePlaces(0, count_ - 1);
    }

    std::vector<int> run(int effort)
    {
        if (count_ < 3 || effort < count_)
            return order_;
        findPartners();
        constexpr int kHeat = 4; // The most half microseconds that an early change may lose.
        for (int left = effort; left > 0; --left) {
            const int stop = 1 + pick(count_ - 1);
            const int partner = partners_[stop][pick(kPartners)];
            const auto [first, last] = std::minmax(places_[stop], places_[partner]);
            if (first == last)
                continue;
            const int tolerance = int(qint64(pick(1024)) * pick(1024) * kHeat / 1024 * left / effort / 1024);
            const int reach = 1 + pick(std::min(last - first, 8));
            switch (pick(5)) {
            case 0:
                tryReversing(first + 1, last, tolerance);
                break;
            case 1:
                tryReversing(first, last - 1, tolerance);
                break;
            case 2:
                tryReversing(first, last, tolerance);
                break;
            case 3:
                trySwapping(first, first + reach, last, tolerance);
                break;
            default:
                trySwapping(first, last + 1 - reach, last, tolerance);
            }
        }
        return order_;
    }

private:
    static constexpr int kPartners = 12;

    /// Sorting by this gives the first order: along one line and back along the next, and likewise down and up the
    /// rows.
    static std::tuple<int, int, int, int> zigzagKey(const Stop& stop)
    {
        const int scanline = stop.scanline ^ stop.scanline >> 1 ^ stop.scanline >> 2; // Its place in Gray code.
        const auto alternating = [](int value, int turn) { return turn % 2 == 0 ? value : -value; };
        return {stop.band, alternating(stop.row, stop.band), scanline,
                alternating(stop.column, stop.band + stop.row + scanline)};
    }

    /// Finds the stops that are quickest to reach from each stop. It looks only nearby in the first order.
    void findPartners()
    {
        constexpr int kStretch = 64;
        partners_.resize(count_);
        std::vector<std::pair<int, int>> near;
        for (int place = 1; place < count_; ++place) {
            const Stop& stop = stops_[order_[place]];
            near.clear();
            for (int other = std::max(1, place - kStretch); other < std::min(count_, place + kStretch); ++other)
                if (other != place && stops_[order_[other]].band == stop.band)
                    near.emplace_back(link(place, other) * 64 + pick(64), order_[other]);
            const int found = std::min(kPartners, int(near.size()));
            std::ranges::partial_sort(near, near.begin() + found);
            for (int i = 0; i < kPartners; ++i)
                partners_[order_[place]][i] = found > 0 ? near[i % found].second : order_[place];
        }
    }

    /// The time from one place in the order to another; none to the place past the end.
    [[nodiscard]] int link(int from, int to) const
    {
        return to < count_ ? route_.time(stops_[order_[from]], stops_[order_[to]]) : 0;
    }

    void tryReversing(int first, int last, int tolerance)
    {
        if (link(first - 1, last) + link(first, last + 1) > link(first - 1, first) + link(last, last + 1) + tolerance)
            return;
        std::reverse(order_.begin() + first, order_.begin() + last + 1);
        notePlaces(first, last);
    }

    /// Exchanges the places before `middle` with those from it on.
    void trySwapping(int first, int middle, int last, int tolerance)
    {
        if (link(first - 1, middle) + link(last, first) + link(middle - 1, last + 1)
            > link(first - 1, first) + link(middle - 1, middle) + link(last, last + 1) + tolerance)
            return;
        std::rotate(order_.begin() + first, order_.begin() + middle, order_.begin() + last + 1);
        notePlaces(first, last);
    }

    void notePlaces(int first, int last)
    {
        for (int place = first; place <= last; ++place)
            places_[order_[place]] = place;
    }

    /// A random number below `count`. The standard distributions differ between compilers, which would change the code.
    int pick(int count) { return int(quint64(random_()) * count >> 31); }

    const Route& route_;
    std::span<const Stop> stops_;
    int count_;
    std::vector<int> order_;
    std::vector<int> places_; ///< Where each stop is in the order.
    std::vector<std::array<int, kPartners>> partners_;
    std::minstd_rand random_;
};

} // namespace

std::vector<int> quickOrder(const Route& route, std::span<const Stop> stops, Search search)
{
    return Annealer(route, stops, search.seed).run(search.effort * int(stops.size()));
}

} // namespace filma::routines
