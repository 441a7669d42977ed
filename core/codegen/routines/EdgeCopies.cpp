#include "core/codegen/routines/EdgeCopies.h"

#include "core/codegen/routines/Compiler.h"

namespace filma::routines {
namespace {

/// A compiled slide takes about 24 bytes a line, which is too much for a taller sprite.
constexpr int kTallestCompiledSlide = 48;

/// One byte of each line that an edge loop copies.
struct EdgeByte {
    int column = 0;
    bool saves = false;
};

/// Writes a loop over B lines. It goes right on one line and left on the next, so HL never has to travel back.
void addEdgeLoop(AsmText& out, const Addressing& addressing, int width, const QString& label,
                 std::vector<EdgeByte> copies)
{
    out.add(label + ':');
    addressing.locate(out);
    out.add(label + "_loop:");
    AsmText body;
    Pointers pointers(addressing, body);
    int column = 0;
    for (const bool back : {false, true}) {
        for (const EdgeByte& copy : copies) {
            pointers.across(copy.column - std::exchange(column, copy.column));
            pointers.followWithBuffer();
            body.add(copy.saves ? kSaveByte : kRestoreByte);
        }
        body.add(R"(
            dec b
            ret z)");
        // A column past the sprite's may be past the screen's last. Unless rows are even, a step down from there
        // goes wrong.
        if (column == width && !addressing.machine.screenMap.hasEvenRows()) {
            pointers.across(-1);
            --column;
        }
        pointers.down();
        if (!back)
            std::ranges::reverse(copies);
    }
    out.add(body);
    out.add("jp %1_loop", label);
}

/// Writes a slide as straight-line code, which is quicker than the loop.
void addCompiledSlide(AsmText& out, const Addressing& addressing, int height, const QString& label, EdgeByte left,
                      EdgeByte right)
{
    const Jobs jobs = jobsIn({0, 0, right.column + 1, height}, [&](QPoint at) {
        if (at.x() != left.column && at.x() != right.column)
            return Job();
        return (at.x() == left.column ? left : right).saves ? Job{.saves = true}
                                                            : Job{.write = SpriteByte(), .readsBuffer = true};
    });
    out.add(label + ':');
    addressing.locate(out);
    Compiler(addressing, 1, 100).compile(out, label, jobs);
}

} // namespace

void addEdgeCopies(AsmText& out, const Addressing& addressing, QSize size, bool mayCompile)
{
    const int width = size.width();
    const auto columns = [](int count, bool saves) {
        std::vector<EdgeByte> copies(count);
        for (int column = 0; column < count; ++column)
            copies[column] = {column, saves};
        return copies;
    };
    out.add("; These two copy B whole lines from column H of line L, and keep C.");
    addEdgeLoop(out, addressing, width, "@restore_lines", columns(width, false));
    addEdgeLoop(out, addressing, width, "@save_lines", columns(width, true));
    out.add("; These two restore the column at one side and save the one past the other, from the same start.");
    for (const bool leftwards : {false, true}) {
        const QString label = leftwards ? "@slide_left" : "@slide_right";
        const EdgeByte left{0, leftwards};
        const EdgeByte right{width, !leftwards};
        if (mayCompile && size.height() <= kTallestCompiledSlide)
            addCompiledSlide(out, addressing, size.height(), label, left, right);
        else
            addEdgeLoop(out, addressing, width, label, {left, right});
    }
}

} // namespace filma::routines
