#include "core/pipeline/export/Export.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/codegen/Dialect.h"
#include "core/formats/Sheet.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/source/CodeText.h"
#include "core/formats/source/Generator.h"
#include "core/formats/source/RoutineWrapper.h"
#include "core/formats/source/SinclairBasic.h"
#include "core/media/Amsdos.h"
#include "core/media/Disk.h"
#include "core/media/Tape.h"
#include "core/pipeline/demo/SceneDemo.h"
#include "core/pipeline/demo/SpriteDemo.h"
#include "core/pipeline/export/Blocks.h"
#include "core/pipeline/export/Choices.h"
#include "core/pipeline/export/Labels.h"
#include "core/pipeline/export/Memory.h"
#include "core/pipeline/export/MemoryMap.h"
#include "core/pipeline/export/Names.h"
#include "core/pipeline/export/Payload.h"
#include "core/pipeline/export/Places.h"
#include "core/pipeline/export/Seal.h"
#include "core/pipeline/simulation/Recording.h"
#include "core/render/Cast.h"

#include <QDir>
#include <QRegularExpression>

namespace filma {
namespace {

void checkFormat(const Machine& machine, const Recipe& recipe)
{
    if (!contentsFor(machine).contains(recipe.content))
        throw Error(Tr::tr("the BASIC extension is for the CPC; on the Spectrum, export a drawing routine"));
    const QList<Format> formats = formatsFor(machine, recipe.content);
    if (formats.contains(recipe.format))
        return;
    if (formatsFor(machineOf(machine.isCpc() ? MachineId::Zx : MachineId::Cpc1), recipe.content).contains(recipe.format)
        && recipe.content != Content::Extension)
        throw Error(Tr::tr("%1 is not a format for %2; choose another, or change the machine (--machine)")
                        .arg(keyOf(recipe.format), machine.title()));
    QStringList keys;
    for (const Format format : formats)
        keys.append(keyOf(format));
    throw Error(Tr::tr("“%1” cannot be written as %2 for %3; choose from %4")
                    .arg(titleOf(recipe.content), keyOf(recipe.format), machine.title(), keys.join(", ")));
}

/// Carries out one recipe.
class Exporter {
public:
    Exporter(const Project& project, const Recipe& recipe, const QString& folder, const QList<OutputFile>& earlier,
             Progress& progress)
        : project_(project)
        , machine_(project.machine())
        , recipe_(recipe)
        , progress_(progress)
        , label_(labelOf(recipe, folder, earlier))
    {
        for (const QString& path : pathsOf(recipe, folder))
            made_.files.append({.path = path, .format = recipe.format});
    }

    Export run()
    {
        checkFormat(machine_, recipe_);
        Bytes bytes = recipe_.format == Format::Filma    ? encodeProject(chosenPart(project_, recipe_))
                      : isPicture(recipe_.format)        ? picture()
                      : recipe_.content == Content::Demo ? demo()
                                                         : data();
        made_.files.first().bytes = std::move(bytes);
        if (!isMedium(recipe_.format))
            for (OutputFile& file : made_.files)
                file = sealedFile(file.path, file.format, std::move(file.bytes));
        return std::move(made_);
    }

private:
    [[nodiscard]] Project staged() const
    {
        Project staged = withLoneSprite(project_, recipe_.sprite, recipe_.animation);
        staged.sprites.first() = withRoutineOf(recipe_, staged.sprites.first());
        return staged;
    }

    [[nodiscard]] Bytes picture() const
    {
        if (recipe_.content == Content::Scene && recipe_.format == Format::Gif)
            return sceneGif(staged(), recipe_.frames, progress_);
        if (recipe_.content == Content::Scene)
            return recipe_.format == Format::Png ? scenePng(staged(), recipe_.frames)
                                                 : sceneScr(staged(), recipe_.frames);
        if (recipe_.format == Format::Gif)
            return animationGif(project_, onlySprite(project_, recipe_).name, recipe_.animation, progress_);
        return sheetPng(chosenPart(project_, recipe_), recipe_.mirror, recipe_.columns, progress_);
    }

    Bytes demo()
    {
        const Medium medium = recipe_.format == Format::Dsk ? Medium::Disk : Medium::Tape;
        const Project project = staged();
        const Demo demo = hasSpriteDemo(project, recipe_)
                              ? spriteDemo(project, project.sprites.first().name, medium,
                                           {mediaName().section('.', 0, 0).left(8), recipe_.address}, progress_)
                              : sceneDemo(project, medium, mediaName());
        made_.files.first().starts = true;
        made_.regions = demo.regions;
        made_.commands.append(recipe_.format == Format::Dsk ? R"(RUN"DISC")"
                              : machine_.isCpc()            ? R"(RUN")"
                                                            : R"(LOAD "")");
        return onMedium(demo.files);
    }

