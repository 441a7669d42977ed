#include "core/pipeline/export/StartingFiles.h"

#include "core/formats/source/BasicText.h"
#include "core/formats/source/SinclairBasic.h"
#include "core/pipeline/demo/Demo.h"
#include "core/pipeline/export/Memory.h"
#include "core/pipeline/export/Names.h"

namespace filma {
namespace {

MediaFile startingProgram(const BasicDialect& basic, const QString& name, const QByteArray& text)
{
    const QStringList lines = typedLines(basic, text);
    if (basic.readsText)
        return {.name = name,
                .kind = MediaFile::Kind::Text,
                .bytes = toBytes(lines.join(basic.lineEnd).toLatin1() + basic.lineEnd + basic.fileEnd)};
    return {.name = name,
            .kind = MediaFile::Kind::Basic,
            .entry = lines.first().section(' ', 0, 0).toInt(),
            .bytes = tokeniseSinclairBasic(lines.join('\n'))};
}

} // namespace

QList<MediaFile> startingFiles(ExportJob& job, const Medium& medium)
{
    const Platform& platform = job.machine().platform();
    const QString name = mediaNameOf(job.machine(), job.recipe);
    job.made.files.first().order = FileOrder::First;
    job.made.commands.append(medium.start);
    if (job.recipe.start == Start::Basic)
        return {startingProgram(platform.basic, starterNameOn(medium, name), job.recipe.fileBytes)};

    const Region region = job.payload(true).regions.first();
    job.made.notes += checkLoadable(job.machine(), region, medium, true);
    if (!platform.basic.runsBinaries && region.start < platform.memory.loader.end())
        throw Error(
            Tr::tr("the loader needs the memory below %1; choose a higher address").arg(platform.memory.loader.end()));
    return selfStartingCode(job.machine(), medium,
                            {.name = name, .address = region.start, .entry = region.start, .bytes = job.made.data});
}

} // namespace filma
