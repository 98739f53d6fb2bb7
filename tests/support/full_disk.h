#pragma once

#include <QString>

/// While it lives, the disk under this folder is full after so many more writes. The test must link
/// disk_faults, and only its own process is affected.
class FullDisk {
public:
    explicit FullDisk(const QString& folder, int writesLeft = 0)
    {
        qputenv("DISK_FAULT", setting(folder, writesLeft).toUtf8());
    }
    ~FullDisk() { qunsetenv("DISK_FAULT"); }
    Q_DISABLE_COPY_MOVE(FullDisk)

    /// The value of DISK_FAULT, for another process.
    [[nodiscard]] static QString setting(const QString& folder, int writesLeft)
    {
        return QString::number(writesLeft) + u' ' + folder;
    }
};
