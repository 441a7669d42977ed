#pragma once

#include "core/base/Error.h"
#include "core/pipeline/export/Formats.h"

/// The one way that exports reach the user's folders. A project, a picture, a text, or a file inside a disk or a tape
/// is replaced unasked only if it is sealed (Seal.h) or would not change. Bare bytes can carry no seal.
namespace filma {

struct OutputFile {
    QString path;
    Bytes bytes; ///< For a disk or a tape, a new one that holds just `inside`.
    const Format* format = &formatNamed("bin");
    QList<MediaFile> inside; ///< What is added to a disk or a tape that is already there.
    FileOrder order = FileOrder::Kept;
    bool allowed = false; ///< The user has asked for this very file to change.
};

/// A file that is not a disk or a tape, with a seal if its format has a place for one.
[[nodiscard]] OutputFile sealedFile(const QString& path, const Format& format, Bytes bytes);

/// Is told, in a sentence that starts with the path, what of the user's would be lost. It throws to keep that.
using Consent = std::function<void(const QString& objection)>;

[[noreturn]] inline void neverConsent(const QString& objection)
{
    throw Error(objection);
}

/// What writing these files now would need consent for.
[[nodiscard]] QStringList objectionsToWriting(const QList<OutputFile>& files);

/// Writes all the files or none. Other runs of Filma may be adding to the same disks and tapes.
void writeFiles(const QList<OutputFile>& files, const Consent& consent = neverConsent);

/// The same, making folders as needed and leaving alone the files that are already right. Returns the others' paths.
QStringList updateFiles(const QList<OutputFile>& files, const Consent& consent = neverConsent);

} // namespace filma
