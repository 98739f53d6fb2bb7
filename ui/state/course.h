#pragma once

#include "ui/state/document.h"
#include "ui/state/exercise.h"

namespace ui {

/// The lesson that is open, if one is: its page, the language of its code, and what the learner has
/// answered. It puts each page's job into the document.
class Course : public QObject {
    Q_OBJECT

public:
    /// `program` is the executable to start as the worker. Borrows the document and the
    /// preferences.
    Course(QString program, Document& document, Preferences& preferences);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Preferences& preferences() const { return m_preferences; }

    /// Opens a lesson by its id or folder. If that fails, whatever was open stays open.
    engine::Result<void> open(const QString& lesson);
    /// Leaves the lesson, and opens a job that is not reached through any lesson.
    void leaveFor(const Document::Origin& origin);
    /// Null for a job of the user's own.
    [[nodiscard]] const lessons::LessonPtr& lesson() const { return m_lesson; }
    /// The lesson's title, or the document's title if no lesson is open.
    [[nodiscard]] QString title() const;
    /// A file name, without a suffix, to suggest when the open job is saved or exported.
    [[nodiscard]] QString fileName() const;

    /// An index into the lesson's pages; one past them is the exercise.
    [[nodiscard]] int page() const { return m_page; }
    [[nodiscard]] bool isAtExercise() const
    {
        return m_lesson && m_page == std::ssize(m_lesson->pages);
    }
    void turnTo(int page);
    /// The present page's text, for the language of the job that is played. Requires a lesson.
    [[nodiscard]] lessons::Section section() const;
    /// The part of the code that the page is about (see `Page::code`), while the stage is at the
    /// page's moment or its question. Otherwise it is empty.
    [[nodiscard]] lessons::CodeFocus codeInFocus() const;

    /// The programming language that the learner has chosen, or the default if this lesson lacks
    /// that one. The job in that language is played if it can run on this machine. Otherwise its
    /// code is only shown for reading.
    [[nodiscard]] const engine::Language& language() const;
    /// The choice holds for lessons and for new jobs, and is remembered.
    void chooseLanguage(const engine::Language& language);
    [[nodiscard]] const engine::Language& preferredLanguage() const;
    /// Takes the code in the editor for code in another language.
    void reopenIn(const engine::Language& language);
    /// The present page's job, as the lesson has it in this language.
    [[nodiscard]] engine::Job pageJobIn(const engine::Language& language) const;
    /// Call it once a runtime may have been installed or pointed out.
    void lookForRuntimeAgain();
    /// The open job, if it can be exported. Otherwise the lesson's job in a language that Hadoop
    /// runs, with the open job's input.
    [[nodiscard]] std::optional<engine::Job> jobToExport() const;

    /// Requires an open lesson that has an exercise.
    [[nodiscard]] Exercise& exercise() const { return *m_exercise; }
    /// What the learner has answered to the present page's question, since turning to it.
    [[nodiscard]] const std::optional<QString>& answer() const { return m_answer; }
    void giveAnswer(const QString& answer);
    /// Call this after the locale has changed. The worker writes the text of failures, warnings and
    /// verdicts, so the runs are repeated to get that text in the new language.
    void takeNewLocale();

signals:
    /// Another lesson, or a job of the user's own, is open now.
    void opened();
    void pageTurned();

private:
    QString m_program;
    Document& m_document;
    Preferences& m_preferences;
    lessons::LessonPtr m_lesson;
    int m_page = 0;
    std::unique_ptr<Exercise> m_exercise;
    std::optional<QString> m_answer;
};

} // namespace ui
