#pragma once

#include "engine/languages/common/language.h"
#include "ui/scene/drawing/theme.h"

class QsciLexer;

namespace ui {

/// Colours a language's code, and completes the names of its job API.
[[nodiscard]] QsciLexer* newJobLexer(const Theme& theme, const engine::Syntax& syntax,
                                     QObject* parent);

} // namespace ui
