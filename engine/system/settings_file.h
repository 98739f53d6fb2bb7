#pragma once

#include <QSettings>

namespace engine {

/// An INI file that several processes may change. A damaged one reads as empty.
class SettingsFile {
public:
    explicit SettingsFile(const QString& path) : m_stored(path, QSettings::IniFormat) {}

    [[nodiscard]] QVariant value(const QString& name, const QVariant& usual = {}) const
    {
        return m_changes.value(name, m_stored.value(name, usual));
    }
    /// Takes effect at once, but only in memory.
    void set(const QString& name, const QVariant& value);
    [[nodiscard]] bool isSaved() const { return m_unsaved.isEmpty(); }
    /// Adds the changes to what the file holds now. On a FileError the file is as it was, and the
    /// changes wait for the next call.
    void save();

private:
    QSettings m_stored; ///< Only read.
    QVariantMap m_changes;
    QVariantMap m_unsaved;
};

} // namespace engine