    Bytes data()
    {
        const Payload payload = payloadOf(project_, recipe_, label_, progress_);
        made_.data = payload.data.bytes();
        made_.notes = payload.notes;
        const Region region = payload.regions.first();
        const bool loaded = recipe_.format != Format::Bin && !isSourceText(recipe_.format);
        if (loaded || payload.data.address)
            checkBelowTop(region);
        if (loaded || payload.data.address || (recipe_.format == Format::Bin && region.end() <= kMemoryBytes))
            made_.regions = payload.regions;
        if (isSourceText(recipe_.format))
            return sourceText(payload);

        const MediaFile file{.name = mediaName(), .address = region.start, .bytes = made_.data};
        if (!made_.regions.isEmpty())
            made_.commands.append(saveCommand(file));
        if (!loaded)
            return made_.data;
        checkLoadable(machine_, region, recipe_.format, isPoked(recipe_));
        for (const Region& drive : systemRegions(machine_))
            if (drive.use == Region::Use::System && drive.overlaps(region))
                made_.notes.append(Tr::tr("A disk drive takes the memory from %1 up, so only a machine without one can "
                                          "load this.")
                                       .arg(drive.start));
        return isPoked(recipe_) ? generator(file, payload) : binary(file);
    }

    Bytes sourceText(const Payload& payload)
    {
        const LabelledData& data = payload.data;
        if (recipe_.format == Format::Boriel)
            return borielText(data);
        if (recipe_.format == Format::Asm && !payload.program)
            return assemblyText(data, recipe_.dialect);
        if (recipe_.format == Format::Asm)
            return toBytes(bannerLine("; ", rulesOf(recipe_.dialect).lineEnd)
                               .append(asView(codeText(*payload.program, recipe_.dialect, data.label,
                                                       isLinked(recipe_) ? Placement::AnyPage : Placement::Fixed))));

        OutputFile& header = made_.files.last();
        const QString headerName = QFileInfo(header.path).fileName();
        if (header.path == made_.files.first().path || headerName.contains(QRegularExpression(R"([\x00-\x1F"\\])")))
            throw Error(Tr::tr("a C file cannot have this name; give it a plain one that ends in .c"));
        if (recipe_.content != Content::Routine) {
            header.bytes = cHeaderText(data);
            return cText(data);
        }
        const CWrapper wrapper =
            routineWrapper(routineRequestOf(project_, recipe_, data.label), *payload.program, headerName);
        header.bytes = wrapper.header;
        return toBytes(bannerLine("// ").append(asView(wrapper.source)));
    }

    Bytes binary(MediaFile file)
    {
        if (recipe_.format != Format::Cdt)
            file.name = withDiskEnding(file.name, ".BIN");
        if (file.address >= basicRegion(machine_).end() || file.address == machine_.screenAddress)
            made_.commands.append(loadCommand(file));
        else
            made_.notes.append(
                Tr::tr("BASIC needs the memory below %1, so only machine code can load this file safely.")
                    .arg(basicRegion(machine_).end()));
        return recipe_.format == Format::Amsdos ? withAmsdosHeader(file) : onMedium({file});
    }

    Bytes generator(const MediaFile& file, const Payload& payload)
    {
        QStringList comments;
        for (const DataBlock& block : payload.data.blocks)
            comments += block.comments.mid(0, 1);
        const Generator generator = generatorOf(machine_.family, file, saveCommand(file), comments);
        made_.regions.append(generator.region);
        if (recipe_.format == Format::Basic)
            return toBytes(generator.text);
        if (!machine_.isCpc())
            return onMedium({{file.name, MediaFile::Kind::Basic, 0, 0, tokeniseSinclairBasic(generator.text)}});
        const QString name = file.name.section('.', 0, 0) + (recipe_.format == Format::Dsk ? ".BAS" : "");
        made_.commands.prepend(QString("RUN\"%1\"").arg(name));
        return onMedium({{name, MediaFile::Kind::Text, 0, 0, toBytes(generator.text)}});
    }

    Bytes onMedium(const QList<MediaFile>& files)
    {
        QList<MediaFile>& inside = made_.files.first().inside;
        for (const MediaFile& file : files)
            inside.append(sealed(file));
        return recipe_.format == Format::Dsk   ? writeDisk(inside)
               : recipe_.format == Format::Cdt ? writeCdt(inside)
                                               : writeTap(inside);
    }

    [[nodiscard]] QString mediaName() const { return mediaNameOf(machine_, recipe_); }

    [[nodiscard]] QString withDiskEnding(const QString& name, const QString& ending) const
    {
        return machine_.isCpc() && !name.contains('.') ? name + ending : name;
    }

    /// The extension's addresses are printed in hexadecimal.
    [[nodiscard]] QString typed(int number) const
    {
        return recipe_.content == Content::Extension ? '&' + hexDigits(number, 1) : QString::number(number);
    }

    [[nodiscard]] QString saveCommand(const MediaFile& file) const
    {
        return QString(machine_.isCpc() ? R"(SAVE"%1",B,%2,%3)" : R"(SAVE "%1" CODE %2,%3)")
            .arg(file.name, typed(file.address), typed(int(file.bytes.size())));
    }

    [[nodiscard]] QString loadCommand(const MediaFile& file) const
    {
        const QString load =
            QString(machine_.isCpc() ? R"(LOAD"%1",%2)" : R"(LOAD "%1" CODE %2)").arg(file.name, typed(file.address));
        const bool aboveBasic =
            machine_.isCpc() ? file.address < machine_.screenAddress : file.address != machine_.screenAddress;
        return (aboveBasic ? QString(machine_.isCpc() ? "MEMORY %1:" : "CLEAR %1: ").arg(typed(file.address - 1)) : "")
               + load + (recipe_.content == Content::Extension ? ":CALL " + typed(file.address) : "");
    }

    const Project& project_;
    const Machine& machine_;
    const Recipe& recipe_;
    Progress& progress_;
    QString label_;
    Export made_;
};

/// Remembers which files a run writes, and refuses a second export of one.
class Claims {
public:
    void add(const OutputFile& file)
    {
        // Letter case does not count, since the project may be built on a system where it does not.
        const QString place = resolvedPath(file.path);
        Claim& claim = claims_[place.toCaseFolded()];
        if (!claim.place.isEmpty() && (!isMedium(file.format) || claim.place != place || claim.format != file.format))
            throwClash(file.path);
        claim.place = place;
        claim.format = file.format;
        const Family family = file.format == Format::Tap ? Family::Spectrum : Family::Cpc;
        for (const MediaFile& added : file.inside)
            for (const MediaFile& other : std::as_const(claim.inside))
                if (areNamesakes(family, added, other) && added != other)
                    throwClash(file.path + ": " + added.name);
        claim.inside += file.inside;
    }

private:
    struct Claim {
        QString place;
        Format format = Format::Bin;
        QList<MediaFile> inside;
    };

