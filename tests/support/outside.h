#pragma once

#include "tests/support/jobs.h"

#include <QTemporaryDir>

/// What confined code must not reach: a file of the user's, and a server on the loopback address.
class Outside {
public:
    static constexpr auto secret = "the teacher's own";

    Outside();
    ~Outside();
    Q_DISABLE_COPY_MOVE(Outside)

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] QString file() const { return m_folder.filePath("marks.txt"); }
    [[nodiscard]] int port() const { return m_port; }
    /// Whether a connection to the server can be made from this process.
    [[nodiscard]] bool connect() const;
    /// The folder is as it was, and no one has connected.
    [[nodiscard]] bool isUntouched() const;

private:
    QTemporaryDir m_folder;
    int m_server;
    int m_port = 0;
};

/// From now on this thread, and what it starts, is on a kernel that has no Landlock.
void pretendThereIsNoConfinement();
