#include "app/document/Recovery.h"

#include "core/base/Files.h"
#include "core/base/Threads.h"
#include "core/formats/project/ProjectFile.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace filma {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::orphans()
{
    std::vector<std::unique_ptr<RecoveryCopy>> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.filma"}, QDir::Files, QDir::Time))
        if (auto copy = std::make_unique<RecoveryCopy>(file.completeBaseName()); copy->lock_.tryLock(0))
            found.push_back(std::move(copy));
    return found;
}

RecoveryCopy::RecoveryCopy(const QString& id)
    : stem_(recoveryFolder().filePath(id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id))
    , lock_(stem_ + ".lock")
{
    lock_.setStaleLockTime(0); // A lock is stale only when its process has gone, however old it is.
}

void RecoveryCopy::write(const Project& project, const QString& origin)
{
    recoveryFolder().mkpath(".");
    if (!lock_.isLocked())
        lock_.tryLock(0);
    writeFile(stem_ + ".origin", toBytes(origin.toUtf8()));
    saveProject(stem_ + ".filma", project);
}

void RecoveryCopy::remove()
{
    QFile::remove(stem_ + ".filma");
    QFile::remove(stem_ + ".origin");
}

Project RecoveryCopy::project() const
{
    return loadProject(stem_ + ".filma");
}

QString RecoveryCopy::origin() const
{
    return QFileInfo::exists(stem_ + ".origin") ? QString::fromUtf8(asView(readFile(stem_ + ".origin"))) : QString();
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(stem_ + ".filma").lastModified();
}

Autosave::Autosave(Document& document, QObject* parent)
    : QObject(parent)
    , document_(document)
{
    delay_.setSingleShot(true);
    delay_.setInterval(1500);
    connect(&delay_, &QTimer::timeout, this, &Autosave::start);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(&document, &Document::fileChanged, this, &Autosave::follow);
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        const QString error = writing_.result();
        error.isEmpty() ? emit saved() : emit failed(error);
    });
}

Autosave::~Autosave()
{
    writing_.waitForFinished();
}

void Autosave::recover(std::unique_ptr<RecoveryCopy> copy)
{
    document_.reset(copy->project(), copy->origin());
    document_.history().resetClean();
    copy_ = std::move(copy);
}

void Autosave::discard()
{
    delay_.stop();
    writing_.waitForFinished();
    if (const auto copy = std::exchange(copy_, {}))
        copy->remove();
}

void Autosave::flush()
{
    writing_.waitForFinished();
    if (!delay_.isActive())
        return;
    delay_.stop();
    start();
    writing_.waitForFinished();
}

void Autosave::follow()
{
    if (!document_.isModified())
        discard();
    else if (!delay_.isActive()) // Not restarted, or steady drawing would never be saved.
        delay_.start();
}

void Autosave::start()
{
    if (writing_.future().isRunning()) {
        delay_.start();
        return;
    }
    if (!copy_)
        copy_ = std::make_unique<RecoveryCopy>();
    writing_.setFuture(inBackground([copy = copy_.get(), project = document_.committed(), origin = document_.path()] {
        try {
            copy->write(project, origin);
            return QString();
        } catch (const Error& error) {
            return error.message();
        }
    }));
}

} // namespace filma
