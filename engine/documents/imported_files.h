#pragma once

#include "engine/model/failure.h"
#include "engine/model/source.h"
#include "engine/stages/input/input_files.h"

namespace engine {

/// Files or folders that the user has picked as input. Small ones become copies in UTF-8, which can
/// be edited; large ones are read where they are, each in its own encoding. There are no sources if
/// the user cancels. The files themselves are only read.
[[nodiscard]] Result<std::vector<Source>> importFiles(const QStringList& paths,
                                                      const EncodingQuestion& ask);

} // namespace engine
