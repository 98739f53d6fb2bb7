#include "tests/support/outside.h"

#include <netinet/in.h>
#include <unistd.h>

Outside::Outside()
{
    writeFile(file(), secret);
    if (port() == 0)
        qFatal("Cannot listen on the loopback address");
}

bool Outside::connect() const
{
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(port()),
                              .sin_addr = {htonl(INADDR_LOOPBACK)},
                              .sin_zero = {}};
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    const bool connected
        = ::connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    close(client);
    return connected;
}

bool Outside::isUntouched() const
{
    return !m_server.hasHadVisitor() && QFile::permissions(file()).testFlag(QFile::ReadOwner)
        && readFolder(folder()) == Files{{"marks.txt", secret}};
}
