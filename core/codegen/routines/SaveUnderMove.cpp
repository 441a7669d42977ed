#include "core/codegen/routines/SaveUnderMove.h"

#include "core/codegen/routines/Arguments.h"
#include "core/codegen/routines/Colours.h"
#include "core/codegen/routines/EdgeCopies.h"

namespace filma::routines {
namespace {

/// The place of a hidden sprite. It overlaps no real place, and only its column has bit 7 set.
constexpr int kNowhere = 0xA000;

/// The routine keeps its state in its own instructions: @place+1 holds the column and line of the sprite, @copy+1 its
/// copy, and @way+2 the way to draw it.
class MoveWriter {
public:
    MoveWriter(const Poses& poses, const Addressing& addressing, StreamStyle style, const MoveShortcuts* shortcuts)
        : poses_(poses)
        , addressing_(addressing)
        , shortcuts_(shortcuts)
        , style_(style)
        , several_(poses.copies.size() > 1)
        , width_(poses.size().width())
        , height_(poses.size().height())
    {
    }

    AsmText write()
    {
        addHide();
        addShow();
        addMove();
        addAnyStep();
        addDraw();
        addTallStep();
        addLongStep();
        addEdgeCopies(out_, addressing_, poses_.size(), addressing_.lineTables && !shortcuts_);
        addressing_.addSubroutines(out_);
        if (shortcuts_ && shortcuts_->draw) {
            out_.add("@draw_compiled:");
            out_.add(*shortcuts_->draw);
        }
        return out_;
    }

private:
    void addHide()
    {
        out_.add(R"(
            ; Puts the scenery back.
            @hide:)");
        if (poses_.hasColours())
            out_.add("call @hide_colours");
        out_.add("ld hl,(@place+1)");
        if (shortcuts_)
            out_.add("call @save_the_rest");
        out_.add(R"(
            ld b,%1
            bit 7,h
            call z,@restore_lines)",
                 height_);
        out_.add(R"(
            ld hl,%1                ; nowhere
            ld (@place+1),hl
            ei
            ret)",
                 hexWord(kNowhere));
    }

