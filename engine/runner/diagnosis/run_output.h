#pragma once

#include "engine/runner/worker/run.h"
#include "engine/stages/input/line_reader.h"

namespace engine {

/// One of the files that a run committed.
struct OutputFile {
    QString name;
    qint64 size = 0;
    int task = 0; ///< The attempt that wrote it, and the file's place among that attempt's.
    int index = 0;
};

struct OutputLine {
    QString text{};
    RecordRef record{}; ///< False if the trace does not have it.
};

/// The run's output files, sorted by name, without `_SUCCESS`. The run must be traced. A failed run
/// has no files.
[[nodiscard]] std::vector<OutputFile> outputFiles(const Run& run);

/// Reads an output file a few lines at a time. A sequence file gives its traced pairs as text.
class OutputReader {
public:
    OutputReader(RunPtr run, const OutputFile& file);

    /// Reads up to `most` lines. It returns fewer only at the end of the file.
    [[nodiscard]] std::vector<OutputLine> read(qsizetype most);

private:
    RunPtr m_run;
    const TracedFile& m_file;
    std::optional<LineReader> m_lines;
    qint64 m_number = 0;
};

/// Every line of every file, by file name; nothing past `most` lines in all.
[[nodiscard]] std::map<QString, std::vector<OutputLine>> readOutput(const RunPtr& run,
                                                                    qsizetype most);

/// The event in which the record was written to the output; false if there is none.
[[nodiscard]] EventRef outputMoment(const Trace& trace, RecordRef record);

} // namespace engine
