#pragma once

#include "engine/languages/common/lexer.h"

namespace engine {

/// A call on a variable, such as `job.setNumReduceTasks(3);`. Positions are offsets in the code.
struct MethodCall {
    QString receiver{};
    QString method{};        ///< The last of a row: `set`, in `job.getConfiguration().set(…)`.
    QString firstArgument{}; ///< As it is written, if it is one token; otherwise empty.
    QString assignedTo{};    ///< `second`, in `second = job.chain()`.

    qsizetype start = 0;
    qsizetype end = 0; ///< After its semicolon, if it has one.
    qsizetype methodStart = 0;
    qsizetype statementStart = 0; ///< After the last semicolon or brace before it.
    qsizetype blockEnd = 0; ///< Where the brackets around it close; the code's end if it has none.

    bool isStatement = false; ///< It stands alone, and no `if` or loop decides whether it runs.
    bool isTopLevel = false;
    /// It is the whole of a `//` comment, which starts at `statementStart`.
    bool isCommentedOut = false;

    /// The first argument without its quotes, if it is a string; otherwise empty.
    [[nodiscard]] QString firstString() const;
    [[nodiscard]] qsizetype length() const { return end - start; }
};

/// In the order of the code, with those that are commented out.
[[nodiscard]] std::vector<MethodCall> methodCallsIn(QStringView code, Dialect dialect);

} // namespace engine
