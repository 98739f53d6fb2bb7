#pragma once

#include "lessons/lesson.h"

namespace lessons {

struct Verification {
    QStringList mistakes; ///< Each names a file and a line.
    QString transcript; ///< The pages in the asked language, with their figures and right answers.
};

/// Runs the lesson to see that every moment and figure that it names exists, in every language it
/// has, that its exercise's starting code fails, and that its solution passes. Requires that
/// the lesson has code in `code`.
[[nodiscard]] Verification verifyLesson(const LessonPtr& lesson, const QString& program,
                                        const QString& language, const engine::Language& code);

} // namespace lessons
