#include "core/codegen/routines/AsmText.h"

#include "core/base/Numbers.h"
#include "core/z80/Assembler.h"

#include <QRegularExpression>

namespace filma::routines {
namespace {

/// A run of values of A that all lead to one label.
struct Branch {
    int first = 0;
    int last = 0;
    QString label;
};

void joinNeighbours(QList<Branch>& branches)
{
    for (qsizetype i = branches.size() - 1; i > 0; --i)
        if (branches[i].label == branches[i - 1].label)
            branches[i - 1].last = branches.takeAt(i).last;
}

/// With few branches, this tests for single values one by one. With many, it splits them in two with one comparison.
void branchOnA(AsmText& out, const QString& name, QList<Branch> branches, const QString& otherwise)
{
    joinNeighbours(branches);
    const auto lone = std::ranges::find_if(
        branches, [&](const Branch& branch) { return branch.first == branch.last && branch.label != otherwise; });
    if (branches.size() == 1) {
        out.add("jp %1", branches[0].label);
    } else if (branches.size() <= 5 && lone != branches.end()) {
        const Branch picked = branches.takeAt(lone - branches.begin());
        joinNeighbours(branches);
        const bool last = branches.size() == 1; // The last test is free to change A.
        out.add(picked.first == 0             ? QString("or a")
                : last && picked.first == 1   ? QString("dec a")
                : last && picked.first == 255 ? QString("inc a")
                                              : "cp " + QString::number(picked.first));
        if (last) {
            out.add(R"(
                jp nz,%1
                jp %2)",
                    branches[0].label, picked.label);
        } else {
            out.add("jp z,%1", picked.label);
            branchOnA(out, name, branches, otherwise);
        }
    } else {
        const qsizetype half = branches.size() / 2;
        const QString upper = name + "_from" + QString::number(branches[half].first);
        out.add(R"(
            cp %1
            jp nc,%2)",
                branches[half].first, upper);
        branchOnA(out, name, branches.first(half), otherwise);
        out.add(upper + ':');
        branchOnA(out, name, branches.sliced(half), otherwise);
    }
}

} // namespace

void AsmText::addLines(QStringView lines)
{
    for (const QStringView line : lines.tokenize(u'\n'))
        addLine(line.trimmed());
}

void AsmText::addLine(QStringView line)
{
    // A jump to the very next line is left out.
    if (line.endsWith(':')) {
        const auto last = std::find_if(lines_.rbegin(), lines_.rend(), [](auto& l) { return !l.startsWith(';'); });
        if (last != lines_.rend() && last->startsWith("jp ") && QStringView(*last).sliced(3) == line.chopped(1))
            lines_.erase(std::prev(last.base()));
    }
    if (!line.isEmpty())
        lines_.append(line.toString());
}

void AsmText::add(const AsmText& other)
{
    for (const QString& line : other.lines_)
        addLine(line);
}

void AsmText::addBytes(ByteSpan bytes)
{
    constexpr std::size_t kBytesALine = 16;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (i % kBytesALine == 0)
            lines_.append("db " + hexByte(bytes[i]));
        else
            lines_.last() += ',' + hexByte(bytes[i]);
    }
}

void AsmText::addSwitch(const QString& name, const std::map<int, QString>& cases, const QString& otherwise, int limit)
{
    QList<Branch> branches;
    for (int value = 0; value < limit; ++value)
        branches.append({value, value, cases.contains(value) ? cases.at(value) : otherwise});
    branchOnA(*this, name, branches, otherwise);
}

QStringList AsmText::linesWithLocalsNumbered() const
{
    static const QRegularExpression local(R"(@@(\w+))");
    QHash<QString, int> mentions;
    QStringList lines = lines_;
    for (QString& line : lines) {
        if (!line.contains(u"@@"))
            continue;
        const QString name = local.match(line).captured(1);
        line.replace("@@" + name, '@' + name + QString::number(1 + mentions[name]++ / 2));
    }
    return lines;
}

int AsmText::size() const
{
    return assembledSize(linesWithLocalsNumbered().join('\n').replace('@', '_'));
}

QString AsmText::text(const QString& prefix) const
{
    constexpr int kCommentColumn = 24;
    QString text;
    bool afterComment = true;
    for (QString& line : linesWithLocalsNumbered()) {
        line.replace('@', prefix + '_');
        const qsizetype comment = line.indexOf(';');
        if (comment == 0 && !afterComment)
            text += '\n';
        if (comment > 0)
            line = line.first(comment).leftJustified(kCommentColumn) + line.sliced(comment);
        afterComment = comment == 0;
        text += (afterComment || line.endsWith(':') || line.contains(" equ ") ? line : '\t' + line) + '\n';
    }
    return text;
}

QString hexByte(int value)
{
    return '$' + hexDigits(value & 0xFF, 2);
}

QString hexWord(int value)
{
    return '$' + hexDigits(value & 0xFFFF, 4);
}

} // namespace filma::routines
