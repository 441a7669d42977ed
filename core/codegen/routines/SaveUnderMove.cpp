#include "core/codegen/routines/SaveUnderMove.h"

#include "core/codegen/routines/Colours.h"
#include "core/codegen/routines/Compiler.h"

#include <bit>

namespace filma::routines {
namespace {

/// A place whose column is further from any real one than a sprite is wide. Bit 7 of the column tells it apart.
constexpr int kNowhere = 0xA000;

/// Where speed is favoured, the code that slides a sprite sideways is compiled, at some 24 bytes a line.
constexpr int kTallestCompiledSlide = 48;

class MoveWriter {
public:
    MoveWriter(const Poses& poses, const Addressing& addressing, ThreadStyle style, const MoveShortcuts* shortcuts)
        : poses_(poses)
        , addressing_(addressing)
        , shortcuts_(shortcuts)
        , style_(style)
        , several_(poses.copies.size() > 1)
        , width_(poses.size().width())
        , height_(poses.size().height())
    {
    }

    Listing write()
    {
        out_.add("jp @show | jp @move | jp @hide");
        addHide();
        addShow();
        addMove();
        addAnyStep();
        addDraw();
        addTallStep();
        addLongStep();
        addEdgeLoops();
        addressing_.addSubroutines(out_);
        return out_;
    }

private:
    /// From the caller's registers to H = column, L = line and A = copy. It returns to the caller, with nothing
    /// changed, if there is no such phase or any of the sprite would be off the screen.
    void addArguments(const QString& entry)
    {
        addReturnUnlessBelow(out_, poses_.phases, "there is no such phase");
        if (poses_.phases > 1)
            out_.add("ld c,a");
        addLineCheck();
        addColumn(entry);

        if (poses_.offsets > 1) {
            out_.add("ld a,b");
            multiplyA(out_, poses_.phases, 'b');
        }
        if (poses_.phases > 1)
            out_.add(poses_.offsets > 1 ? "add a,c" : "ld a,c");
        if (poses_.hasColours())
            out_.add("call %1_colours", entry);
        if (!poses_.margin.isNull())
            out_.add("ld de,%1 ; skip the blank margin \n add hl,de",
                     hexWord(poses_.margin.x() << 8 | poses_.margin.y()));
    }

    /// Where the screen is no more than 256 pixels wide, this checks the high byte of x too.
    void addLineCheck()
    {
        const QSize screen = addressing_.machine.screen;
        const int lines = screen.height() - poses_.height + 1;
        out_.add("ld a,l");
        if (screen.width() > 256)
            addReturnUnlessBelow(out_, lines, "it is too low");
        else
            out_.add(R"(
                add a,%1
                sbc a,a
                or d
                ret nz                  ; it is too low, or x is over 255)",
                     256 - lines);
    }

    /// From x to H = column and B = offset.
    void addColumn(const QString& entry)
    {
        const Machine& machine = addressing_.machine;
        const int pixelsPerShift = machine.pixelsPerByte / poses_.shifts;
        if (poses_.shifts > 1) {
            out_.add("ld a,e \n and %1", machine.pixelsPerByte - pixelsPerShift);
            out_.add(QString("rrca\n").repeated(std::countr_zero(unsigned(pixelsPerShift))) + "ld b,a ; the shift");
        }
        if (poses_.offsets < poses_.shifts)
            addReturnUnlessBelow(out_, poses_.offsets, "the screen has no room for this shift");

        // For three halvings or more, rotating and then masking is quicker than shifting.
        const bool rotates = std::min(machine.screen.width(), 256) / machine.columns >= 8;
        out_.add("ld a,e");
        for (int pixels = machine.screen.width(); pixels > machine.columns; pixels /= 2) {
            if (pixels > 512)
                out_.add("srl d \n rra");
            else if (pixels > 256)
                out_.add("srl d \n ret nz ; x is far off the screen \n rra");
            else
                out_.add(rotates ? "rra" : "srl a");
        }
        if (rotates)
            out_.add("and %1", 255 / machine.pixelsPerByte);
        out_.add("ld h,a ; the column");
        if (poses_.offsets <= poses_.shifts) {
            addReturnUnlessBelow(out_, poses_.lastColumn + 1, "it is too far right");
            return;
        }
        out_.add(R"(
            cp %1
            jr c,%2_column
            ret nz                  ; it is too far right
            dec h                   ; at the right edge, start a byte early
            ld a,b
            add a,%3
            ld b,a
            cp %4
            ret nc
            %2_column:)",
                 poses_.lastColumn + 1, entry, poses_.shifts, poses_.offsets);
    }

