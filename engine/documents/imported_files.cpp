#include "engine/documents/imported_files.h"

#include "engine/model/files.h"
#include "engine/stages/input/input_files.h"
#include "engine/stages/input/sequence_reader.h"
#include "engine/stages/output/output_claim.h"
#include "ui/scene/drawing/words.h"

#include <QDirIterator>
#include <QStringDecoder>
#include <QTemporaryDir>

namespace ui {
namespace {

using namespace engine;

constexpr qint64 mostCopiedBytes = 2 * megabyte;
constexpr size_t mostCopiedFiles = 200;

QByteArray headOf(const QString& path)
{
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    return file.read(mostCopiedBytes);
}

bool needsEncoding(const QByteArray& head, bool isWhole)
{
    // The last character of a head may be cut in two.
    QStringDecoder decoder(QStringConverter::Utf8,
                           isWhole ? QStringConverter::Flag::Stateless
                                   : QStringConverter::Flag::Default);
    const QString text = decoder.decode(head);
    return !QStringConverter::encodingForData(head)
        && (decoder.hasError() || text.contains(QChar::Null));
}

} // namespace

Result<ImportedFiles> importFiles(const QStringList& paths, const EncodingQuestion& ask)
{
    return catchFailure([&]() -> ImportedFiles {
        const std::vector<InputFile> files = listInputs(paths, true, {});
        if (files.empty())
            fail(Tr::tr("There are no files there that Hadoop would read."));
        qint64 total = 0;
        for (const InputFile& file : files)
            total += file.size;
        const bool copied = total <= mostCopiedBytes && files.size() <= mostCopiedFiles;

        const QTemporaryDir scratch;
        ImportedFiles imported;
        QString encoding;
        for (const InputFile& file : files) {
            const QByteArray head = copied || &file < files.data() + mostCopiedFiles
                ? headOf(file.path)
                : QByteArray();
            const bool isSequence = bytesOf(head).starts_with(sequence_file::magic);
            const bool isOther = !isSequence && needsEncoding(head, head.size() == file.size);
            if (isOther && encoding.isEmpty()) {
                encoding = ask(file.name, head).value_or(QString());
                if (encoding.isEmpty())
                    return {};
            }
            if (!copied || isSequence) {
                imported.sources.push_back(
                    {.name = file.name, .path = QFileInfo(file.path).absoluteFilePath()});
                continue;
            }
            const InputFile text
                = asUtf8(file, isOther ? encoding : QString(), scratch.filePath("copy"));
            imported.sources.push_back({.name = file.name, .content = readWhole(text.path)});
        }
        imported.encoding = copied ? QString() : encoding;
        return imported;
    });
}

Result<void> copyOutputFolder(const QString& from, const QString& to)
{
    return OutputClaim::create(to).and_then([&](const std::unique_ptr<OutputClaim>& claim) {
        return catchFailure([&] {
            QStringList names = filesUnder(from);
            if (names.removeOne("_SUCCESS"))
                names << "_SUCCESS";
            for (const QString& name : names) {
                makeFolder(QFileInfo(to + u'/' + name).path());
                if (QFile file(from + u'/' + name); !file.copy(to + u'/' + name))
                    fail(fill(Tr::tr("Cannot write %1: %2"), to + u'/' + name, file.errorString()));
            }
            claim->keep();
        });
    });
}

} // namespace ui
