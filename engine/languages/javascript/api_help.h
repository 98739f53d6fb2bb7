#pragma once

#include "engine/languages/common/language.h"

namespace engine {

[[nodiscard]] QList<ApiEntry> apiEntries();

} // namespace engine