    void addHide()
    {
        out_.add("; Puts the scenery back. | @hide:");
        if (poses_.hasColours())
            out_.add("call @hide_colours");
        out_.add("ld hl,(@place+1)");
        if (shortcuts_)
            out_.add("call @save_the_rest");
        out_.add("ld b,%1 | bit 7,h | call z,@restore_lines", height_);
        out_.add("ld hl,%1 ; nowhere | ld (@place+1),hl | ei | ret", hexWord(kNowhere));
    }

    void addShow()
    {
        out_.add("; Saves the scenery and draws. DE = x in pixels, L = line, A = phase. | @show:");
        addArguments("@show");
        if (several_)
            out_.add("ld (@copy+1),a");
        out_.add("ld (@place+1),hl | @appear: | push hl | ld b,%1 | call @save_lines | pop hl", height_);
        if (style_.sideways)
            out_.add("ld a,%1 | ld (@way+2),a ; still", style_.wayOf({}));
        out_.add("jp @draw");
    }

    void addMove()
    {
        out_.add("; Moves the sprite. DE = x in pixels, L = line, A = phase. | @move:");
        addArguments("@move");
        if (several_)
            out_.add("@copy: | ld c,0 ; the copy on the screen | ld (@copy+1),a | ld b,a");
        out_.add("@place: | ld de,%1 ; its column and line | ld (@place+1),hl", hexWord(kNowhere));
        if (!shortcuts_)
            return;
        out_.add(shortcuts_->dispatch);
        out_.add(R"(
            ; Compiled steps save only what some phase covers. Other code needs all of the rectangle at place HL.
            @save_the_rest:
            bit 7,h | ret nz | push hl)");
        addressing_.locate(out_);
        out_.add("call @save_corners | pop hl | ret | @save_corners:");
        out_.add(shortcuts_->saveTheRest);
        out_.add("@other_step: | push hl | ex de,hl | call @save_the_rest | ex de,hl | pop hl");
    }

    /// Goes on only if the step across is one that a thread takes, which is then in C, counted from leftwards.
    void addColumnTest()
    {
        out_.add("ld a,h | sub d");
        if (style_.sideways)
            out_.add(
                "jr c,$+3 | ld h,d ; start from the column further left | inc a | cp 3 | jp nc,@long_step | ld c,a");
        else
            out_.add("jp nz,@long_step");
    }

