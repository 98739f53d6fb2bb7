#pragma once

#include <QtGlobal>

namespace engine {

/// Listens on a free port of this computer's own address, to see whether a process can reach it.
class LoopbackServer {
public:
    LoopbackServer();
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    /// 0 if it could not listen.
    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] bool hasHadVisitor() const;

private:
    qintptr m_socket;
    int m_port = 0;
};

} // namespace engine
