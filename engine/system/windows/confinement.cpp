#include "engine/system/confinement.h"

#include "engine/system/windows/app_container.h"
#include "engine/system/windows/handle.h"

#include <QTemporaryFile>

namespace engine {

bool canConfine()
{
    return workersContainer() != nullptr;
}

bool confinementNeedsProof()
{
    return true;
}

bool confineProcess(const Allowance& allowance, int /*newestLandlock*/)
{
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
    const Handle token(opened);
    DWORD isContained = 0;
    DWORD size = 0;
    GetTokenInformation(token.get(), TokenIsAppContainer, &isContained, sizeof isContained, &size);
    return isContained != 0 && !QTemporaryFile(allowance.writableFolder + "-outside").open();
}

// Java's own exception names the file, with the words "Access is denied".
std::optional<Refusal> takeRefusal()
{
    return std::nullopt;
}

} // namespace engine
