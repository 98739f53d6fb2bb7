#pragma once

#include "engine/languages/common/method_calls.h"
#include "engine/model/job_spec.h"

#include <functional>

namespace engine {

/// Changes one job of a Java driver the way its author would, above the statement that submits it.
/// Each change gives nothing if the driver has no plain place for it.
class DriverEditor {
public:
    /// `job` counts the statements that submit one, from 0. In a loop, one does for several jobs.
    DriverEditor(QString code, int job);

    [[nodiscard]] std::optional<QString> withSetting(const QString& name,
                                                     const QString& value) const;
    [[nodiscard]] std::optional<QString> withRole(Role role, bool on) const;

private:
    /// The last such call on the job, if it is sure to run before the job is submitted.
    [[nodiscard]] std::optional<MethodCall>
    lastCall(const std::function<bool(const MethodCall&)>& matches) const;
    [[nodiscard]] QString withStatementAt(qsizetype position, const QString& statement) const;

    QString m_code;
    QString m_variable;
    qsizetype m_submit = -1;         ///< Where the statement that submits the job starts.
    std::vector<MethodCall> m_calls; ///< Before that, and after the same variable's last job.
};

} // namespace engine
