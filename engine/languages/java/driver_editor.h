#pragma once

#include "engine/model/job_spec.h"

#include <optional>

namespace ui {

/// Changes one job of a Java driver the way its author would, as JobText does for JavaScript.
/// Each change gives nothing if the driver has no plain place for it.
class JavaText {
public:
    /// `job` counts the statements that submit one, from 0. In a loop, one does for several jobs.
    JavaText(const QString& code, int job);

    [[nodiscard]] std::optional<QString> withSetting(const QString& name,
                                                     const QString& value) const;
    [[nodiscard]] std::optional<QString> withRole(engine::Role role, bool on) const;

private:
    struct Statement {
        qsizetype start = -1;
        qsizetype length = 0;
    };

    /// The last call on the job that matches and is sure to run before the job is submitted.
    [[nodiscard]] Statement lastCall(const QString& pattern) const;
    [[nodiscard]] QString withStatementAt(qsizetype position, const QString& statement) const;

    QString m_code;
    QString m_bare;
    QString m_variable;
    qsizetype m_from = 0;    ///< Where the job before it was submitted,
    qsizetype m_submit = -1; ///< and where the statement that submits this one starts.
};

} // namespace ui
