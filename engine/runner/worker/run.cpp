#include "engine/runner/worker/run.h"

#include "engine/system/files.h"

#include <QDirIterator>

namespace engine {

DiskStamp::DiskStamp(const Job& job)
{
    const auto add = [this](const QFileInfo& entry) {
        files += entry.isFile() ? 1 : 0;
        bytes += entry.isFile() ? entry.size() : 0;

        hash += qHashMulti(0, entry.filePath(), entry.size(),
                           timeOfChange(entry).toMSecsSinceEpoch());
    };
    for (const QString& path : job.pathsOnDisk()) {
        add(QFileInfo(path));
        for (QDirIterator entries(path, QDir::Files,
                                  QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             entries.hasNext() && files <= limits::splits;)
            add(entries.nextFileInfo());
    }
}

Run::~Run()
{
    if (!outputFolder.isEmpty())
        removeTree(outputFolder);
}

} // namespace engine
