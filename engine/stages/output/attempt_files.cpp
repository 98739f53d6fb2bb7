#include "engine/stages/output/attempt_files.h"

#include "engine/model/failure.h"
#include "engine/model/limits.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace engine {
namespace {

bool staysInOutput(const QString& name)
{
    static const QRegularExpression forbidden(
        R"((^|/)\.{0,2}(/|$)|[\\:\x00-\x1f]|^(_SUCCESS|_temporary)(/|$))",
        QRegularExpression::CaseInsensitiveOption);
    return name.isValidUtf16() && !forbidden.match(name).hasMatch();
}

} // namespace

int AttemptFiles::create(const QString& name)
{
    if (!staysInOutput(name)) {
        fail(fill(Tr::tr("\"%1\" cannot be the name of an output file"), shortened(name, 200)),
             Tr::tr(
                 "Use a plain name inside the output folder, such as errors.log or 2024/may.txt."));
    }
    if (m_names.contains(name)) {
        fail(fill("File already exists: %1", name), Cause::FileCreatedTwice);
    }
    if (m_names.size() == limits::filesPerTask)
        fail(fill(Tr::tr("A task may create at most %1 files"), limits::filesPerTask));
    const QString path = m_folder + u'/' + name;
    makeFolder(QFileInfo(path).path());
    openFile(m_files.emplace_back(path), QIODevice::WriteOnly | QIODevice::NewOnly);
    m_names << name;
    m_recorder.fileCreated(name);
    return static_cast<int>(m_files.size()) - 1;
}

void AttemptFiles::write(int file, Bytes bytes, bool isText)
{
    writeAll(m_files.at(file), bytes);
    m_recorder.fileGrew(file, bytes, isText);
}

QStringList AttemptFiles::close()
{
    for (QFile& file : m_files)
        flushFile(file);
    m_files.clear();
    return m_names;
}

} // namespace engine
