#pragma once

#include <QDir>

#include <memory>

namespace engine {

/// A temporary folder that is removed with this object. It is locked for as long as this process
/// lives, so another process can tell when a crash or a kill has left it behind.
class ScratchFolder {
public:
    /// Throws a FileError.
    explicit ScratchFolder(const QString& parent = QDir::tempPath());
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString filePath(const QString& name) const { return m_path + u'/' + name; }

    /// Removes this user's scratch folders in `parent` whose processes are gone.
    static void clearAbandoned(const QString& parent = QDir::tempPath());

private:
    QString m_path;
    std::shared_ptr<void> m_hold;
};

} // namespace engine
