#pragma once

#include "engine/runner/diagnosis/trials.h"

namespace engine {

/// The first job's maps that read the file, in the order of the file.
[[nodiscard]] std::vector<int> mapsOf(const Trace& trace, const QString& file);

/// What a job's mapper made of each line of one file, in a trial on those lines.
struct MapperReading {
    /// Runs the job with these lines in place of the file.
    MapperReading(Job job, const QString& file, const std::vector<QString>& given,
                  const Trials& trials);

    struct Line {
        QString text{};
        QStringList keys{};  ///< The keys of the pairs that the mapper wrote for the line.
        QStringList pairs{}; ///< Those pairs, each as a key, a line break and a value.
        bool failed = false;
    };

    /// The result is empty for a line that the mapper did not reach.
    [[nodiscard]] Line at(int index) const;

    RunPtr run;
    std::vector<Line> lines;
    QStringList pairsOfCleanup; ///< Written before the first line or after the last.
};

} // namespace engine
