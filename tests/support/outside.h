#pragma once

#include "engine/system/loopback_server.h"
#include "tests/support/jobs.h"

#include <QTemporaryDir>

/// What confined code must not reach: a file of the user's, and a server on the loopback address.
class Outside {
public:
    static constexpr auto secret = "the teacher's own";

    Outside();

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] QString file() const { return m_folder.filePath("marks.txt"); }
    [[nodiscard]] int port() const { return m_server.port(); }
    /// Whether a connection to the server can be made from this process.
    [[nodiscard]] bool connect() const;
    /// The folder is as it was, and no one has connected.
    [[nodiscard]] bool isUntouched() const;

private:
    QTemporaryDir m_folder;
    engine::LoopbackServer m_server;
};
