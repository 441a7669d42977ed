#include "core/codegen/routines/Pointers.h"

#include <bit>

namespace filma::routines {
namespace {

constexpr int kPage = 256;
constexpr int kScanlines = 8;

void locateInBuffer(AsmText& out, SaveBuffer buffer)
{
    if (buffer.pages == 1)
        out.add("ld d,@page");
    else if (std::has_single_bit(unsigned(buffer.pages)))
        out.add(R"(
            ld a,l
            and %1
            add a,@page
            ld d,a)",
                buffer.pages - 1);
    else
        out.add(R"(
            ld a,l
            @@modulo:
            sub %1
            jr nc,@@modulo
            add a,@end_page
            ld d,a)",
                buffer.pages);
    if (buffer.isShadow())
        return;
    out.add("ld a,l");
    multiplyA(out, buffer.pitch, 'e');
    out.add(R"(
        add a,h
        ld e,a)");
}

} // namespace

SaveBuffer SaveBuffer::shadow(const Machine& machine, QSize area)
{
    const auto clashes = [&](int pages) {
        for (int lines = pages; lines < area.height(); lines += pages) {
            const int apart = lines / kScanlines * machine.columns % kPage;
            if (std::min(apart, kPage - apart) < area.width())
                return true;
        }
        return false;
    };
    int pages = kScanlines;
    while (clashes(pages))
        pages += kScanlines;
    return {pages, 0};
}

SaveBuffer SaveBuffer::ring(QSize area)
{
    SaveBuffer ring{1, area.width()};
    while (divideUp(area.height(), ring.pages) * ring.pages * ring.pitch > kPage)
        ring = {2 * ring.pages, divideUp(ring.pitch, 2)};
    return ring;
}

void Addressing::locate(AsmText& out) const
{
    if (!lineTables) {
        out.add("call @locate");
        return;
    }
    out.add(R"(
        ld a,h
        ld h,@end_page
        ld d,(hl)
        inc h
        add a,(hl)
        inc h
        ld h,(hl)
        ld l,a)");
    if (machine.screenMap.linesCrossPages())
        out.add(R"(
            jr nc,@@same_page
            inc h
            @@same_page:)");
}

QString Addressing::nextRow(bool mayChangeSp) const
{
    const ScreenMap& map = machine.screenMap;
    QString code = map.nextRow;
    if (mayChangeSp && map.hasEvenRows())
        code = QString(R"(
            ld sp,%1
            add hl,sp)")
                   .arg(hexWord(map.rowBytes - kScanlines * map.lineBytes));
    if (buffer.isShadow() && buffer.pages == kScanlines)
        code += R"(
            ld e,l
            ld a,d
            sub 8
            ld d,a)";
    else if (buffer.isShadow())
        code += R"(
            ld e,l
            ld a,d
            sub @end_page
            cp 8
            jr nc,@@in_buffer
            add a,@page
            ld d,a
            @@in_buffer:)";
    return code;
}

void Addressing::addSubroutines(AsmText& out) const
{
    out.add(R"(
        ; Puts the pointers right after a step down from the last line of a row of characters.
        @next_row:)");
    out.add(nextRow());
    out.add("ret");
    if (buffer.pages == 0 || lineTables)
        return;
    out.add(R"(
        ; Points HL at the byte in column H of line L, and DE at its slot in the buffer.
        @locate:)");
    locateInBuffer(out, buffer);
    out.add("push bc");
    out.add(machine.screenMap.findByte);
    out.add(R"(
        pop bc
        ret)");
}

