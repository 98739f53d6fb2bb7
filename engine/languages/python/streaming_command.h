#pragma once

#include "engine/languages/common/shell_words.h"
#include "engine/model/job_spec.h"
#include "engine/model/program.h"
#include <optional>

namespace engine {

/// The arguments of one `mapred streaming`.
struct StreamingCommand {
    Properties settings{};
    QStringList files{}; ///< Each may end in `#name`.
    QStringList inputs{};
    QString output{};
    std::map<Role, QString> commands{}; ///< Of the mapper, the combiner and the reducer.
    QStringList environment{};          ///< Each is `name=value`.
    QString partitioner{};
    QString inputFormat{};
    QString outputFormat{};
    bool writesLazily = false;
    /// A generic option, such as `-D`, that comes after one of Streaming's own. Hadoop refuses
    /// that.
    QString misplaced{};

    /// Throws a FailureError for an argument that is wrong, or that ShuffleScope cannot honour.
    [[nodiscard]] static StreamingCommand parse(const QStringList& arguments);
    /// The whole command, for a shell, with an option on each line.
    [[nodiscard]] QString text() const;
    /// Whether this input of a later command is the output folder, or is in it.
    [[nodiscard]] bool writes(const QString& input) const;
    /// Whether the tasks get a file of this name.
    [[nodiscard]] bool ships(const QString& name) const;
};

/// The words of a mapper's or a reducer's command. Streaming splits it itself: it knows quotes, but
/// no backslash, pipe or variable.
[[nodiscard]] QStringList wordsOfTask(const QString& command);
/// The last part of a path, or what follows its `#`.
[[nodiscard]] QString shippedName(const QString& path);

/// The file of a program that says how its scripts are run.
struct CommandFile {
    static constexpr auto usualName = "streaming.sh";

    int index = 0; ///< Among the program's files.
    /// The arguments of each Streaming command in it, in order. If the job is written for mrjob,
    /// there is just one, which has the script and its arguments.
    std::vector<ShellCommand> commands{};
    bool runsMrJob = false;

    [[nodiscard]] static std::optional<CommandFile> of(const Program& program);
};

/// The arguments of each Streaming command in a shell script.
[[nodiscard]] std::vector<ShellCommand> streamingCommandsIn(const QString& script);
/// The program itself if it has a command file. Otherwise one is added, which runs its scripts in
/// the roles that their names suggest.
[[nodiscard]] Program withCommandFile(Program program);
/// The role that a script's name suggests, if any.
[[nodiscard]] std::optional<Role> roleOfName(const QString& name);
/// "-mapper", "-combiner" or "-reducer".
[[nodiscard]] QString optionOf(Role role);

} // namespace engine
