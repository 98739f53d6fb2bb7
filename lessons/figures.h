#pragma once

#include "engine/trace/timeline.h"

#include <QRegularExpression>

namespace lessons {

/// The value in this run of a figure such as "map 0 spills"; nothing if the run has no such thing.
/// docs/lessons.md lists the figures.
[[nodiscard]] std::optional<QString> figureOf(const engine::Timeline& timeline,
                                              const QString& figure);

/// Whether the text has the form of a figure, whatever the run.
[[nodiscard]] bool isFigure(const QString& figure);

/// Matches "{{figure}}" in a lesson's text, and captures the figure.
[[nodiscard]] const QRegularExpression& figurePattern();

/// The text with every figure replaced by its value, or by "?". A role that the job lacks
/// stands for its own name.
[[nodiscard]] QString withFigures(const engine::Timeline& timeline, const QString& text);

} // namespace lessons
