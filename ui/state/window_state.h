#pragma once

#include "ui/state/comparison.h"
#include "ui/state/course.h"

namespace ui {

/// All that a window has open, with no widget. It owns the parts, and opens lessons and files. A
/// widget takes only the parts that it needs.
class WindowState : public QObject {
    Q_OBJECT

public:
    /// `program` is the executable to start as the worker. Drafts and preferences are kept in
    /// `dataFolder`.
    WindowState(const QString& program, const QString& dataFolder);

    [[nodiscard]] Preferences& preferences() { return m_preferences; }
    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Session& session() { return m_document.session(); }
    [[nodiscard]] Player& player() { return m_document.player(); }
    [[nodiscard]] Course& course() { return m_course; }
    [[nodiscard]] Comparison& comparison() { return m_comparison; }

    /// Sets how `open` asks the user for a driver or an encoding. Until this is called, those
    /// questions get no answer.
    void askThrough(const engine::LoadChoices& choices) { m_choices = choices; }
    /// Opens a lesson (by id or folder), a job's code or a work file. If that fails, whatever was
    /// open stays open.
    /// `companions` are further scripts of the same job.
    bool open(const QString& lessonOrFile, const QStringList& companions = {});
    /// Opens scripts as one job, and anything else in turn.
    void openAll(const QStringList& paths);
    /// Opens what was open last time, or else the first lesson.
    void resume();
    /// `job.inputs` may be empty.
    void openNewJob(const QString& title, const engine::Job& job);
    /// Opens one of the drafts that `Autosave::list` gives. Returns false if the draft is gone.
    bool openDraft(const engine::DraftId& id);

    void showMotion(bool shown);
    /// Saves all that is waiting to be, and returns whether nothing is left unsaved.
    bool flush();

signals:
    /// Plain text for the user.
    void problem(const QString& message);

private:
    [[nodiscard]] engine::Result<void> openJob(const QString& path, const QStringList& companions,
                                               bool& cancelled);
    void giveInput(engine::Job& job);

    Preferences m_preferences;
    Document m_document;
    Course m_course;
    Comparison m_comparison;
    engine::LoadChoices m_choices;
};

} // namespace ui
