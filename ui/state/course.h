#pragma once

#include "ui/state/document.h"
#include "ui/state/exercise.h"

namespace ui {

/// The lesson that is open, if one is: its page, the language of its code, and what the learner has
/// answered. It puts each page's job into the document.
class Course : public QObject {
    Q_OBJECT

public:
    /// `program` serves as the worker. Borrows the other two.
    Course(QString program, Document& document, Preferences& preferences);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Preferences& preferences() const { return m_preferences; }

    /// A lesson's id or folder. If that fails, what was open stays.
    engine::Result<void> open(const QString& lesson);
    /// Opens a job that no lesson leads to.
    void leaveFor(const Document::Origin& origin);
    /// Null for a job of the user's own.
    [[nodiscard]] const lessons::LessonPtr& lesson() const { return m_lesson; }
    /// The lesson's, or else the document's.
    [[nodiscard]] QString title() const;
    /// A name, without a suffix, to suggest for files made of it.
    [[nodiscard]] QString fileName() const;

    /// An index into the lesson's pages; one past them is the exercise.
    [[nodiscard]] int page() const { return m_page; }
    [[nodiscard]] bool isAtExercise() const
    {
        return m_lesson && m_page == std::ssize(m_lesson->pages);
    }
    void turnTo(int page);

    /// The one that the learner has chosen, if this lesson has it. Its job is played if that can be
    /// run here, and is otherwise only for reading.
    [[nodiscard]] const engine::Language& language() const;
    void chooseLanguage(const engine::Language& language);
    /// The present page's job, as the lesson has it in this language.
    [[nodiscard]] engine::Job pageJobIn(const engine::Language& language) const;
    /// Call it once a runtime may have been installed or pointed out.
    void lookForRuntimeAgain();
    /// The open job, or else the lesson's in a language that Hadoop runs, with the open input.
    [[nodiscard]] std::optional<engine::Job> jobToExport() const;

    /// Requires a lesson that has one.
    [[nodiscard]] Exercise& exercise() const { return *m_exercise; }
    /// What the learner has answered to the present page's question, since turning to it.
    [[nodiscard]] const std::optional<QString>& answer() const { return m_answer; }
    void giveAnswer(const QString& answer);
    /// The worker words failures, warnings and verdicts, so this runs them again.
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
