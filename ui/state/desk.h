#pragma once

#include "engine/documents/drafts.h"
#include "engine/languages/java/java_project.h"
#include "lessons/lesson.h"
#include "ui/state/player.h"
#include "ui/state/preferences.h"
#include "ui/state/session.h"

namespace ui {

/// Everything that a window has open, with no widget: a lesson or a job of the user's, its runs
/// and the playhead. It keeps every edit in a draft, and never writes to a lesson or a user's file.
class Desk : public QObject {
    Q_OBJECT

public:
    /// `program` serves as the worker. Drafts and preferences are kept in `dataFolder`.
    Desk(const QString& program, const QString& dataFolder, QObject* parent = nullptr);
    ~Desk() override;
    Q_DISABLE_COPY_MOVE(Desk)

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] Preferences& preferences() { return m_preferences; }
    [[nodiscard]] const QString& program() const { return m_program; }

    /// Sets how `open` asks about a folder of Java. Until then, it takes no answer.
    void askThrough(const engine::DriverQuestion& driver, const engine::EncodingQuestion& encoding);
    /// A lesson's id or folder, a `.js` file, a Java job or a work file. If that fails, what was
    /// open stays.
    bool open(const QString& lessonOrFile);
    /// What was open last time, or else the first lesson.
    void resume();
    /// `job.inputs` may be empty.
    void openNewJob(const QString& title, const engine::Job& job);
    /// The drafts that no lesson leads back to: the user's own jobs, and those of second windows.
    [[nodiscard]] std::vector<Drafts::Entry> keptWork() const;
    bool openKeptWork(const QString& key);
    [[nodiscard]] engine::Result<void> saveAs(const QString& path) const;

    /// Null for a job of the user's own.
    [[nodiscard]] const lessons::LessonPtr& lesson() const { return m_lesson; }
    /// Names the lesson in the preferences and among the drafts.
    [[nodiscard]] QString lessonKey() const;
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

    void showMotion(bool shown);
    /// Lessons that have Java then open in it, if it can be run here.
    void preferJava(bool preferred);
    [[nodiscard]] bool wantsLessonInJava() const;
    void lookForJavaAgain();
    /// The job if it is in Java, and else the lesson's twin of it, if there is one.
    [[nodiscard]] engine::Job jobInJava() const;
    /// Java from outside runs only once the user has agreed, which is remembered.
    void agreeToRun();

    [[nodiscard]] bool differsFromOriginal() const;
    /// Goes back to the original code and input. Until the next edit, it then undoes that instead.
    void reset();
    [[nodiscard]] bool canUndoReset() const { return m_beforeReset.has_value(); }

    /// Saves now what would be saved after a pause. False if there are edits that could not be
    /// saved.
    bool flush();

signals:
    void opened();
    void pageTurned();
    /// Plain text for the user.
    void problem(const QString& message);

private:
    void openLesson(const lessons::LessonPtr& lesson);
    void openOwn(const QString& key, const Work& fresh);
    void openDraft(const QString& key, const Work& fresh);
    [[nodiscard]] engine::Result<Work> readJob(const QString& path) const;
    [[nodiscard]] QStringList agreementKeys(const engine::Job& job) const;
    [[nodiscard]] Work currentWork() const;
    [[nodiscard]] engine::Job lessonJob() const;

    QString m_program;
    engine::DriverQuestion m_askDriver = [](const QStringList&) { return std::nullopt; };
    engine::EncodingQuestion m_askEncoding
        = [](const QString&, const QByteArray&) { return std::nullopt; };
    Preferences m_preferences;
    Drafts m_drafts;
    Session m_session;
    Player m_player;

    lessons::LessonPtr m_lesson;
    int m_page = 0;
    QString m_draftKey;
    Work m_original;
    std::optional<engine::Job> m_beforeReset;
    QTimer m_saveSoon;
    bool m_saveFailed = false;
    bool m_cancelled = false; ///< The user gave no answer, and needs no message about that.
};

} // namespace ui
