#include "engine/documents/imported_files.h"

#include "engine/stages/input/packed_file.h"
#include "engine/stages/input/sequence_reader.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/text.h"

#include <QStringConverter>

namespace engine {
namespace {

constexpr qint64 mostCopiedBytes = 2 * megabyte;
constexpr size_t mostCopiedFiles = 200;

/// Asks once for all the files that read well in the same encoding.
class EncodingChooser {
public:
    explicit EncodingChooser(const EncodingQuestion& ask) : m_ask(ask) {}

    /// Empty if the file's start does not tell, and nothing if the user cancels.
    std::optional<QString> encodingOf(const InputFile& file, const QByteArray& head)
    {
        const bool isWhole = head.size() == file.size;
        if (QStringConverter::encodingForData(head))
            return QString();
        if (readsAs(head, "UTF-8", isWhole))
            return isAscii(head) ? "" : "UTF-8";
        if (!m_chosen || !readsAs(head, *m_chosen, isWhole))
            m_chosen = m_ask(file.name, head);
        return m_chosen;
    }

private:
    const EncodingQuestion& m_ask;
    std::optional<QString> m_chosen;
};

} // namespace

Result<std::vector<Source>> importFiles(const QStringList& paths, const EncodingQuestion& ask)
{
    return catchFailure([&]() -> std::vector<Source> {
        const std::vector<InputFile> files = listInputs(paths, true);
        if (files.empty())
            fail(Tr::tr("There are no files there that Hadoop would read."));
        qint64 total = 0;
        for (const InputFile& file : files)
            total += file.size;
        const bool areCopied = total <= mostCopiedBytes && files.size() <= mostCopiedFiles;

        const ScratchFolder scratch;
        EncodingChooser chooser(ask);
        std::vector<Source> sources;
        for (const InputFile& file : files) {
            const QByteArray head = readStart(
                file.path, sources.size() < mostCopiedFiles ? mostCopiedBytes : 16 * kilobyte);
            refuseIfPacked(file.name, head);
            const bool isSequence = bytesOf(head).starts_with(sequence_file::magic);
            const auto encoding = isSequence ? QString() : chooser.encodingOf(file, head);
            if (!encoding)
                return {};
            if (areCopied && !isSequence)
                sources.push_back(
                    {.name = file.name,
                     .content = readWhole(asUtf8(file, *encoding, scratch.filePath("copy")).path)});
            else
                sources.push_back({.name = file.name,
                                   .path = QFileInfo(file.path).absoluteFilePath(),
                                   .encoding = *encoding});
        }
        return sources;
    });
}

} // namespace engine
