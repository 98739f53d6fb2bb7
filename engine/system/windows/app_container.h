#pragma once

#include "engine/system/confinement.h"

#include <QProcess>

#include <windows.h>

namespace engine {

/// A security identifier, which names someone to whom a file can give rights.
using Sid = std::shared_ptr<void>;

/// The identifier of the AppContainer that all workers run in. Null if Windows cannot make one.
[[nodiscard]] Sid workersContainer();

/// Starts one process in that AppContainer. There it has no network, and can open only Windows' own
/// files and those that name it. The allowance's files name it for as long as this object lives.
class AppContainer {
public:
    explicit AppContainer(const Allowance& allowance);
    ~AppContainer();
    Q_DISABLE_COPY_MOVE(AppContainer)

    /// This object must live until the process has been created.
    void enclose(QProcess::CreateProcessArguments& arguments);

private:
    QStringList m_readable;
    Sid m_container = workersContainer();
    /// A capability that is made up for this process, so that no other worker gets its rights.
    Sid m_own;
    SID_AND_ATTRIBUTES m_capability{};
    SECURITY_CAPABILITIES m_security{};
    std::vector<char> m_attributes;
    STARTUPINFOEXW m_startup{};
};

} // namespace engine
