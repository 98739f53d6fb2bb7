#include "engine/system/loopback_server.h"

#ifdef Q_OS_WIN
#include <ws2tcpip.h>
#else
#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace engine {
namespace {

#ifdef Q_OS_WIN
using Socket = SOCKET;
const auto closeSocket = closesocket;
const auto pollSockets = WSAPoll;

Socket newSocket()
{
    WSADATA library{};
    WSAStartup(MAKEWORD(2, 2), &library);
    return socket(AF_INET, SOCK_STREAM, 0);
}
#else
using Socket = int;
const auto closeSocket = close;
const auto pollSockets = poll;

Socket newSocket()
{
    return socket(AF_INET, SOCK_STREAM, 0);
}
#endif

} // namespace

LoopbackServer::LoopbackServer() : m_socket(static_cast<qintptr>(newSocket()))
{
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    const auto server = static_cast<Socket>(m_socket);
    if (bind(server, general, size) == 0 && listen(server, 4) == 0
        && getsockname(server, general, &size) == 0)
        m_port = ntohs(address.sin_port);
}

LoopbackServer::~LoopbackServer()
{
    closeSocket(static_cast<Socket>(m_socket));
}

bool LoopbackServer::hasHadVisitor() const
{
    pollfd waiting{static_cast<Socket>(m_socket), POLLIN, 0};
    return pollSockets(&waiting, 1, 0) != 0;
}

} // namespace engine
