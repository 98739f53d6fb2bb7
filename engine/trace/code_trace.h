#pragma once

#include <QString>

#include <vector>

// Which lines of the job's own code ran in one attempt. Only a run that asks for it has this.

namespace engine {

/// A variable or, after one and deeper than it, one of its fields or elements.
struct Variable {
    int depth = 0;
    QString name{};
    QString text{};
    /// The same number for the same object throughout one recording; 0 for a plain value.
    int object = 0;

    void serialize(auto& archive) { archive(depth, name, text, object); }
};

/// A line that is about to run.
struct CodeStep {
    int line = 0;
    int event = 0;      ///< The attempt's latest event at that time.
    int depth = 0;      ///< How many of the job's own functions lie between the call and this line.
    QString function{}; ///< The innermost of those, if there is one and it has a name.
    std::vector<Variable> variables{};

    void serialize(auto& archive) { archive(line, event, depth, function, variables); }
};

/// One call from Hadoop into the job's code, with the steps of the functions that it calls itself.
/// What Hadoop calls in the meantime, such as the partitioner during a write, is another call.
struct CodeCall {
    QString name{};
    std::vector<CodeStep> steps{}; ///< Never empty.
    bool isCut = false;            ///< It had more steps than are kept.

    void serialize(auto& archive) { archive(name, steps, isCut); }
};

/// What a run is to record of the job's code.
struct Stepping {
    /// The attempt whose steps are kept with their variables, from one of its events until the one
    /// after `lastEvent`, where the run ends. With -1, all steps are kept, but no variables.
    int task = -1;
    int firstEvent = 0;
    int lastEvent = 0;

    [[nodiscard]] bool isSurvey() const { return task < 0; }
    bool operator==(const Stepping&) const = default;
    void serialize(auto& archive) { archive(task, firstEvent, lastEvent); }
};

} // namespace engine
