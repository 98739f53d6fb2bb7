#pragma once

#include "engine/model/failure.h"

#include <QCoreApplication>

#include <map>
#include <vector>

namespace lessons {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(lessons)
};

/// Markdown, and the line of its file where it starts.
struct Passage {
    QString markdown{};
    int line = 0;
};

/// From "## id: Heading" to the next such line.
struct Section {
    QString heading{};
    Passage body{};
    std::multimap<QString, Passage> parts{}; ///< Each "### name" under it, in order.

    [[nodiscard]] std::vector<Passage> partsNamed(const QString& name) const;
    [[nodiscard]] QString part(const QString& name) const; ///< Empty if there is none.
    /// As it reads beside code in one language: without what is marked for the others.
    [[nodiscard]] Section writtenFor(const QString& languageId) const;
};

/// One language's Markdown file of a lesson, or of the glossary.
struct LessonText {
    QString path{};
    QString title{};
    QString summary{};
    std::map<QString, Section> sections{};

    /// Throws a FailureError that names the file and the line.
    [[nodiscard]] static LessonText read(const QString& path);
};

/// Throws a FailureError for a mistake in a lesson's files.
[[noreturn]] void mistakeAt(const QString& path, int line, const QString& message);

} // namespace lessons
