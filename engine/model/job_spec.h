#pragma once

#include "engine/model/settings.h"
#include "engine/model/writable_type.h"

namespace engine {

enum class InputFormat { Text, KeyValue, NLine, CombineText, SequenceFile, Custom };
enum class OutputFormat { Text, SequenceFile, Custom };
enum class Role {
    Mapper,
    Partitioner,
    SortComparator,
    Combiner,
    CombinerComparator,
    GroupingComparator,
    Reducer,
    RecordWriter
};
/// The format with this Hadoop class name, such as `TextInputFormat`. Any other name is `Custom`.
[[nodiscard]] InputFormat inputFormatNamed(const QString& name);
[[nodiscard]] OutputFormat outputFormatNamed(const QString& name);
/// Each role under the name by which a language's driver reports it, such as `sortComparator`.
[[nodiscard]] const std::map<QString, Role>& rolesByName();

/// Which stage a record came from.
enum class Origin { Input, Map, Combine, Reduce };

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
    std::map<Role, CodeFunction> functions{};
    Properties properties{};
    std::vector<WritableType> beans{};

    /// A stage that the job leaves out passes on the types that it receives.
    PairType input{};
    PairType mapOutput{};
    PairType combineOutput{};
    PairType reduceOutput{};
    /// Whether every stage's types are given, as in Java, so that no stage takes its types from the
    /// stage before.
    bool hasAllTypes = false;
    /// Whether the job's code itself runs the input format, or the output format. If so,
    /// `inputFormat` or `outputFormat` only says what kind of format it is.
    bool codeReads = false;
    bool codeWrites = false;
    bool codeCommits = false; ///< Whether the job has a committer of its own.
    bool sharesState = false; ///< Whether the tasks share state, and so must run one at a time.
    /// Whether it is a job of Hadoop Streaming, whose stages are programs that read and print
    /// lines. Such a job has the old API's splits, groups and file names.
    bool isStreaming = false;
    /// Whether a task that writes nothing leaves no file. Hadoop then counts no bytes as written.
    bool writesLazily = false;
    bool givesScriptKeys = false; ///< Whether a Streaming mapper reads the key before each line.

    [[nodiscard]] bool readsLines() const
    {
        return inputFormat != InputFormat::SequenceFile && inputFormat != InputFormat::Custom;
    }
    [[nodiscard]] const PairType& typesOf(Origin origin) const
    {
        if (origin == Origin::Input)
            return input;
        return origin == Origin::Reduce ? reduceOutput : mapOutput;
    }

    [[nodiscard]] bool has(Role role) const { return functions.contains(role); }
    /// Whether a program that reads and prints lines has this role.
    [[nodiscard]] bool runsScript(Role role) const
    {
        return isStreaming && has(role) && functions.at(role).name != "aggregate";
    }
    [[nodiscard]] CodeFunction function(Role role) const
    {
        return has(role) ? functions.at(role) : CodeFunction{};
    }

    void serialize(auto& archive)
    {
        archive(inputFormat, outputFormat, functions, properties, beans, input, mapOutput,
                combineOutput, reduceOutput, hasAllTypes, codeReads, codeWrites, codeCommits,
                sharesState, isStreaming, givesScriptKeys, writesLazily);
    }
};

} // namespace engine
