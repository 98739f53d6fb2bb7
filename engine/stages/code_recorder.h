#pragma once

#include "engine/trace/task_trace.h"

#include <QVariantList>

namespace engine {

class TaskCode;

/// A language's debugger is at a place in the job's own code.
struct LineHit {
    int line = 0;
    qint64 offset = 0; ///< In the function's compiled code.
    int depth = 0;     ///< Of the whole stack. A function is deeper than its caller.
    bool startsFunction = false;
};

/// Who has called a function. A debugger is asked only when it is needed.
struct LineCaller {
    QString function{}; ///< The name of the function that was called.
    int depth = -1;     ///< Of the job's function that called it; -1 if Hadoop did.
};

/// Turns a debugger's hits in one attempt into the calls and steps of its trace.
class CodeRecorder {
public:
    /// Borrows the trace.
    CodeRecorder(TaskTrace& trace, const Stepping& stepping) : m_trace(trace), m_stepping(stepping)
    {
    }

    /// Call it once the attempt has its code, and after each later event. It starts the debugger
    /// when the time has come. It throws a FailureError when all that was asked for is recorded.
    void noteEvent(TaskCode& code);

    /// `variables` gives a map for each, with the members of `Variable`. Returns false when there
    /// is no room for more, and the job's code should be stopped.
    [[nodiscard]] bool hit(const LineHit& hit, const std::function<LineCaller()>& caller,
                           const std::function<QVariantList()>& variables);

    /// A script is not called for each record, but reads them in a loop of its own. What it does
    /// with one is a turn, and becomes a call in the trace.
    struct Turn {
        QString name{};
        std::optional<int> call{}; ///< Known from its first step on.
        int depth = 0;             ///< Of its shallowest step.
    };
    /// Stands in for `hit`. `step.depth` is that of the whole stack.
    [[nodiscard]] bool stepIn(Turn& turn, CodeStep step, const QVariantList& variables);
    /// The next step begins another. `askingLine` has asked for more input, and is left out.
    void end(Turn& turn, int askingLine);
    [[nodiscard]] bool wantsVariables() const { return !m_stepping.isSurvey(); }

    /// Ends the run, with a failure whose cause is `Cause::Recorded`.
    [[noreturn]] static void endRun();

private:
    /// A function of the job that has begun, and may not have ended.
    struct Activation {
        int stackDepth = 0;
        int call = -1; ///< -1 if it is not kept.
        int depth = 0;
        QString name{};
        int line = 0;
        qint64 offset = 0;
        qint64 lineStart = 0; ///< Where the present pass over `line` began.
    };

    /// Returns the call's index, or -1 if it is not kept.
    [[nodiscard]] int addCall(const QString& name);
    [[nodiscard]] bool addStep(int call, CodeStep step,
                               const std::function<QVariantList()>& variables);
    void enter(const LineHit& hit, const LineCaller& caller);
    [[nodiscard]] static bool advance(Activation& function, const LineHit& hit);

    TaskTrace& m_trace;
    Stepping m_stepping;
    std::vector<Activation> m_stack;
    qint64 m_hits = 0;
    bool m_isWatching = false;
};

} // namespace engine
