#include "engine/system/windows/app_container.h"

#include "engine/system/files.h"
#include "engine/system/windows/handle.h"

#include <QRandomGenerator>

#include <mutex>

#include <aclapi.h>
#include <sddl.h>
#include <userenv.h>

namespace engine {
namespace {

constexpr DWORD readRights = FILE_GENERIC_READ | FILE_GENERIC_EXECUTE;
constexpr DWORD writeRights = readRights | FILE_GENERIC_WRITE | DELETE;

/// Changes the rights of one identifier to a file, or to a folder and all that is in it. If that
/// fails, as on a network drive, the job is refused the file and says so.
void changeRights(const QString& path, const Sid& who, ACCESS_MODE change, DWORD rights)
{
    std::wstring native = nativePath(path);
    PACL before = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(native.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                              nullptr, &before, nullptr, &descriptor)
        != ERROR_SUCCESS)
        return;
    EXPLICIT_ACCESS_W entry{rights, change, SUB_CONTAINERS_AND_OBJECTS_INHERIT, {}};
    BuildTrusteeWithSidW(&entry.Trustee, who.get());
    // A file with no list is open to everyone, and a list of one entry would lock its owner out.
    if (PACL after = nullptr;
        before != nullptr && SetEntriesInAclW(1, &entry, before, &after) == ERROR_SUCCESS) {
        SetNamedSecurityInfoW(native.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                              nullptr, after, nullptr);
        LocalFree(after);
    }
    LocalFree(descriptor);
}

Sid newCapability()
{
    QString text = "S-1-15-3-1024";
    for (int part = 0; part < 8; ++part)
        text += u'-' + QString::number(QRandomGenerator::system()->generate());
    PSID capability = nullptr;
    ConvertStringSidToSidW(text.toStdWString().c_str(), &capability);
    return {capability, LocalFree};
}

} // namespace

Sid workersContainer()
{
    static const Sid container = []() -> Sid {
        const auto* name = L"ShuffleScope.Worker";
        PSID sid = nullptr;
        HRESULT result = CreateAppContainerProfile(name, name, name, nullptr, 0, &sid);
        if (result == HRESULT_FROM_WIN32(ERROR_ALREADY_EXISTS))
            result = DeriveAppContainerSidFromAppContainerName(name, &sid);
        return SUCCEEDED(result) ? Sid(sid, FreeSid) : nullptr;
    }();
    return container;
}

AppContainer::AppContainer(const Allowance& allowance)
    : m_readable(allowance.readable), m_own(newCapability())
{
    static std::once_flag programIsReadable;
    std::call_once(programIsReadable, changeRights, carriedFolder(), m_container, SET_ACCESS,
                   readRights);
    changeRights(allowance.writableFolder, m_own, SET_ACCESS, writeRights);
    for (const QString& path : m_readable)
        changeRights(path, m_own, SET_ACCESS, readRights);

    m_capability = {m_own.get(), SE_GROUP_ENABLED};
    m_security = {m_container.get(), &m_capability, 1, 0};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    m_attributes.resize(size);
    m_startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data());
    InitializeProcThreadAttributeList(m_startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(m_startup.lpAttributeList, 0,
                              PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, &m_security,
                              sizeof m_security, nullptr, nullptr);
}

AppContainer::~AppContainer()
{
    DeleteProcThreadAttributeList(m_startup.lpAttributeList);
    for (const QString& path : m_readable)
        changeRights(path, m_own, REVOKE_ACCESS, 0);
}

void AppContainer::enclose(QProcess::CreateProcessArguments& arguments)
{
    m_startup.StartupInfo = *arguments.startupInfo;
    m_startup.StartupInfo.cb = sizeof m_startup;
    arguments.startupInfo = &m_startup.StartupInfo;
    arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
}

} // namespace engine
