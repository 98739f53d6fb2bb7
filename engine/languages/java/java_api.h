#pragma once

#include "engine/languages/common/language.h"

namespace engine {

/// The classes and methods of Hadoop and Java that coursework uses. A method is listed under its
/// class.
[[nodiscard]] QList<ApiEntry> javaApiEntries();

/// See Language::withImportsFor.
[[nodiscard]] std::optional<Program> withMissingImports(Program program,
                                                        const std::vector<CodeProblem>& problems);

} // namespace engine
