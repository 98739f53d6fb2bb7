#pragma once

#include "engine/documents/linked_files.h"
#include "ui/state/session.h"

namespace ui {

/// The files on disk that the session's code came from. Their changes flow into the code by
/// themselves. The code's changes go to them only when the user asks.
class SourceFiles : public QObject {
    Q_OBJECT

public:
    explicit SourceFiles(Session& session); ///< Borrows it.

    /// Call it before the session opens the job.
    void link(std::vector<engine::LinkedFile> links);
    [[nodiscard]] const std::vector<engine::LinkedFile>& links() const { return m_links; }
    [[nodiscard]] bool hasUnsavedEdits() const;
    [[nodiscard]] engine::Result<void> save();

signals:
    /// `links` is different now.
    void changed();

private:
    void follow();

    Session& m_session;
    std::vector<engine::LinkedFile> m_links;
    QTimer m_watch;
    size_t m_stamp = 0;
};

} // namespace ui
