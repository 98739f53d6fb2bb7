#pragma once

#include "engine/languages/python/key_fields.h"
#include "engine/languages/python/launch.h"
#include "engine/languages/python/streaming_command.h"

namespace engine {

/// How the lines that a script reads and prints stand for pairs.
struct LineForm {
    QByteArray inputSeparator = "\t";
    bool passesKey = true; ///< If not, the script reads only the values.
    QByteArray outputSeparator = "\t";
    int keyFields = 1;
};

/// One Streaming job, worked out from its command. Its tasks share it, and none changes it.
struct StreamingPlan {
    /// `line` is where the command starts in the listing. Throws a FailureError if it cannot be
    /// run.
    StreamingPlan(StreamingCommand given, int line, const Job& job, const Program& program);

    StreamingCommand command;
    Submission submission;           ///< Without its inputs and its output.
    Properties settings;             ///< All that are in force.
    std::map<Role, Launch> launches; ///< A role of the job that is not here is `aggregate`.
    LineForm ofMapper;
    LineForm ofReducer; ///< Hadoop gives the combiner the reducer's settings.
    std::optional<KeyFields> partitioner;
    std::optional<KeyFields> comparator;

    [[nodiscard]] QString valueOf(const QString& name, const QString& usual = {}) const;
};

/// The settings in force for a command. The old API has no greatest split size, so where a lesson
/// or an option of ours asks for one, these have what gives splits of that size on Hadoop.
[[nodiscard]] Properties settingsInForce(const StreamingCommand& command, const Job& job);
/// What makes the old API cut splits of this many bytes.
[[nodiscard]] Properties settingsForSplits(const QString& bytes);

} // namespace engine
