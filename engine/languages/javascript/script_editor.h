#pragma once

#include "engine/languages/common/method_calls.h"
#include "engine/model/job_spec.h"

namespace engine {

/// Changes one job of a script as its author would. It rewrites an existing line only if no later
/// line could override that one. Otherwise it adds a line at the end, which overrides all others.
class ScriptEditor {
public:
    /// `job` counts from 0 along the chain.
    ScriptEditor(QString code, int job);

    [[nodiscard]] QString withSetting(const QString& name, const QString& value) const;
    /// Turns the combiner, the partitioner or the grouping comparator off by commenting out its
    /// line, or on by uncommenting the line. A job with no combiner line to restore gets its
    /// reducer as the combiner. Returns no value if the change cannot be made.
    [[nodiscard]] std::optional<QString> withRole(Role role, bool on) const;

private:
    /// The calls of this method that are not commented out.
    [[nodiscard]] std::vector<MethodCall> callsOf(const QString& method) const;
    /// Whether it is a statement at the top level that has one line to itself.
    [[nodiscard]] bool ownsItsLine(const MethodCall& call) const;
    /// Where the call's line starts, and its length without the line end.
    [[nodiscard]] std::pair<qsizetype, qsizetype> lineOf(const MethodCall& call) const;
    [[nodiscard]] QString withLastLine(const QString& text) const;

    QString m_code;
    QString m_variable = "job";
    std::vector<MethodCall> m_calls; ///< The calls made on `m_variable`.
};

} // namespace engine