    void addShow()
    {
        out_.add(R"(
            ; Saves the scenery and draws. DE = x in pixels, L = line, A = phase.
            @show:)");
        addArguments(out_, poses_, "@show");
        if (several_)
            out_.add("ld (@copy+1),a");
        out_.add(R"(
            ld (@place+1),hl
            @appear:
            push hl
            ld b,%1
            call @save_lines
            pop hl)",
                 height_);
        if (style_.sideways)
            out_.add(R"(
                ld a,%1
                ld (@way+2),a           ; still)",
                     style_.wayOf({}));
        out_.add("jp @draw");
    }

    void addMove()
    {
        out_.add(R"(
            ; Moves the sprite. DE = x in pixels, L = line, A = phase.
            @move:)");
        addArguments(out_, poses_, "@move");
        if (several_)
            out_.add(R"(
                @copy:
                ld c,0                  ; the copy on the screen
                ld (@copy+1),a
                ld b,a)");
        out_.add(R"(
            @place:
            ld de,%1                ; its column and line
            ld (@place+1),hl)",
                 hexWord(kNowhere));
        if (!shortcuts_)
            return;
        out_.add(shortcuts_->dispatch);
        out_.add(R"(
            ; Compiled steps save only what some phase covers. Other code needs all of the rectangle at place HL.
            @save_the_rest:
            bit 7,h
            ret nz
            push hl)");
        addressing_.locate(out_);
        out_.add(R"(
            call @save_corners
            pop hl
            ret
            @save_corners:)");
        out_.add(shortcuts_->saveTheRest);
        out_.add(R"(
            @other_step:
            push hl
            ex de,hl
            call @save_the_rest
            ex de,hl
            pop hl)");
    }

    /// Jumps to @long_step unless the step across has a stream. In a sideways style, C becomes 0 for a step to the
    /// left, 1 for none and 2 for one to the right.
    void addColumnTest()
    {
        out_.add(R"(
            ld a,h
            sub d)");
        if (style_.sideways)
            out_.add(R"(
                jr c,@@leftmost
                ld h,d                  ; start from the column further left
                @@leftmost:
                inc a
                cp 3
                jp nc,@long_step
                ld c,a)");
        else
            out_.add("jp nz,@long_step");
    }

    void addAnyStep()
    {
        out_.add("; Moves from column D of line E to column H of line L.");
        addColumnTest();
        out_.add(R"(
            ld a,l
            sub e)");
        if (!style_.sideways) {
            out_.add("jr nz,@tall_step");
            return;
        }
        if (style_.reach == 0)
            out_.add(R"(
                jr nz,@tall_step
                ld a,c)");
        else
            out_.add(R"(
                jr c,@@highest
                ld l,e                  ; and from the higher line
                @@highest:
                add a,%1
                cp %2
                jr nc,@tall_step
                add a,a
                add a,a
                add a,c)",
                     style_.reach, 2 * style_.reach + 1);
        out_.add(R"(
            add a,a
            ld (@way+2),a)");
    }

    void addTallStep()
    {
        out_.add(R"(
            ; Slides the saved rectangle up or down to the new line, and then draws.
            @tall_step:)");
        if (style_.reach > 0)
            out_.add(R"(
                ld a,(@place+1)
                ld l,a)");
        if (style_.sideways)
            out_.add(R"(
                ld a,c
                add a,a
                add a,%1
                ld (@way+2),a)",
                     style_.wayOf({-1, 0}));
        out_.add(R"(
            ld a,l
            sub e
            jr z,@draw
            push hl
            ld h,d
            ld b,%1                 ; all lines, unless old and new overlap
            jr c,@upwards
            cp b
            jr nc,@lines
            ld b,a
            ld a,e
            add a,%1
            ld l,a                  ; the new lines start below the old sprite
            jr @lines
            @upwards:
            neg
            cp b
            jr nc,@lines
            ld b,a
            ld a,l
            add a,%1
            ld e,a                  ; the old lines start below the new sprite
            @lines:
            push hl
            ld c,b
            ex de,hl
            call @restore_lines
            pop hl
            ld b,c
            call @save_lines
            pop hl
            jp @draw)",
                 height_);
    }

    void addDraw()
    {
        out_.add(R"(
            ; Draws at column H of line L, over the scenery in the buffer.
            @draw:)");
        addressing_.locate(out_);
        if (shortcuts_ && shortcuts_->draw) {
            out_.add("jp @draw_compiled");
            return;
        }
        out_.add(R"(
            di                      ; SP is about to run along the data
            ld (@drawn+1),sp)");
        if (style_.sideways)
            out_.add(R"(
                @way:
                ld sp,(@ways))");
        else
            out_.add("ld sp,@still");
        if (several_)
            out_.add(R"(
                ld b,h
                ld c,l
                ld hl,(@copy+1)         ; SP is at a table of streams, so look this copy's up
                ld h,0
                add hl,hl
                add hl,sp
                ld sp,hl
                pop hl
                ld sp,hl
                ld h,b
                ld l,c)");
        out_.add("ret ; into the first pattern");
        out_.add(R"(
            @drawn:
            ld sp,0                 ; the caller's stack
            ei
            ret)");
    }

    void addLongStep()
    {
        out_.add(R"(
            ; Slides the saved rectangle one column towards the new place, and tries again.
            @long_step:
            ld hl,(@place+1)
            ld a,l
            sub e
            jr nc,@@distance
            neg
            @@distance:
            cp %1
            jr nc,@apart
            ld a,h
            sub d
            add a,%2
            cp %3
            jr nc,@apart
            push hl
            ld b,%1
            ld a,h
            cp d
            ex de,hl
            jr c,@to_the_left
            inc h
            push hl
            dec h
            call @slide_right
            jr @slid
            @to_the_left:
            dec h
            push hl
            call @slide_left
            @slid:
            pop de
            pop hl)",
                 height_, width_ - 1, 2 * width_ - 1);
        addColumnTest();
        out_.add(R"(
            jp @tall_step
            ; The old and the new place do not overlap.
            @apart:
            push hl
            ex de,hl
            ld b,%1
            bit 7,h
            call z,@restore_lines
            pop hl
            jp @appear)",
                 height_);
    }

    const Poses& poses_;
    const Addressing& addressing_;
    const MoveShortcuts* shortcuts_;
    StreamStyle style_;
    bool several_;
    int width_;
    int height_;
    AsmText out_;
};

} // namespace

AsmText saveUnderMove(const Poses& poses, const Addressing& addressing, const Streams& streams,
                      const MoveShortcuts* shortcuts)
{
    AsmText out = MoveWriter(poses, addressing, streams.style, shortcuts).write();
    // Sideways streams start on a page, and that is where a buffer ends if no tables follow it.
    const bool streamsLast = streams.style.sideways && !addressing.lineTables;
    if (!streamsLast)
        out.add(streams.code);
    addressing.addPages(out);
    if (streamsLast)
        out.add(streams.code);
    if (poses.hasColours())
        out.add(movingColoursCode(poses));
    return out;
}

int saveUnderMoveSize(const Addressing& addressing)
{
    constexpr int kCodeAllowance = 768;
    constexpr int kTablesAllowance = 1280; // The three tables, and the longer code that goes with them.
    return kCodeAllowance + 256 * addressing.buffer.pages + (addressing.lineTables ? kTablesAllowance : 0);
}

} // namespace filma::routines
