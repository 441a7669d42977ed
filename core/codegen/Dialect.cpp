#include "core/codegen/Dialect.h"

#include "core/base/Numbers.h"

#include <QRegularExpression>

namespace filma {
namespace {

/// Every memory map of z88dk has this section, and keeps it in the program's own binary. Its linker aligns only a
/// section's first module, so the division stops a link that would otherwise crash.
constexpr char kZ88dkPage[] = R"(	SECTION smc_user
	ALIGN 256
%1_first_page:
; If the linker stops here, give it this file before your own smc_user code.
	PUBLIC %1_must_start_a_page
	defc %1_must_start_a_page = 1 / ((%1_first_page & 255) == 0))";

QString withoutAccents(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KD).removeIf([](QChar letter) { return letter.isMark(); });
}

} // namespace

const DialectRules& rulesOf(Dialect dialect)
{
    static constexpr DialectRules table[] = {
        {"$", "db", "dw", "%1:", "%1 equ %2", "", "\torg %2", "\tds (256-($ & 255)) & 255", "\n"},
        {"$", "db", "dw", "%1:", "%1 equ %2", "", "\torg %2", "\talign 256", "\n"},
        {"#", "db", "dw", "%1:", "%1 equ %2", "", "\torg %2", "\talign 256", "\n"},
        {"&", "db", "dw", "%1", "%1 equ %2", "", "\torg %2", "", "\r\n"},
        {"0x", ".db", ".dw", "_%1::", "_%1 == %2", "\t.area _CODE", "\t.area _%1_abs (ABS)\n\t.org %2", "", "\n", "_"},
        {"$", "defb", "defw", "\tPUBLIC _%1\n_%1:", "\tPUBLIC _%1\n\tdefc _%1 = %2", "\tSECTION rodata_user",
         "\tSECTION %1_abs\n\torg %2", kZ88dkPage, "\n", "_"},
    };
    return table[int(dialect)];
}

QString labelFrom(const QString& name)
{
    constexpr int kLongestLabel = 48;
    QString label;
    for (const QChar letter : withoutAccents(name)) {
        if (letter.isLetterOrNumber())
            label += letter.unicode() < 128 ? QString(letter) : 'u' + hexDigits(letter.unicode(), 4);
        else if (!label.isEmpty() && !label.endsWith('_'))
            label += '_';
    }
    if (label.isEmpty() || label.front().isDigit())
        label.prepend("sprite");
    label.truncate(kLongestLabel);
    return label.endsWith('_') ? label.chopped(1) : label;
}

QString commentFrom(const QString& text)
{
    // A colon starts a new statement in Maxam and in BASIC, and a bar a command in Locomotive BASIC.
    static const QRegularExpression unsafe(R"([^ -~]|[:\\/*?|])");
    return withoutAccents(text).replace(unsafe, "_");
}

} // namespace filma
