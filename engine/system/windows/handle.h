#pragma once

#include <QDir>

#include <memory>

#include <windows.h>

namespace engine {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// The path as Windows' own functions take it. The prefix lifts their limit of 260 characters.
inline std::wstring nativePath(const QString& path)
{
    const QString full = QDir::toNativeSeparators(QDir::cleanPath(QDir(path).absolutePath()));
    return (full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.sliced(1) : R"(\\?\)" + full)
        .toStdWString();
}

} // namespace engine
