#include "core/pipeline/export/Export.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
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
#include "core/pipeline/export/Memory.h"
#include "core/pipeline/export/Payload.h"
#include "core/pipeline/export/Places.h"
#include "core/pipeline/simulation/Recording.h"
#include "core/render/Cast.h"

#include <QDir>
#include <QRegularExpression>

namespace filma {
namespace {

/// A game's own loader is often called DISC too. A demo that was edited and saved again is tokenised, and the user's.
void checkStarterIsOurs(ByteSpan disk)
{
    for (const MediaFile& file : disk.empty() ? QList<MediaFile>() : readDisk(disk))
        if (QStringList{"DISC", "DISC.BAS", "DISC.BIN"}.contains(file.name)
            && (file.kind == MediaFile::Kind::Basic || !asView(file.bytes).contains(kByFilma)))
            throw Error(Tr::tr("the disk already has a %1 of your own, and the demo needs that name; write the demo "
                               "to another disk")
                            .arg(file.name));
}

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
    Exporter(const Project& project, const Recipe& recipe, const Destination& destination, Progress& progress)
        : project_(project)
        , machine_(project.machine())
        , recipe_(recipe)
        , destination_(destination)
        , progress_(progress)
        , name_(nameOf(recipe))
    {
        for (const QString& path : pathsOf(recipe, destination.folder))
            made_.files.append({path});
    }

    Export run()
    {
        checkFormat(machine_, recipe_);
        Bytes bytes = recipe_.format == Format::Filma    ? encodeProject(chosenPart(project_, recipe_))
                      : isPicture(recipe_.format)        ? picture()
                      : recipe_.content == Content::Demo ? demo()
                                                         : data();
        made_.files.first().bytes = std::move(bytes);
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
        if (medium == Medium::Disk)
            checkStarterIsOurs(existingDisk());
        made_.regions = demo.regions;
        made_.commands.append(recipe_.format == Format::Dsk ? R"(RUN"DISC")"
                              : machine_.isCpc()            ? R"(RUN")"
                                                            : R"(LOAD "")");
        return onMedium(demo.files);
    }

    Bytes data()
    {
        const Payload payload = payloadOf(project_, recipe_, labelFrom(name_), progress_);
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
                               .append(asView(codeText(*payload.program, recipe_.dialect, data.label))));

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
        if (recipe_.format != Format::Dsk)
            return recipe_.format == Format::Cdt ? writeCdt(files) : writeTap(files);
        made_.onDisk = files;
        return writeDisk(files, existingDisk());
    }

    /// Empty if the disk is new.
    [[nodiscard]] Bytes existingDisk() const
    {
        const QString path = made_.files.first().path;
        for (const OutputFile& earlier : destination_.pending)
            if (resolvedPath(earlier.path) == resolvedPath(path))
                return earlier.bytes;
        return QFileInfo(path).isFile() ? readFile(path) : Bytes();
    }

    /// A name that the user gave must do as it is; one taken from the output is made to fit.
    [[nodiscard]] QString mediaName() const
    {
        const int longest = !machine_.isCpc() ? 10 : recipe_.format == Format::Cdt ? 16 : 8;
        if (recipe_.name.isEmpty() || recipe_.format == Format::Bin) {
            static const QRegularExpression plain(R"(\A[\w-]+\z)");
            const QString fitted = (plain.match(name_).hasMatch() ? name_ : labelFrom(name_)).left(longest);
            return machine_.isCpc() ? fitted.toUpper() : fitted;
        }
        if (longest == 8)
            return nameInDirectory(asSpan(directoryName(name_)));
        // On the CPC, a name that starts with ! asks for no messages.
        static const QRegularExpression printable(R"(\A[#-~][ !#-~]*\z)");
        if (name_.size() > longest || !printable.match(name_).hasMatch())
            throw Error(Tr::tr("“%1” cannot be a file's name on this tape; give a name of up to %2 plain letters or "
                               "digits")
                            .arg(name_, QString::number(longest)));
        return machine_.isCpc() ? name_.toUpper() : name_;
    }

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
    const Destination& destination_;
    Progress& progress_;
    QString name_;
    Export made_;
};

} // namespace

Export makeExport(const Project& project, const Recipe& recipe, const Destination& destination, Progress& progress)
{
    if (QFileInfo(recipe.output).fileName().isEmpty())
        throw Error(Tr::tr("the export has no file name; give it one"));
    return within(QDir::toNativeSeparators(recipe.output),
                  [&] { return Exporter(project, recipe, destination, progress).run(); });
}

QList<OutputFile> makeExports(const Project& project, const QList<Recipe>& recipes, const QString& folder,
                              Progress& progress)
{
    Destination destination{folder};
    QHash<QString, qsizetype> places;
    QHash<QString, MediaFile> onDisks;
    const auto clash = [](const QString& path) {
        return Error(Tr::tr("%1: two exports would write this file; rename one").arg(QDir::toNativeSeparators(path)));
    };
    for (const Recipe& recipe : recipes) {
        Export made = makeExport(project, recipe, destination, progress);
        for (const MediaFile& file : made.onDisk) {
            const QString place = resolvedPath(made.files.first().path) + ": " + file.name;
            if (onDisks.value(place, file) != file)
                throw clash(place);
            onDisks.insert(place, file);
        }
        for (OutputFile& file : made.files) {
            const qsizetype place = places.value(resolvedPath(file.path), places.size());
            if (place == places.size()) {
                places.insert(resolvedPath(file.path), place);
                destination.pending.append(std::move(file));
            } else if (recipe.format == Format::Dsk) {
                destination.pending[place] = std::move(file);
            } else {
                throw clash(file.path);
            }
        }
    }
    return destination.pending;
}

} // namespace filma
