#pragma once

#include "engine/trace/timeline.h"

#include <set>

namespace engine {

/// One place on a record's way.
struct Stop {
    enum class Kind { Read, Written, Spilled, Combined, Merged, Copied, Reduced, Output };

    Kind kind = Kind::Read;
    EventRef moment{};
    RecordRef record{};
    /// The run, the group or the file that the stop is about, as an index in the moment's attempt.
    int item = -1;
    qint64 line = 0; ///< In the input or the output file.
};

/// Where a record came from and what became of it.
struct Journey {
    RecordRef record{};
    /// The record itself, every record that it was made from, and every record made from it.
    std::set<RecordRef> related{};
    /// One path from an input line to an output line, through the record.
    std::vector<Stop> path{};
    /// The stops of all related records, in order of time. If there are very many such records,
    /// only the most closely related ones are included.
    std::vector<Stop> stops{};
};

[[nodiscard]] Journey followRecord(const Timeline& timeline, RecordRef record);

/// How many of the trace's input records went into the journey's record.
[[nodiscard]] qint64 inputsOf(const Trace& trace, const Journey& journey);

/// The number of an input record's line in its file, counted from 1.
[[nodiscard]] qint64 lineNumberOf(const Trace& trace, RecordRef input);

/// The records whose input line, key, value or output line contains the text. Those with just that
/// key come first. Of equal pairs from one stage, only the first is given.
[[nodiscard]] std::vector<RecordRef> findRecords(const Trace& trace, const QString& text, int most);

} // namespace engine
