#pragma once

#include "engine/model/job.h"

namespace engine {

/// A job's settings, in a form that gives on a cluster the result that they give here.
struct ExportedSettings {
    /// Fails if the code would override an option, and has no place to write the option into.
    explicit ExportedSettings(const Job& job);

    /// The job's listing. On Hadoop the code wins over a -D option, so each option that the user
    /// has given is written into it.
    QString listing;
    Properties options;
    /// The size of the input's blocks, if it is given and HDFS allows it. Any other size becomes
    /// the split size.
    std::optional<qint64> blockSize;
};

} // namespace engine
