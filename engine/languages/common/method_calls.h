#pragma once

#include "engine/languages/common/lexer.h"

namespace engine {

/// A call on a variable, such as `job.setNumReduceTasks(3);`. Positions are offsets in the code.
struct MethodCall {
    QString receiver{};
    /// The last method in a chain of calls: `set`, in `job.getConfiguration().set(…)`.
    QString method{};
    QString firstArgument{}; ///< As it is written, if it is one token; otherwise empty.
    QString assignedTo{};    ///< `second`, in `second = job.chain()`.

    qsizetype start = 0;
    qsizetype end = 0; ///< After its semicolon, if it has one.
    qsizetype methodStart = 0;
    qsizetype statementStart = 0; ///< After the last semicolon or brace before it.
    /// Where the brackets around the call close, or the end of the code if there are none.
    qsizetype blockEnd = 0;

    /// Whether the call is a statement by itself, and no `if` or loop decides whether it runs.
    bool isStatement = false;
    bool isTopLevel = false;
    /// Whether the call makes up a whole `//` comment. The comment starts at `statementStart`.
    bool isCommentedOut = false;

    /// The first argument without its quotes, if it is a string; otherwise empty.
    [[nodiscard]] QString firstString() const;
    [[nodiscard]] qsizetype length() const { return end - start; }
};

/// Finds the calls in the order in which they are written, including commented-out ones.
[[nodiscard]] std::vector<MethodCall> methodCallsIn(QStringView code, Dialect dialect);

} // namespace engine
