#pragma once

#include "engine/model/job_spec.h"

namespace ui {

/// Changes one job of a script the way its author would. The window's controls work through this,
/// so that a control and the code cannot disagree.
class JobText {
public:
    /// `job` counts from 0 along the chain.
    JobText(const QString& code, int job);

    /// Rewrites the line that sets it, or adds one where it takes effect.
    [[nodiscard]] QString withSetting(const QString& name, const QString& value) const;

    /// For the combiner, the partitioner and the grouping comparator: comments their line out or
    /// in. A job with no combiner to bring back gets its reducer as one. Nothing if there is no
    /// way.
    [[nodiscard]] std::optional<QString> withRole(engine::Role role, bool on) const;

private:
    JobText(QStringList lines, QString variable)
        : m_lines(std::move(lines)), m_variable(std::move(variable))
    {
    }
    /// The last line that is, as a whole, one such call at the top level; or -1.
    [[nodiscard]] qsizetype lastCall(const QString& call, const QString& prefix = {}) const;
    [[nodiscard]] bool isMentionedAfter(qsizetype line, const QString& pattern) const;
    [[nodiscard]] QString withLine(qsizetype line, const QString& text) const;
    [[nodiscard]] QString withLastLine(const QString& text) const;

    QStringList m_lines;
    QString m_variable = "job";
};

} // namespace ui