    void addAnyStep()
    {
        out_.add("; Moves from column D of line E to column H of line L.");
        addColumnTest();
        out_.add("ld a,l | sub e");
        if (!style_.sideways) {
            out_.add("jr nz,@tall_step");
            return;
        }
        if (style_.reach == 0)
            out_.add("jr nz,@tall_step | ld a,c");
        else
            out_.add(R"(
                jr c,$+3
                ld l,e                  ; and from the higher line
                add a,%1 | cp %2 | jr nc,@tall_step
                add a,a | add a,a | add a,c)",
                     style_.reach, 2 * style_.reach + 1);
        out_.add("add a,a | ld (@way+2),a");
    }

    void addTallStep()
    {
        out_.add("; Slides the saved rectangle up or down to the new line, and then draws. | @tall_step:");
        if (style_.reach > 0)
            out_.add("ld a,(@place+1) | ld l,a");
        if (style_.sideways)
            out_.add("ld a,c | add a,a | add a,%1 | ld (@way+2),a", style_.wayOf({-1, 0}));
        out_.add(R"(
            ld a,l | sub e | jr z,@draw
            push hl | ld h,d
            ld b,%1                     ; all lines, unless old and new overlap
            jr c,@upwards
            cp b | jr nc,@lines
            ld b,a | ld a,e | add a,%1
            ld l,a                      ; the new lines start below the old sprite
            jr @lines
            @upwards:
            neg | cp b | jr nc,@lines
            ld b,a | ld a,l | add a,%1
            ld e,a                      ; the old lines start below the new sprite
            @lines:
            push hl | ld c,b | ex de,hl | call @restore_lines
            pop hl | ld b,c | call @save_lines
            pop hl | jp @draw)",
                 height_);
    }

    void addDraw()
    {
        out_.add("; Draws at column H of line L, over the scenery in the buffer. | @draw:");
        addressing_.locate(out_);
        out_.add("di ; SP is about to run along the data | ld (@drawn+1),sp");
        out_.add(style_.sideways ? "@way: | ld sp,(@ways)" : "ld sp,@still");
        if (several_)
            out_.add("ld b,h | ld c,l | ld hl,(@copy+1) | ld h,0 | add hl,hl | add hl,sp | ld sp,hl | pop hl | ld sp,hl"
                     "| ld h,b | ld l,c");
        out_.add("ret ; into the first stroke");
        out_.add("@drawn: | ld sp,0 ; the caller's stack | ei | ret");
    }

    void addLongStep()
    {
        out_.add(R"(
            ; Slides the saved rectangle one column towards the new place, and tries again.
            @long_step:
            ld hl,(@place+1)
            ld a,l | sub e | jr nc,$+4 | neg | cp %1 | jr nc,@apart
            ld a,h | sub d | add a,%2 | cp %3 | jr nc,@apart
            push hl | ld b,%1 | ld a,h | cp d | ex de,hl | jr c,@to_the_left
            inc h | push hl | dec h | call @slide_right | jr @slid
            @to_the_left:
            dec h | push hl | call @slide_left
            @slid:
            pop de | pop hl)",
                 height_, width_ - 1, 2 * width_ - 1);
        addColumnTest();
        out_.add(R"(
            jp @tall_step
            ; The old and the new place do not overlap.
            @apart:
            push hl | ex de,hl | ld b,%1 | bit 7,h | call z,@restore_lines | pop hl | jp @appear)",
                 height_);
    }

    /// One byte of each line that an edge loop copies.
    struct Copy {
        int column = 0;
        bool saves = false;
    };

    void addEdgeLoops()
    {
        const auto columns = [](int count, bool saves) {
            std::vector<Copy> copies(count);
            for (int column = 0; column < count; ++column)
                copies[column] = {column, saves};
            return copies;
        };
        out_.add("; These two copy B whole lines from column H of line L, and keep C.");
        addEdgeLoop("@restore_lines", columns(width_, false));
        addEdgeLoop("@save_lines", columns(width_, true));
        out_.add("; These two restore the column at one side and save the one past the other, from the same start.");
        addSlide("@slide_right", {0, false}, {width_, true});
        addSlide("@slide_left", {0, true}, {width_, false});
    }

    void addSlide(const QString& label, Copy left, Copy right)
    {
        if (!addressing_.lineTables || shortcuts_ || height_ > kTallestCompiledSlide) {
            addEdgeLoop(label, {left, right});
            return;
        }
        const Jobs jobs = jobsIn({0, 0, width_ + 1, height_}, [&](QPoint at) {
            if (at.x() != left.column && at.x() != right.column)
                return Job();
            return (at.x() == left.column ? left : right).saves ? Job{.saves = true}
                                                                : Job{.write = Cell(), .readsBuffer = true};
        });
        out_.add(label + ':');
        addressing_.locate(out_);
        Compiler(addressing_, 1, 100).compile(out_, label, jobs);
    }

    /// Zigzags, so that HL never has to go back to the start of a line.
    void addEdgeLoop(const QString& label, std::vector<Copy> copies)
    {
        out_.add(label + ':');
        addressing_.locate(out_);
        out_.add(label + "_loop:");
        Listing body;
        Pointers pointers(addressing_, body);
        int column = 0;
        for (const bool back : {false, true}) {
            for (const Copy& copy : copies) {
                pointers.across(copy.column - std::exchange(column, copy.column));
                pointers.followWithBuffer();
                body.add(copy.saves ? "ld a,(hl) | ld (de),a" : "ld a,(de) | ld (hl),a");
            }
            body.add("dec b | ret z");
            // A column past the sprite's may be past the screen's last. Unless rows are even, a step down from there
            // goes wrong.
            if (column == width_ && !addressing_.machine.screenMap.hasEvenRows()) {
                pointers.across(-1);
                --column;
            }
            pointers.down();
            if (!back)
                std::ranges::reverse(copies);
        }
        out_.add(body);
        out_.add("jp %1_loop", label);
    }

    const Poses& poses_;
    const Addressing& addressing_;
    const MoveShortcuts* shortcuts_;
    ThreadStyle style_;
    bool several_;
    int width_;
    int height_;
    Listing out_;
};

} // namespace

Listing saveUnderMove(const Poses& poses, const Addressing& addressing, const Threads& threads,
                      const MoveShortcuts* shortcuts)
{
    Listing out = MoveWriter(poses, addressing, threads.style, shortcuts).write();
    out.add(threads.code);
    addressing.addPages(out);
    if (poses.hasColours())
        out.add(movingColoursCode(poses));
    return out;
}

int saveUnderMoveSize(const Addressing& addressing)
{
    return 768 + 256 * addressing.buffer.pages + (addressing.lineTables ? 1280 : 0);
}

} // namespace filma::routines
