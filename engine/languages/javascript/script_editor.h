#pragma once

#include "engine/languages/common/method_calls.h"
#include "engine/model/job_spec.h"

namespace engine {

/// Changes one job of a script the way its author would. It rewrites a line only if that is the
/// last word on the matter, and otherwise adds a line at the end, where it wins.
class ScriptEditor {
public:
    /// `job` counts from 0 along the chain.
    ScriptEditor(QString code, int job);

    [[nodiscard]] QString withSetting(const QString& name, const QString& value) const;
    /// For the combiner, the partitioner and the grouping comparator: comments their line out or
    /// in. A job with no combiner to bring back gets its reducer as one. Nothing if there is no
    /// way.
    [[nodiscard]] std::optional<QString> withRole(Role role, bool on) const;

private:
    /// The calls of this method that run.
    [[nodiscard]] std::vector<MethodCall> callsOf(const QString& method) const;
    /// Whether it is a statement at the top level that has one line to itself.
    [[nodiscard]] bool ownsItsLine(const MethodCall& call) const;
    /// Where the call's line starts, and its length without the line end.
    [[nodiscard]] std::pair<qsizetype, qsizetype> lineOf(const MethodCall& call) const;
    [[nodiscard]] QString withLastLine(const QString& text) const;

    QString m_code;
    QString m_variable = "job";
    std::vector<MethodCall> m_calls; ///< On that variable.
};

} // namespace engine
