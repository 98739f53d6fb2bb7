#pragma once

#include "engine/model/program.h"
#include "engine/stages/task_context.h"

namespace engine {

/// How a task starts its command on this machine.
struct Launch {
    enum class Kind {
        Echo,    ///< It is `cat`, which the engine stands in for, since Windows has none.
        Hosted,  ///< It is one of the job's Python scripts, which our host runs.
        Process, ///< It is any other program.
    };

    Kind kind = Kind::Process;
    /// For a hosted script these start with its name, and otherwise with the program as it is
    /// named.
    QStringList words{};
    /// The job's files that the command names. A path to one has been replaced by its name.
    QStringList files{};
    QString interpreter{}; ///< As the command or the `#!` line names it, if either does.

    /// `names` are those of all the job's files.
    [[nodiscard]] static Launch of(const QString& command, const Program& program,
                                   const QStringList& names);
    /// As a command for Hadoop, which names the interpreter, and so needs no `#!` line.
    [[nodiscard]] QString command() const;
    /// The words, with the whole path of the program first. Fails if there is no such program.
    [[nodiscard]] QStringList wordsIn(const QString& folder) const;
};

/// Puts the job's files into a task's new working folder, as Hadoop's distributed cache does.
void layOutTaskFolder(const QString& folder, const Program& program,
                      const std::vector<InputFile>& cacheFiles);
/// A script's bytes, in the encoding that it declares.
[[nodiscard]] QByteArray bytesOfScript(const CodeFile& script);

} // namespace engine
