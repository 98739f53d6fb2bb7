#include "engine/system/settings_file.h"

#include "engine/system/files.h"
#include "engine/system/scratch_folder.h"

#include <QLockFile>

namespace engine {

void SettingsFile::set(const QString& name, const QVariant& value)
{
    m_changes[name] = m_unsaved[name] = value;
}

void SettingsFile::save()
{
    if (isSaved())
        return;
    const QString path = m_stored.fileName();
    const QString folder = QFileInfo(path).path();
    makeFolder(folder);
    QLockFile lock(path + ".lock");
    lock.tryLock(1000);

    // QSettings empties its file on a full disk and reports success. So it works on a copy, which
    // is read back before it takes the file's place.
    const ScratchFolder scratch(folder);
    if (QFile::exists(path))
        copyFile(path, scratch.filePath("changed"));
    QSettings changed(scratch.filePath("changed"), QSettings::IniFormat);
    for (const QString& name : m_unsaved.keys())
        changed.setValue(name, m_unsaved[name]);
    const QStringList names = changed.allKeys();
    changed.sync();

    const QByteArray content = readWhole(changed.fileName());
    writeNew(scratch.filePath("read back"), content);
    const QSettings readBack(scratch.filePath("read back"), QSettings::IniFormat);
    for (const QString& name : names) {
        if (!readBack.contains(name)
            || readBack.value(name).toString() != changed.value(name).toString())
            failToWrite(path, reasonFor(ENOSPC));
    }
    replaceFile(path, content);
    m_unsaved.clear();
}

} // namespace engine
