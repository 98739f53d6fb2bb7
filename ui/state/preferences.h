#pragma once

#include <QSettings>
#include <QStringList>

namespace ui {

/// What the program remembers between starts, apart from work. A damaged file reads as defaults.
class Preferences {
public:
    explicit Preferences(const QString& path) : m_settings(path, QSettings::IniFormat) {}

    [[nodiscard]] QVariant value(const QString& name, const QVariant& usual = {}) const
    {
        return m_settings.value(name, usual);
    }
    void set(const QString& name, const QVariant& value)
    {
        m_settings.setValue(name, value);
        m_settings.sync();
    }

    /// Progress: a lesson's pages that were seen, its questions that were answered, its solved
    /// exercise.
    [[nodiscard]] bool isDone(const QString& lesson, const QString& part) const
    {
        return value(doneKey(lesson, part)).toBool();
    }
    void markDone(const QString& lesson, const QString& part)
    {
        if (!isDone(lesson, part))
            set(doneKey(lesson, part), true);
    }

private:
    static QString doneKey(const QString& lesson, const QString& part)
    {
        return "progress/" + lesson + u'/' + part;
    }

    QSettings m_settings;
};

} // namespace ui