    [[noreturn]] static void throwClash(const QString& path)
    {
        throw Error(Tr::tr("%1: two exports would write this file; rename one").arg(QDir::toNativeSeparators(path)));
    }

    QHash<QString, Claim> claims_;
};

/// `earlier` holds the files of the same run, which are not written yet.
Export exportAfter(const QList<OutputFile>& earlier, const Project& project, const Recipe& recipe,
                   const QString& folder, Progress& progress)
{
    if (QFileInfo(recipe.output).fileName().isEmpty())
        throw Error(Tr::tr("the export has no file name; give it one"));
    return within(QDir::toNativeSeparators(recipe.output),
                  [&] { return Exporter(project, recipe, folder, earlier, progress).run(); });
}

} // namespace

Export makeExport(const Project& project, const Recipe& recipe, const QString& folder, Progress& progress)
{
    return exportAfter({}, project, recipe, folder, progress);
}

Exports makeExports(const Project& project, const QList<Recipe>& recipes, const QString& folder,
                    std::optional<qsizetype> only, Progress& progress)
{
    const PlacedExports placed = placeExports(project, recipes, progress);
    Exports all{.overlaps = placed.overlaps};
    Claims claims;
    const auto placeOf = [&](const Recipe& recipe) {
        return resolvedPath(pathsOf(recipe, folder).first()).toCaseFolded();
    };
    for (qsizetype index = 0; index < recipes.size(); ++index) {
        const Recipe& recipe = placed.recipes[index];
        // An export that is not wanted is made only to see whether the wanted one would replace it.
        const bool wanted = index == only.value_or(index);
        if (!wanted && placeOf(recipe) != placeOf(recipes[*only]))
            continue;
        Export made = exportAfter(all.files, project, recipe, folder, progress);
        for (const OutputFile& file : std::as_const(made.files))
            claims.add(file);
        if (!wanted)
            continue;
        if (recipe.address != recipes[index].address)
            made.notes.prepend(
                Tr::tr("%1 goes at %2, clear of the other exports.").arg(nameOf(recipe)).arg(*recipe.address));
        for (const QString& note : std::as_const(made.notes))
            all.notes.append(QDir::toNativeSeparators(recipe.output) + ": " + note);
        all.files.append(std::move(made.files));
    }
    return all;
}

void writeExport(const Export& made, const Consent& consent)
{
    writeFiles(made.files, consent);
}

} // namespace filma
