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

int AttemptFiles::create(const QString& name, Options options)
{
    if (options.isStored && !staysInOutput(name)) {
        fail(fill(Tr::tr("\"%1\" cannot be the name of an output file"), shortened(name, 200)),
             Tr::tr(
                 "Use a plain name inside the output folder, such as errors.log or 2024/may.txt."));
    }
    if (options.isStored && std::ranges::count(m_files, name, &File::name) > 0)
        fail(fill("File already exists: %1", name), Cause::FileCreatedTwice);
    if (m_files.size() == limits::filesPerTask)
        fail(fill(Tr::tr("A task may create at most %1 files"), limits::filesPerTask));
    File& file = m_files.emplace_back();
    file.name = name;
    file.options = options;
    if (options.isStored) {
        file.device.setFileName(m_folder + u'/' + name);
        makeFolder(QFileInfo(file.device).path());
        openFile(file.device, QIODevice::WriteOnly | QIODevice::NewOnly);
    }
    if (options.codec != Codec::None)
        file.compressor.emplace(options.codec, [this, &file](Bytes bytes) { store(file, bytes); });
    m_context.recorder.fileCreated(name);
    return static_cast<int>(m_files.size()) - 1;
}

void AttemptFiles::write(int file, Bytes bytes, bool isText)
{
    File& target = m_files.at(file);
    target.compressor ? target.compressor->add(bytes) : store(target, bytes);
    m_context.life.wrote(std::ssize(bytes));
    m_context.recorder.fileGrew(file, bytes, isText);
}

void AttemptFiles::store(File& file, Bytes bytes)
{
    if (file.options.isStored)
        writeAll(file.device, bytes);
    file.size += std::ssize(bytes);
    m_context.counters[Counter::BytesWritten] += file.options.isCounted ? std::ssize(bytes) : 0;
}

void AttemptFiles::abandon(int file, qint64 keptBytes)
{
    File& target = m_files.at(file);
    if (target.options.isStored && !target.device.resize(keptBytes))
        failToWrite(target.device);
    m_context.recorder.fileEnded(file, keptBytes, true);
    if (m_context.findings.empty()) {
        m_context.findings.push_back(
            {.kind = Finding::Kind::WrongOnCluster,
             .text = fill(Tr::tr("%1 was never closed, so what was written to it is lost, as it is "
                                 "on Hadoop. Close a MultipleOutputs in cleanup, and a record "
                                 "writer's files in its close."),
                          shortened(target.name, 200)),
             .codeLine = m_context.job.spec.function(Role::RecordWriter).firstLine});
    }
}

QStringList AttemptFiles::close()
{
    QStringList names;
    for (int index = 0; File& file : m_files) {
        if (file.compressor) {
            file.compressor->finish();
            m_context.recorder.fileEnded(index, file.size, false);
        }
        if (file.options.isStored) {
            flushFile(file.device);
            names << file.name;
        }
        ++index;
    }
    m_files.clear();
    return names;
}

} // namespace engine
