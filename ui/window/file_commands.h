#pragma once

#include <QCoreApplication>

namespace ui {

class WindowState;
class Theme;
class Workspace;
struct Picture;

/// The commands that ask for a file's name, and then read or write it. Borrows all three.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(ui::FileCommands)
public:
    FileCommands(WindowState& state, const Theme& theme, Workspace& workspace)
        : m_state(state), m_theme(theme), m_workspace(workspace)
    {
    }

    void openFile() const;
    void openFolder() const;
    void saveWork() const;

    /// These need a run on show.
    void copyPicture() const;
    void savePicture() const;
    void saveStoryboard() const;
    void saveCounters() const;

private:
    /// Each kind is a name and a suffix. The result ends in one of those, or is empty.
    [[nodiscard]] QString askWhereToSave(const QString& title,
                                         const QList<std::pair<QString, QString>>& kinds) const;
    /// `content` is asked for only once there is a name, and if a run is still on show.
    void saveHandout(const QString& title, const QList<std::pair<QString, QString>>& kinds,
                     const std::function<QByteArray(const QString& suffix)>& content) const;
    [[nodiscard]] Picture currentPicture() const;

    WindowState& m_state;
    const Theme& m_theme;
    Workspace& m_workspace;
};

} // namespace ui
