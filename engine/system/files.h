#pragma once

#include <QDateTime>
#include <QDir>
#include <QFile>

#include <exception>
#include <functional>
#include <string_view>

// Every write of the program goes through here, since Qt's own helpers (QSaveFile::commit,
// QFile::copy, QFile::rename and QSettings) do not notice when their last buffer cannot be written.
// Each function throws a FileError if it does not succeed in full.

namespace engine {

constexpr auto everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Names the file and the system's reason, in words for the user.
class FileError : public std::exception {
public:
    explicit FileError(QString message) : m_message(std::move(message)) {}
    [[nodiscard]] const QString& message() const { return m_message; }

private:
    QString m_message;
};

/// The words for a value of `errno`.
[[nodiscard]] QString reasonFor(int errorNumber);
[[noreturn]] void failToWrite(const QString& path, const QString& reason);
[[noreturn]] void failToWrite(const QFileDevice& file);
[[noreturn]] void failToRead(const QFileDevice& file);

void openFile(QFile& file, QIODevice::OpenMode mode);
void writeAll(QFileDevice& file, std::string_view bytes);
void flushFile(QFileDevice& file);
void makeFolder(const QString& path);

[[nodiscard]] QByteArray readWhole(const QString& path);
/// The file's first `most` bytes, or all of a smaller file.
[[nodiscard]] QByteArray readStart(const QString& path, qint64 most);

/// Writes a new file, and makes the folders that it needs. A failure may leave part of the file, so
/// use this only in a folder that is removed on failure.
void writeNew(const QString& path, const QByteArray& content);
/// Like `writeNew`, these two make the folders that they need, and may leave part of a file if they
/// fail. If `from` is a link, its target is copied, so the result is always a plain file.
void copyFile(const QString& from, const QString& to);
void moveFile(const QString& from, const QString& to);

/// Makes a file or a folder appear at a second path, for reading. That is a symbolic link where
/// anyone may make one, and a copy on Windows.
void mirror(const QString& original, const QString& path);
/// Gives a folder a new name on the same drive, and returns whether that worked.
[[nodiscard]] bool renameFolder(const QString& from, const QString& to);

/// Creates or replaces a file of the user's. If it fails, the old file is still there, whole.
void replaceFile(const QString& path, const std::function<void(QFileDevice&)>& write);
void replaceFile(const QString& path, const QByteArray& content);

/// A time that is new whenever the file has been written or replaced.
[[nodiscard]] QDateTime timeOfChange(const QFileInfo& file);

/// Relative to the folder, and sorted.
[[nodiscard]] QStringList filesUnder(const QString& folder);
/// Whether this is a folder with nothing but folders and plain files in it: no link and no pipe.
[[nodiscard]] bool holdsOnlyPlainFiles(const QString& folder);
/// Removes as much as it can, and never follows a link. It does not throw.
void removeTree(const QString& path);

/// Leaves an empty folder at this path, without removing a folder that is there, since it may be
/// the current one. Returns false if something stays in it, as an open file does on Windows.
bool emptyFolder(const QString& path);

/// The folder of what a package carries beside the program: Hadoop's jars, fonts and perhaps a JDK.
[[nodiscard]] QString carriedFolder();

} // namespace engine
