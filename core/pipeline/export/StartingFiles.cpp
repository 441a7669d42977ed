#include "core/pipeline/export/StartingFiles.h"

#include "core/formats/source/BasicText.h"
#include "core/formats/source/SinclairBasic.h"
#include "core/pipeline/demo/Demo.h"
#include "core/pipeline/export/Memory.h"
#include "core/pipeline/export/Names.h"

namespace filma {
namespace {

MediaFile startingProgram(const Platform& platform, const QString& name, const QByteArray& text)
{
    constexpr int kLettersInToken = 4; // The text of a program is seldom this many times its stored size.
    const BasicDialect& basic = platform.basic;
    const auto checkRoom = [room = platform.memory.basicEnd - platform.memory.loader.start](qsizetype bytes) {
        if (bytes > room)
            throw Error(Tr::tr("the program is larger than BASIC's %1 bytes; shorten it").arg(room));
    };
    checkRoom(text.size() / kLettersInToken);
    const QStringList lines = typedLines(basic, text);
    if (basic.readsText)
        return {.name = name,
                .kind = MediaFile::Kind::Text,
                .bytes = toBytes(lines.join(basic.lineEnd).toLatin1() + basic.lineEnd + basic.fileEnd)};
    const Bytes program = tokeniseSinclairBasic(lines.join('\n'));
    checkRoom(std::ssize(program));
    return {.name = name,
            .kind = MediaFile::Kind::Basic,
            .entry = lines.first().section(' ', 0, 0).toInt(),
            .bytes = program};
}

} // namespace

QList<MediaFile> startingFiles(ExportJob& job, const Medium& medium)
{
    const Platform& platform = job.machine().platform();
    const QString name = mediaNameOf(job.machine(), job.recipe);
    job.made.files.first().order = FileOrder::First;
    job.made.commands.append(medium.start);
    if (job.recipe.start == Start::Basic)
        return {startingProgram(platform, starterNameOn(medium, name), job.recipe.fileBytes)};

    const Region region = job.payload(true).regions.first();
    job.made.notes += checkLoadable(job.machine(), region, medium, true);
    if (!platform.basic.runsBinaries && region.start < platform.memory.loader.end())
        throw Error(
            Tr::tr("the loader needs the memory below %1; choose a higher address").arg(platform.memory.loader.end()));
    return selfStartingCode(job.machine(), medium,
                            {.name = name, .address = region.start, .entry = region.start, .bytes = job.made.data});
}

} // namespace filma
