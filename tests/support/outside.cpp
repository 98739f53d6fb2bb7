#include "tests/support/outside.h"

#include <netinet/in.h>
#include <poll.h>
#include <seccomp.h>
#include <unistd.h>

namespace {

sockaddr_in loopback(int port)
{
    return {.sin_family = AF_INET,
            .sin_port = htons(port),
            .sin_addr = {htonl(INADDR_LOOPBACK)},
            .sin_zero = {}};
}

} // namespace

Outside::Outside() : m_server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    writeFile(file(), secret);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_server, general, size) != 0 || listen(m_server, 4) != 0
        || getsockname(m_server, general, &size) != 0)
        qFatal("Cannot listen on the loopback address");
    m_port = ntohs(address.sin_port);
}

Outside::~Outside()
{
    close(m_server);
}

bool Outside::connect() const
{
    const sockaddr_in address = loopback(m_port);
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    const bool connected
        = ::connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    close(client);
    return connected;
}

bool Outside::isUntouched() const
{
    pollfd waiting{m_server, POLLIN, 0};
    return poll(&waiting, 1, 0) == 0 && QFile::permissions(file()).testFlag(QFile::ReadOwner)
        && readFolder(folder()) == Files{{"marks.txt", secret}};
}

void pretendThereIsNoConfinement()
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(ENOSYS),
                           seccomp_syscall_resolve_name("landlock_create_ruleset"), 0, nullptr);
    if (seccomp_load(filter) != 0)
        qFatal("Cannot filter system calls");
    seccomp_release(filter);
}
