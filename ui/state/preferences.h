#pragma once

#include "engine/system/settings_file.h"

#include <QTimer>

namespace ui {

/// What the program remembers between starts, apart from work. A change is saved after a short
/// pause; while that fails, it is kept in memory and tried again.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const QString& path);
    ~Preferences() override;
    Q_DISABLE_COPY_MOVE(Preferences)

    [[nodiscard]] QVariant value(const QString& name, const QVariant& usual = {}) const
    {
        return m_file.value(name, usual);
    }
    void set(const QString& name, const QVariant& value);

    /// Progress: a lesson's pages that were seen, its questions that were answered, and its solved
    /// exercise. A lesson goes by its storage name.
    [[nodiscard]] bool isDone(const QString& lesson, const QString& part) const;
    void markDone(const QString& lesson, const QString& part);
    [[nodiscard]] int pageOf(const QString& lesson) const;
    void setPage(const QString& lesson, int page);
    /// The id of the language that lessons open in; empty for the default one.
    [[nodiscard]] QString lessonLanguage() const;
    void setLessonLanguage(const QString& id);
    /// Whether the user has agreed to run, unconfined, the code that `subject` identifies.
    [[nodiscard]] bool isTrusted(const QString& subject) const;
    void trust(const QString& subject);

    /// Saves now, and returns whether all is saved.
    bool flush();
    /// Why the latest changes are not saved; empty if they are.
    [[nodiscard]] const QString& saveProblem() const { return m_saveProblem; }

signals:
    void saveProblemChanged();

private:
    engine::SettingsFile m_file;
    QTimer m_saveSoon;
    QString m_saveProblem;
};

} // namespace ui
