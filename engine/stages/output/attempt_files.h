#pragma once

#include "engine/stages/recorder.h"

#include <QFile>
#include <QStringList>

#include <deque>

namespace engine {

/// The files that one attempt writes in its own folder. They are all that job code can reach.
class AttemptFiles {
public:
    AttemptFiles(QString folder, Recorder& recorder)
        : m_folder(std::move(folder)), m_recorder(recorder)
    {
    }

    /// Returns the new file's number. Fails for a name that leads out of the folder or is taken.
    int create(const QString& name);
    void write(int file, Bytes bytes, bool isText = true);
    /// Flushes and closes all of them, and returns their names.
    [[nodiscard]] QStringList close();

private:
    QString m_folder;
    Recorder& m_recorder;
    QStringList m_names;
    std::deque<QFile> m_files;
};

} // namespace engine
