#include "engine/documents/drafts.h"

#include "engine/system/text.h"

#include <QRegularExpression>
#include <QUuid>

namespace engine {
namespace {

constexpr auto ownJobPrefix = "job-";

DraftId nextCopy(DraftId id)
{
    ++id.copy;
    return id;
}

} // namespace

DraftId DraftId::forNewJob()
{
    return {Owner::OwnJob, QUuid::createUuid().toString(QUuid::Id128)};
}

QString DraftId::stored() const
{
    return (owner == Owner::OwnJob ? ownJobPrefix + name : name) + (isExercise ? ".change" : "")
        + (language.isEmpty() ? QString() : u'.' + language)
        + (copy == 1 ? QString() : fill("+%1", copy));
}

DraftId DraftId::fromStored(const QString& text)
{
    static const QRegularExpression parts(
        R"(^(job-)?(.*?)(\.change)?(?:\.([a-z]+))?(?:\+(\d+))?$)");
    const QRegularExpressionMatch match = parts.match(text);
    return {match.hasCaptured(1) ? Owner::OwnJob : Owner::Lesson, match.captured(2),
            match.hasCaptured(3), match.captured(4), std::max(1, match.captured(5).toInt())};
}

QString Drafts::pathOf(const DraftId& id) const
{
    return m_folder.filePath(id.stored() + workSuffix);
}

bool Drafts::hold(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // A lock is stale only when its process is gone.
    const bool isTaken = !lock->tryLock() && lock->error() == QLockFile::LockFailedError;
    if (!isTaken)
        m_held[path].lock = std::move(lock);
    return !isTaken;
}

void Drafts::releaseSaved()
{
    std::erase_if(m_held, [this](const auto& held) {
        return held.first != m_openPath && !held.second.unsaved;
    });
}

std::optional<QString> Drafts::setAside(const DraftId& id)
{
    const QString path = pathOf(id);
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = fill("%1.damaged-%2", path, number);
    if (!catchFailure([&] { moveFile(path, aside); }) || QFile::exists(path))
        return std::nullopt;
    // While the damaged file was in the way, the work went on in the next copy.
    if (const QString next = pathOf(nextCopy(id)); QFile::exists(next) && hold(next))
        std::ignore = catchFailure([&] { moveFile(next, path); });
    return aside;
}

Drafts::Opened Drafts::open(const DraftId& id)
{
    m_folder.mkpath(".");
    m_openPath.clear();
    releaseSaved();
    Opened opened;
    for (DraftId copy = id; m_openPath.isEmpty(); copy = nextCopy(copy)) {
        const QString path = pathOf(copy);
        if (m_held.contains(path) && m_held[path].unsaved) {
            m_openPath = path;
            opened.work = m_held[path].unsaved;
            break;
        }
        const bool isFree = m_held.contains(path) || hold(path);
        Result<Work> work = readWork(path, Paths::Allowed);
        if (const auto aside = isFree && !work && work.error().cause == Cause::DamagedFile
                ? setAside(copy)
                : std::nullopt) {
            opened.problems << fill(
                Tr::tr("A draft was damaged and could not be opened. It has been set aside as %1."),
                *aside);
            work = readWork(path, Paths::Allowed);
        }
        // Once the work has gone on in the next copy, the user has been told about this one.
        if (work)
            opened.work = *work;
        else if (QFile::exists(path) && !QFile::exists(pathOf(nextCopy(copy))))
            opened.problems << work.error().message;
        if (isFree && (work || !QFile::exists(path)))
            m_openPath = path;
    }
    releaseSaved();
    return opened;
}

void Drafts::change(const Work& work)
{
    m_held[m_openPath].unsaved = work;
}

Result<void> Drafts::save()
{
    Result<void> all;
    for (auto& [path, held] : m_held) {
        if (!held.unsaved)
            continue;
        m_folder.mkpath(".");
        if (const Result<void> written = writeWork(path, *held.unsaved, Paths::Allowed))
            held.unsaved.reset();
        else if (all)
            all = written;
    }
    releaseSaved();
    return all;
}

void Drafts::trySaving(const Work& work) const
{
    std::ignore = writeWork(m_openPath, work, Paths::Allowed);
}

std::vector<Drafts::Entry> Drafts::list() const
{
    std::vector<Entry> entries;
    const auto idOf
        = [](const QFileInfo& file) { return DraftId::fromStored(file.completeBaseName()); };
    for (const auto& [path, held] : m_held) {
        if (held.unsaved && !QFile::exists(path))
            entries.push_back(
                {idOf(QFileInfo(path)), held.unsaved->title, QDateTime::currentDateTime()});
    }
    for (const QFileInfo& file :
         m_folder.entryInfoList({QString("*") + workSuffix}, QDir::Files, QDir::Time)) {
        if (idOf(file).isReachedByLesson())
            continue;
        if (const Result<Work> work = readWork(file.filePath(), Paths::Allowed))
            entries.push_back({idOf(file), work->title, file.lastModified()});
    }
    std::erase_if(entries, [](const Entry& entry) { return entry.id.isReachedByLesson(); });
    return entries;
}

} // namespace engine
