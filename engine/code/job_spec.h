#pragma once

#include "engine/config/settings.h"
#include "engine/types/writable_type.h"

namespace engine {

/// driver.js relies on the order of these three enumerations.
enum class InputFormat { Text, KeyValue, NLine, CombineText, SequenceFile };
enum class OutputFormat { Text, SequenceFile, Custom };
enum class Role {
    Mapper,
    Partitioner,
    SortComparator,
    Combiner,
    GroupingComparator,
    Reducer,
    RecordWriter
};
constexpr int roleCount = static_cast<int>(Role::RecordWriter) + 1;

/// A function that the job supplies.
struct CodeFunction {
    QString name{};
    int firstLine = 0; ///< Counted from 1; 0 if it is not in the job's text.
    int lastLine = 0;

    void serialize(auto& archive) { archive(name, firstLine, lastLine); }
};

/// What a driver has declared about one job, in no particular language.
struct JobSpec {
    InputFormat inputFormat = InputFormat::Text;
    OutputFormat outputFormat = OutputFormat::Text;
    std::map<Role, CodeFunction> functions;
    Properties properties;
    std::vector<WritableType> beans;

    /// A stage that the job leaves out passes on the types that it receives.
    PairType input;
    PairType mapOutput;
    PairType combineOutput;
    PairType reduceOutput;

    [[nodiscard]] bool has(Role role) const { return functions.contains(role); }
    [[nodiscard]] CodeFunction function(Role role) const
    {
        return has(role) ? functions.at(role) : CodeFunction{};
    }

    void serialize(auto& archive)
    {
        archive(inputFormat, outputFormat, functions, properties, beans, input, mapOutput,
                combineOutput, reduceOutput);
    }
};

} // namespace engine