void Addressing::addPages(AsmText& out) const
{
    out.add("; The scenery under the sprite. Each screen byte has a fixed slot here, in the page for its line.");
    out.startPage();
    out.add(R"(
        @buffer:
        ds %1
        @page equ @buffer/256
        @end_page equ (@page+%2) & 255)",
            buffer.pages * kPage, buffer.pages);
    if (buffer.pages == 2)
        out.add("@both_pages equ (@page+@page+1) & 255");
    if (!lineTables)
        return;
    out.add("; Three tables, a page each: every line's page of the buffer, and the low and high bytes of its address.");
    for (int line = 0; line < machine.screen.height(); line += kScanlines) {
        QStringList pages;
        for (int scanline = 0; scanline < kScanlines; ++scanline)
            pages.append("@page+" + QString::number((line + scanline) % buffer.pages));
        out.add("db " + pages.join(','));
    }
    out.add("ds %1", kPage - machine.screen.height());
    Bytes low;
    Bytes high;
    for (int line = 0; line < machine.screen.height(); ++line) {
        low.push_back(Byte(machine.lineOffset(line)));
        high.push_back(Byte((machine.screenAddress + machine.lineOffset(line)) >> 8));
    }
    out.addBytes(low);
    out.add("ds %1", kPage - low.size());
    out.addBytes(high);
}

Pointers::Pointers(const Addressing& addressing, AsmText& out, bool slotFollows)
    : addressing_(addressing)
    , out_(out)
    , slotFollows_(slotFollows)
{
}

void Pointers::across(int columns)
{
    lag_ += columns;
    slotFollows_ = slotFollows_ && columns == 0;
    if (!addressing_.machine.screenMap.linesCrossPages())
        out_.add(addition('l', columns));
    else if (std::abs(columns) <= kLongestCount)
        out_.add(QString(columns > 0 ? "inc hl\n" : "dec hl\n").repeated(std::abs(columns)));
    else if (columns > 0)
        out_.add(R"(
            ld a,l
            add a,%1
            ld l,a
            jr nc,@@same_page
            inc h
            @@same_page:)",
                 columns);
    else
        out_.add(R"(
            ld a,l
            sub %1
            ld l,a
            jr nc,@@same_page
            dec h
            @@same_page:)",
                 -columns);
}

void Pointers::followWithBuffer()
{
    if (addressing_.buffer.isShadow() && !std::exchange(slotFollows_, true))
        out_.add("ld e,l");
    settle();
}

void Pointers::settle()
{
    if (!addressing_.buffer.isShadow())
        out_.add(addition('e', std::exchange(lag_, 0)));
}

void Pointers::startDown()
{
    const SaveBuffer buffer = addressing_.buffer;
    lag_ += buffer.pitch;
    settle();
    if (buffer.isShadow())
        out_.add("inc d");
    else if (buffer.pages == 2)
        out_.add(kOtherPage);
    else if (buffer.pages > 2)
        out_.add(R"(
            inc d
            ld a,d
            cp @end_page
            jr nz,@@in_ring
            ld d,@page
            @@in_ring:)");
    out_.add(addressing_.machine.screenMap.nextLine);
}

void Pointers::down()
{
    startDown();
    out_.add("call %1,@next_row", addressing_.machine.screenMap.ifNewRow);
}

void Pointers::downAndReturn()
{
    startDown();
    out_.add(R"(
        ret %1
        jp @next_row)",
             addressing_.machine.screenMap.ifSameRow);
}

QString addition(char name, int amount)
{
    if (std::abs(amount) > kLongestCount)
        return QString(R"(
            ld a,%1
            %2%3
            ld %1,a)")
            .arg(name)
            .arg(amount > 0 ? "add a," : "sub ")
            .arg(std::abs(amount));
    return QString(amount > 0 ? "inc %1\n" : "dec %1\n").arg(name).repeated(std::abs(amount));
}

void addReturnUnlessBelow(AsmText& out, int limit, const QString& reason)
{
    if (limit == 1)
        out.add(R"(
            or a
            ret nz                  ; %1)",
                reason);
    else if (limit < 256)
        out.add(R"(
            cp %1
            ret nc                  ; %2)",
                limit, reason);
}

void multiplyA(AsmText& out, int factor, char spare)
{
    if (!std::has_single_bit(unsigned(factor)))
        out.add("ld %1,a", spare);
    for (int bit = int(std::bit_width(unsigned(factor))) - 2; bit >= 0; --bit) {
        out.add("add a,a");
        if (factor >> bit & 1)
            out.add("add a,%1", spare);
    }
}

} // namespace filma::routines
