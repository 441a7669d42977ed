#include "core/pipeline/export/Writing.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/formats/listings/Listing.h"
#include "core/formats/pictures/PictureFile.h"
#include "core/pipeline/export/Places.h"
#include "core/pipeline/export/Seal.h"

#include <QDir>

#include <list>
#include <set>

namespace filma {
namespace {

/// One path: what it holds, and what it is to hold.
struct Change {
    QString path;
    std::optional<Bytes> before; ///< Absent if there is no file, or none that could be read.
    Bytes merged;                ///< A disk or a tape with its old files and its new ones.
    const Bytes* after = &merged;
};

/// Bare bytes replace other bare bytes as `cp` would, but not what is plainly something else.
bool holdsBareBytes(const QString& path, ByteSpan bytes)
{
    if (const Format& format = formatByEnding(path); format.write)
        return format.isBare();
    return !isPictureFile(bytes) && !(isText(bytes) && asView(bytes).contains('\n'));
}

bool isSafeToReplace(const Bytes& old, const OutputFile& file)
{
    if (old.empty() || old == file.bytes)
        return true;
    return (file.format->isBare() && holdsBareBytes(file.path, old)) || isSealed(old) || sealed(old) == file.bytes;
}

/// A text on a disk is followed by what else was in its last record.
MediaFile withoutPadding(MediaFile file)
{
    if (const qsizetype mark = asView(file.bytes).indexOf('\x1A'); file.kind == MediaFile::Kind::Text && mark >= 0)
        file.bytes.resize(mark + 1);
    return file;
}

bool isSafeToReplace(const MediaFile& old, const MediaFile& file)
{
    return old.problem.isEmpty() && (isSealed(old) || (old.kind == file.kind && sealed(withoutPadding(old)) == file));
}

/// RUN"DISC" looks for DISC, DISC.BAS and DISC.BIN in turn, so a demo would hide the last, or be hidden by the first.
void checkNoOtherStarter(const QList<MediaFile>& files, const QString& starter)
{
    const QString stem = starter.section('.', 0, 0);
    for (const MediaFile& file : files)
        if (file.name == stem || file.name == stem + ".BIN")
            throw Error(Tr::tr("the disk already has a %1 of your own, and the demo needs that name; write the demo "
                               "to another disk")
                            .arg(file.name));
}

/// What writing some files would do, given what their paths hold now.
class WritingPlan {
public:
    explicit WritingPlan(const QList<OutputFile>& files)
    {
        for (const OutputFile& file : files) {
            Change& change = changeAt(file.path);
            if (file.format->medium) {
                within(QDir::toNativeSeparators(file.path), [&] { addToMedium(change, file); });
                continue;
            }
            change.after = &file.bytes;
            if (!file.allowed && QFileInfo(file.path).isFile()
                && !(change.before && isSafeToReplace(*change.before, file)))
                object(file, Tr::tr("this would replace a file that Filma did not write, or that was changed since"));
        }
    }

    [[nodiscard]] const QStringList& objections() const { return objections_; }

    /// Returns the paths written. If one cannot be, the earlier ones are put back.
    QStringList carryOut(bool evenIfSame)
    {
        changes_.remove_if([&](const Change& change) { return !evenIfSame && change.before == *change.after; });
        QStringList written;
        try {
            for (const Change& change : changes_) {
                writeFile(change.path, *change.after);
                written.append(change.path);
            }
        } catch (const Error&) {
            changes_.resize(written.size());
            for (const Change& change : changes_) {
                if (change.before)
                    writeFile(change.path, *change.before);
                else
                    QFile::remove(change.path);
            }
            throw;
        }
        return written;
    }

private:
    Change& changeAt(const QString& path)
    {
        Change*& change = byPlace_[resolvedPath(path)];
        if (!change) {
            change = &changes_.emplace_back(path);
            if (const QFileInfo info(path); info.isFile() && info.isReadable() && info.size() <= limits::kFileBytes)
                change->before = readFile(path);
        }
        return *change;
    }

    void addToMedium(Change& change, const OutputFile& file)
    {
        Bytes& image = change.merged;
        if (image.empty() && QFileInfo(file.path).isFile())
            image = readFile(file.path);
        if (image.empty()) {
            image = file.bytes;
            return;
        }
        const Medium& medium = *file.format->medium;
        const QList<MediaFile> old = medium.read(image);
        QList<MediaFile> changed;
        for (const MediaFile& added : file.inside) {
            const auto namesake =
                std::ranges::find_if(old, [&](const MediaFile& other) { return medium.areNamesakes(other, added); });
            if (namesake != old.end() && !isSafeToReplace(*namesake, added))
                object(file, Tr::tr("this would replace its %1, which Filma did not write, or which was changed since")
                                 .arg(added.name));
            if (namesake == old.end() || withoutPadding(*namesake) != added)
                changed.append(added);
        }
        if (medium.isDisk && file.order == FileOrder::First)
            checkNoOtherStarter(old, file.inside.first().name);
        // A disk that is already right stays as it is. On a tape the order counts too.
        image = medium.add(image, medium.isDisk ? changed : file.inside, file.order);
    }

    void object(const OutputFile& file, const QString& reason)
    {
        objections_.append(QDir::toNativeSeparators(file.path) + ": " + reason);
    }

    std::list<Change> changes_;
    QHash<QString, Change*> byPlace_;
    QStringList objections_;
};

/// Every run takes its locks in the same order, so that no two wait for each other.
std::list<FileLock> lockMedia(const QList<OutputFile>& files)
{
    std::set<QString> places;
    for (const OutputFile& file : files)
        if (file.format->medium)
            places.insert(resolvedPath(file.path));
    return {places.begin(), places.end()};
}

QStringList writeWithConsent(const QList<OutputFile>& files, const Consent& consent, bool evenIfSame)
{
    // The user may take a while to answer. Nothing is locked meanwhile, so the files are then read again.
    for (QStringList allowed;;) {
        std::list<FileLock> locks = lockMedia(files);
        WritingPlan plan(files);
        QStringList open = plan.objections();
        open.removeIf([&](const QString& objection) { return allowed.contains(objection); });
        if (open.isEmpty())
            return plan.carryOut(evenIfSame);
        locks.clear();
        std::ranges::for_each(open, consent);
        allowed += open;
    }
}

} // namespace

OutputFile sealedFile(const QString& path, const Format& format, Bytes bytes)
{
    return {path, format.isBare() ? std::move(bytes) : sealed(std::move(bytes)), &format};
}

QStringList objectionsToWriting(const QList<OutputFile>& files)
{
    return WritingPlan(files).objections();
}

void writeFiles(const QList<OutputFile>& files, const Consent& consent)
{
    writeWithConsent(files, consent, true);
}

QStringList updateFiles(const QList<OutputFile>& files, const Consent& consent)
{
    for (const OutputFile& file : files)
        QDir().mkpath(QFileInfo(file.path).path());
    return writeWithConsent(files, consent, false);
}

} // namespace filma
