#pragma once

#include "engine/languages/python/streaming_plan.h"

namespace engine {

/// The setting in which loading notes the scripts whose `#!` line ends in CR LF, since their text
/// loses that.
constexpr auto crlfSetting = "shufflescope.python.crlf";

/// What the command and the scripts show to be wrong before they run. `line` is the command's.
[[nodiscard]] std::vector<Finding> mistakesIn(const StreamingPlan& plan, int line, const Job& job,
                                              const Program& program);

/// Fills in what the last lines of a failed script's standard error say: Python's exception, its
/// place in the program, and advice.
void readTraceback(Failure& failure, const QStringList& errors, const Program& program);

/// Looks among what a mapper or a combiner prints for lines that were not meant as pairs.
class PrintWatch {
public:
    /// `isPair` says whether the line has the separator between a key and a value.
    void note(int codeLine, Bytes line, bool isPair, EventRef moment);
    [[nodiscard]] std::optional<Finding> strayPrint() const;

private:
    struct Statement {
        QString firstLine;
        EventRef moment;
        bool printsPairs = false;
    };
    std::map<int, Statement> m_statements;
};

/// The warning for a script that prints a group's result only when the next key comes, if it has no
/// code after its loop. `codeLine` is the line that prints.
[[nodiscard]] std::optional<Finding> missedLastGroup(const Program& program, int codeLine,
                                                     const QString& key, EventRef moment);

} // namespace engine
