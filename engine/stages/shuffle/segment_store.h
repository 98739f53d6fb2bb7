#pragma once

#include "engine/model/bytes.h"

#include <QTemporaryFile>

#include <mutex>

namespace engine {

/// Holds the bytes of one job's spill files and merged files. The first few megabytes stay in
/// memory, so a small job never touches the disk; the rest go to one temporary file. Thread-safe.
class SegmentStore {
public:
    struct Extent {
        qint64 offset = 0;
        qint64 size = 0;
    };

    explicit SegmentStore(const QString& folder);

    [[nodiscard]] Extent append(Bytes bytes);
    void read(Extent extent, std::string& bytes);

private:
    std::mutex m_mutex;
    std::string m_memory; ///< Holds the extents that start below its size; the file has the rest.
    QTemporaryFile m_file;
    qint64 m_fileSize = 0;
};

} // namespace engine
