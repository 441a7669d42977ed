#include "core/codegen/Dialect.h"
#include "core/formats/Sheet.h"
#include "core/formats/editors/AsepriteWriter.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/source/CodeText.h"
#include "core/formats/source/RoutineWrapper.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/ScreenExport.h"
#include "core/pipeline/export/Writers.h"
#include "core/pipeline/simulation/Recording.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace filma {

Bytes writeAssembly(ExportJob& job)
{
    const Payload payload = job.payload(false);
    const Dialect dialect = job.recipe.dialect;
    if (!payload.program)
        return assemblyText(payload.data, dialect);
    const Placement placement = isLinked(job.recipe) ? Placement::AnyPage : Placement::Fixed;
    return toBytes(bannerLine("; ", rulesOf(dialect).lineEnd)
                       .append(asView(codeText(*payload.program, dialect, job.label, placement))));
}

Bytes writeC(ExportJob& job)
{
    const Payload payload = job.payload(false);
    OutputFile& header = job.made.files.last();
    const QString headerName = QFileInfo(header.path).fileName();
    if (header.path == job.made.files.first().path || headerName.contains(QRegularExpression(R"([\x00-\x1F"\\])")))
        throw Error(Tr::tr("a C file cannot have this name; give it a plain one that ends in .c"));
    if (job.recipe.content != Content::Routine) {
        header.bytes = cHeaderText(payload.data);
        return cText(payload.data);
    }
    const CWrapper wrapper =
        routineWrapper(routineRequestOf(job.project, job.recipe, job.label), *payload.program, headerName);
    header.bytes = wrapper.header;
    return toBytes(bannerLine("// ").append(asView(wrapper.source)));
}

Bytes writeBoriel(ExportJob& job)
{
    return borielText(job.payload(false).data);
}

Bytes writeGif(ExportJob& job)
{
    const auto& [project, recipe, label, progress, made] = job;
    const Mount mount = Mount::parse(recipe.background, recipe.border);
    const Film film =
        recipe.content == Content::Scene
            ? sceneFilm(stageOf(project, recipe), {KeyScript::parse(recipe.keys), recipe.frames, recipe.skip}, mount,
                        progress)
            : animationFilm(inChosenInks(project, recipe), onlySprite(project, recipe).name, recipe.animation, mount);
    return gifOf(film, recipe.zoom, progress);
}

Bytes writePng(ExportJob& job)
{
    if (job.recipe.content == Content::Map)
        return writeMapPng(job);
    const auto& [project, recipe, label, progress, made] = job;
    const Mount mount = Mount::parse(recipe.background, recipe.border);
    if (recipe.content == Content::Scene)
        return pngOf(sceneStill(stageOf(project, recipe), recipe.frames, KeyScript::parse(recipe.keys), mount),
                     recipe.zoom);
    const QImage sheet = sheetPicture(chosenPart(project, recipe), recipe.mirror, recipe.columns, progress);
    return pngOf(mounted(sheet, mount, sceneryFor(inChosenInks(project, recipe), mount)), recipe.zoom);
}

Bytes writeScreen(ExportJob& job)
{
    if (job.recipe.content == Content::Screen)
        return screenOf(job.project, job.recipe).screen().bytes;
    return sceneScr(stageOf(job.project, job.recipe), job.recipe.frames, KeyScript::parse(job.recipe.keys));
}

Bytes writeAseprite(ExportJob& job)
{
    return encodeAseprite(inChosenInks(job.project, job.recipe), onlySprite(job.project, job.recipe), job.progress);
}

Bytes writeProject(ExportJob& job)
{
    return encodeProject(chosenPart(job.project, job.recipe));
}

} // namespace filma
