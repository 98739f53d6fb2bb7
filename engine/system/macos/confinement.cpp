#include "engine/system/confinement.h"

// Jobs are not confined on macOS, so the program asks before it runs Java from outside.

namespace engine {

bool canConfine()
{
    return false;
}

bool confinementNeedsProof()
{
    return false;
}

bool confineProcess(const Allowance& /*allowance*/, int /*newestLandlock*/)
{
    return false;
}

std::optional<Refusal> takeRefusal()
{
    return std::nullopt;
}

} // namespace engine
