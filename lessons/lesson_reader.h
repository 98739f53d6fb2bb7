#pragma once

#include "lessons/lesson.h"

namespace lessons {

/// Reads a lesson's folder, and checks all that can be checked without running it.
/// Throws a FailureError that names the file and the line of the first mistake.
[[nodiscard]] Lesson readLesson(const QString& folder);

/// A link in a lesson's text: `term:split` or `moment:map-0-spill-1`.
struct Link {
    QString term{};
    std::optional<engine::MomentName> moment{};

    [[nodiscard]] static Link parse(const QString& address);
};

/// Calls `visit` with each match of the pattern in any passage of the section, and its line.
void forEachMatch(const Section& section, const QRegularExpression& pattern,
                  const std::function<void(const QString& captured, int line)>& visit);
[[nodiscard]] const QRegularExpression& linkPattern();

} // namespace lessons
