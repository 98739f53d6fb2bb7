#include "engine/system/scratch_folder.h"

#include "engine/system/file_calls.h"
#include "engine/system/files.h"

#include <QTemporaryDir>

namespace engine {
namespace {

constexpr auto scratchPrefix = "shufflescope-scratch-";

} // namespace

ScratchFolder::ScratchFolder(const QString& parent)
{
    // Another start of the program may clear the folder between its creation and its locking.
    do {

        QTemporaryDir folder(QDir(parent).absoluteFilePath(QString(scratchPrefix) + "XXXXXX"));
        if (!folder.isValid())
            failToWrite(parent, folder.errorString());
        folder.setAutoRemove(false);
        m_path = folder.path();
        m_hold = holdFolder(m_path);
    } while (!QFileInfo::exists(m_path));
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can throw here.
ScratchFolder::~ScratchFolder()
{
    m_hold.reset(); // Windows does not remove a folder that is held.
    removeTree(m_path);
}

void ScratchFolder::clearAbandoned(const QString& parent)
{
    for (const QFileInfo& entry : QDir(parent).entryInfoList(
             {QString(scratchPrefix) + "??????"}, QDir::Dirs | QDir::NoSymLinks, QDir::NoSort)) {
        removeIfAbandoned(entry.filePath());
    }
}

} // namespace engine
