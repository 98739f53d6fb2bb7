#include "engine/documents/work_file.h"

#include "engine/languages/registry.h"
#include "engine/stages/input/input_files.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace engine {
namespace {

constexpr auto workFormat = "shufflescope-work";
constexpr int firstVersion
    = 1; ///< The default language needs nothing newer, so it stays with this.
constexpr int workVersion = 2;
constexpr qint64 mostEmbeddedBytes = 64 * megabyte;

QJsonObject storedSource(const Source& source)
{
    // JSON text would lose a byte order mark, and with it every offset.
    const QByteArray& content = source.content;
    QJsonObject stored{{"name", source.name}};
    if (!source.recipe.isEmpty())
        stored["recipe"] = source.recipe;
    else if (source.isOnDisk())
        stored["path"] = source.path;
    else if (!source.asSaved && content.isValidUtf8() && !content.startsWith("\xEF\xBB\xBF"))
        stored["text"] = QString::fromUtf8(content);
    else
        stored["base64"] = QString::fromLatin1(content.toBase64());
    if (source.asSaved)
        stored["asSaved"] = true;
    if (!source.encoding.isEmpty())
        stored["encoding"] = source.encoding;
    return stored;
}

QJsonArray storedSources(const std::vector<Source>& sources, Paths paths, qint64& budget)
{
    QJsonArray stored;
    for (const Source& source : sources) {
        if (!source.isOnDisk() || paths == Paths::Allowed) {
            stored << storedSource(source);
            continue;
        }
        for (const InputFile& input : listInputs({source.path}, true)) {
            if (budget -= input.size; budget < 0)
                fail(fill(Tr::tr("A work file holds at most %1 MB of input."),
                          mostEmbeddedBytes / megabyte));
            stored << storedSource(
                {.name = source.fileName() == input.name ? source.name : input.name,
                 .content = readWhole(input.path),
                 .asSaved = true,
                 .encoding = source.encoding});
        }
    }
    return stored;
}

std::optional<std::vector<Source>> readSources(const QJsonValue& stored, Paths paths)
{
    std::vector<Source> sources;
    for (const QJsonValue entry : stored.toArray()) {
        Source source{.name = entry["name"].toString(),
                      .asSaved = entry["asSaved"].toBool(),
                      .encoding = entry["encoding"].toString()};
        const auto bytes = QByteArray::fromBase64Encoding(entry["base64"].toString().toLatin1(),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        if (entry["text"].isString())
            source.content = entry["text"].toString().toUtf8();
        else if (entry["base64"].isString() && bytes)
            source.content = *bytes;
        else if (entry["recipe"].isString())
            source.recipe = entry["recipe"].toString();
        else if (entry["path"].isString() && paths == Paths::Allowed)
            source.path = entry["path"].toString();
        else
            return std::nullopt;
        sources.push_back(std::move(source));
    }
    return stored.isArray() ? std::optional(sources) : std::nullopt;
}

QJsonObject storedSettings(const Properties& settings)
{
    QJsonObject stored;
    for (const auto& [name, value] : settings)
        stored[name] = value;
    return stored;
}

Properties readSettings(const QJsonObject& stored)
{
    Properties settings;
    for (const QString& name : stored.keys())
        settings[name] = stored[name].toVariant().toString();
    return settings;
}

} // namespace

bool isWorkFile(const QString& path)
{
    return path.endsWith(workSuffix, Qt::CaseInsensitive);
}

Result<Work> readWork(const QString& path, Paths paths)
{
    return catchFailure([&] {
        const QJsonObject stored
            = QJsonDocument::fromJson(readStart(path, 4 * mostEmbeddedBytes)).object();
        const bool isFirst = stored["version"] == firstVersion;
        const Language* language
            = isFirst ? &defaultLanguage() : languageNamed(stored["language"].toString());
        const bool namesUnknownLanguage = language == nullptr && stored["language"].isString();
        if (stored["format"] == workFormat
            && (stored["version"].toInt() > workVersion || namesUnknownLanguage))
            fail(fill(Tr::tr("%1 was saved by a newer version of ShuffleScope. It has been left as "
                             "it is."),
                      path),
                 Cause::NewerFile);

        const auto inputs = readSources(stored["inputs"], paths);
        const auto cacheFiles = readSources(stored["cacheFiles"], paths);
        const auto libraries = readSources(isFirst ? QJsonArray() : stored["jars"], paths);
        if (stored["format"] != workFormat || (!isFirst && stored["version"] != workVersion)
            || language == nullptr || !libraries || !stored["code"].isString()
            || !stored["settings"].isObject() || !inputs || !cacheFiles)
            fail(fill(Tr::tr("%1 is damaged, or is not a work file. It has been left as it is."),
                      path),
                 Cause::DamagedFile);

        Job job{language->programOf(stored["code"].toString()), *inputs, *cacheFiles,
                readSettings(stored["settings"].toObject()),
                readSettings(isFirst ? QJsonObject() : stored["options"].toObject())};
        job.program.libraries = *libraries;
        Work work{stored["title"].toString(), stored["lesson"].toString(), job,
                  stored["position"].toString()};
        for (const QJsonValue link :
             paths == Paths::Allowed ? stored["linkedFiles"].toArray() : QJsonArray())
            work.links.push_back({link["name"].toString(), link["path"].toString(),
                                  link["encoding"].toString(), link["text"].toString()});
        return work;
    });
}

Result<void> writeWork(const QString& path, const Work& work, Paths paths)
{
    return catchFailure([&] {
        const Job& job = work.job;
        const Language& language = languageOf(job.program);
        const bool isFirst = &language == &defaultLanguage();
        qint64 budget = mostEmbeddedBytes;
        QJsonObject stored{{"format", workFormat},
                           {"version", isFirst ? firstVersion : workVersion},
                           {"title", work.title},
                           {"lesson", work.lesson},
                           {"code", job.program.listing()},
                           {"inputs", storedSources(job.inputs, paths, budget)},
                           {"cacheFiles", storedSources(job.cacheFiles, paths, budget)},
                           {"settings", storedSettings(job.defaults)},
                           {"position", work.position}};
        if (!isFirst) {
            stored["language"] = language.traits().id;
            stored["jars"] = storedSources(job.program.libraries, paths, budget);
            stored["options"] = storedSettings(job.options());
        }
        QJsonArray links;
        for (const LinkedFile& link : work.links)
            links << QJsonObject{{"name", link.name},
                                 {"path", link.path},
                                 {"encoding", link.encoding},
                                 {"text", link.base}};
        if (paths == Paths::Allowed && !links.isEmpty())
            stored["linkedFiles"] = links;
        replaceFile(path, QJsonDocument(stored).toJson());
    });
}

Result<void> saveWorkFile(const QString& path, const Work& work)
{
    if (QFileInfo(path).size() > 0) {
        if (const Result<Work> existing = readWork(path, Paths::Allowed); !existing)
            return std::unexpected(existing.error());
    }
    return writeWork(path, work, Paths::Refused);
}

} // namespace engine
