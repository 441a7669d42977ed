#include "core/pipeline/export/ExportOutlook.h"

#include "core/base/Files.h"
#include "core/model/Subjects.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/FontExport.h"
#include "core/pipeline/export/MemoryMap.h"
#include "core/pipeline/export/Purposes.h"
#include "core/pipeline/export/ScreenExport.h"
#include "core/pipeline/import/ImportPreview.h"

#include <QFileInfo>

#include <map>

namespace filma {
namespace {

/// `outputs` are all for one disk or tape.
QList<CatalogueEntry> catalogueAfter(const QList<OutputFile>& outputs)
{
    const Medium& medium = *outputs.first().format->medium;
    Bytes image = QFileInfo(outputs.first().path).isFile() ? readFile(outputs.first().path) : Bytes();
    const QList<MediaFile> old = image.empty() ? QList<MediaFile>() : medium.read(image);
    QList<MediaFile> written;
    for (const OutputFile& output : outputs) {
        image = medium.add(image, output.inside, output.order);
        written += output.inside;
    }
    QList<CatalogueEntry> catalogue;
    for (const MediaFile& file : medium.read(image)) {
        using enum CatalogueEntry::Fate;
        const auto isAmong = [&](const QList<MediaFile>& files) {
            return std::ranges::any_of(files, [&](const MediaFile& other) { return medium.areNamesakes(other, file); });
        };
        catalogue.append({file, !isAmong(written) ? Kept : isAmong(old) ? Replaced : Added});
    }
    return catalogue;
}

void addMedium(ExportOutlook& outlook, const Project& project, const QList<Recipe>& recipes, qsizetype index,
               const QString& folder, Progress& progress)
{
    QList<OutputFile> outputs;
    // BASIC's memory only shrinks, so the highest file is loaded first.
    std::multimap<int, QString, std::greater<>> commands;
    for (const qsizetype other : exportsSharingFile(recipes, index)) {
        const Export made = other == index ? outlook.made : makeExport(project, recipes[other], folder, progress);
        outputs.append(made.files.first());
        if (!made.commands.isEmpty() && (other == index || recipes[other].content != Content::Demo))
            commands.emplace(made.regions.value(0).start, made.commands.last());
    }
    outlook.catalogue = catalogueAfter(outputs);
    if (outputs.size() == 1 || recipes[index].content == Content::Demo || recipes[index].generator)
        return;
    outlook.made.commands.clear();
    for (const auto& [address, command] : commands)
        outlook.made.commands.append(command);
}

void addPicture(ExportOutlook& outlook, const Project& project, Recipe recipe, Progress& progress)
{
    if (formatOf(recipe).kind == Format::Kind::Picture) {
        outlook.picture = QImage::fromData(asView(outlook.made.files.first().bytes));
    } else if (recipe.showsScene()) {
        recipe.content = Content::Scene;
        recipe.format = "png";
        outlook.picture = QImage::fromData(asView(makeExport(project, recipe, {}, progress).files.first().bytes));
    } else if (recipe.content == Content::Screen) {
        const Backdrop shown = screenOf(project, recipe);
        outlook.picture = imageOf(shown.screen(), shown.inks);
        outlook.pixelShape = project.machine().pixelShape;
    } else if (QList{Content::Sprites, Content::Routine, Content::Font, Content::UserGraphics}.contains(
                   recipe.content)) {
        if (recipe.content == Content::Font)
            recipe.sprite = fontOf(project, recipe).name;
        outlook.picture = contactSheet(chosenPart(project, recipe), {4, 3}).image;
        outlook.pixelShape = project.machine().pixelShape;
    } else if (isOfTiles(recipe) || recipe.content == Content::Map) {
        const CaptionedPicture picture = (isOfTiles(recipe) ? tilesPicture : mapPicture)(project, recipe);
        outlook.picture = picture.image;
        outlook.captions = picture.captions;
        outlook.pixelShape = project.machine().pixelShape;
    }
    outlook.picture.convertTo(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

ExportOutlook outlookOf(const Project& project, const QList<Recipe>& recipes, qsizetype index, const QString& folder,
                        Progress& progress)
{
    ExportOutlook outlook;
    try {
        QList<Recipe> placed = placeExports(project, recipes, progress).recipes;
        const Recipe recipe = placed[index];
        outlook.made = makeExport(project, recipe, folder, progress);
        for (const QString& objection : objectionsToWriting(outlook.made.files))
            outlook.made.notes.append(objection + '.');
        if (formatOf(recipe).medium)
            addMedium(outlook, project, placed, index, folder, progress);
        addPicture(outlook, project, recipe, progress);
        placed.removeAt(index);
        if (!outlook.made.regions.isEmpty())
            outlook.neighbours = neighboursOf(project, recipe, placed, progress);
    } catch (const Error& error) {
        outlook.failure = error.message();
    }
    return outlook;
}

} // namespace filma
