#include "engine/documents/work_file.h"

#include "engine/model/files.h"
#include "engine/stages/input/input_files.h"
#include "ui/scene/drawing/words.h"
#include "ui/state/job_changes.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ui {
namespace {

using namespace engine;

constexpr auto workFormat = "shufflescope-work";
constexpr int scriptVersion = 1; ///< JavaScript needs nothing newer, so older programs can open it.
constexpr int workVersion = 2;
constexpr qint64 mostEmbeddedBytes = 64 * megabyte;

QJsonObject storedContent(const QString& name, const QByteArray& content, bool isFile)
{
    // JSON text would lose a byte order mark, and with it every offset.
    const bool asText = !isFile && content.isValidUtf8() && !content.startsWith("\xEF\xBB\xBF");
    QJsonObject stored{
        {"name", name},
        {asText ? "text" : "base64", QString::fromUtf8(asText ? content : content.toBase64())}};
    if (isFile)
        stored["asSaved"] = true;
    return stored;
}

QJsonArray storedSources(const std::vector<Source>& sources, Paths paths, qint64& budget)
{
    QJsonArray stored;
    for (const Source& source : sources) {
        if (!source.recipe.isEmpty()) {
            stored << QJsonObject{{"name", source.name}, {"recipe", source.recipe}};
        } else if (!source.isOnDisk()) {
            stored << storedContent(source.name, source.content, source.asSaved);
        } else if (paths == Paths::Allowed) {
            stored << QJsonObject{{"name", source.name}, {"path", source.path}};
        } else {
            for (const InputFile& input : listInputs({source.path}, true, {})) {
                if (budget -= input.size; budget < 0)
                    fail(fill(Tr::tr("A work file holds at most %1 of input."),
                              sizeText(mostEmbeddedBytes)));
                stored << storedContent(input.name, readWhole(input.path), true);
            }
        }
    }
    return stored;
}

std::optional<std::vector<Source>> readSources(const QJsonValue& stored, Paths paths)
{
    std::vector<Source> sources;
    for (const QJsonValue entry : stored.toArray()) {
        Source source{.name = entry["name"].toString(), .asSaved = entry["asSaved"].toBool()};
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
        QFile file(path);
        openFile(file, QIODevice::ReadOnly);
        const QJsonObject stored
            = QJsonDocument::fromJson(file.read(4 * mostEmbeddedBytes)).object();
        if (stored["format"] == workFormat && stored["version"].toInt() > workVersion)
            fail(fill(
                Tr::tr(
                    "%1 was saved by a newer version of ShuffleScope. It has been left as it is."),
                path));
        const auto inputs = readSources(stored["inputs"], paths);
        const auto cacheFiles = readSources(stored["cacheFiles"], paths);
        const bool isJava = stored["version"] == workVersion && stored["language"] == "java";
        const auto jars = readSources(isJava ? stored["jars"] : QJsonArray(), paths);
        if (stored["format"] != workFormat || (stored["version"] != scriptVersion && !isJava)
            || !jars || !stored["code"].isString() || !stored["settings"].isObject() || !inputs
            || !cacheFiles)
            fail(fill(Tr::tr("%1 is damaged, or is not a work file. It has been left as it is."),
                      path));
        return Work{stored["title"].toString(),
                    stored["lesson"].toString(),
                    {stored["code"].toString(), *inputs, *cacheFiles,
                     readSettings(stored["settings"].toObject()),
                     readSettings(isJava ? stored["options"].toObject() : QJsonObject()), isJava,
                     *jars},
                    stored["position"].toString()};
    });
}

Result<void> writeWork(const QString& path, const Work& work, Paths paths)
{
    if (QFileInfo(path).size() > 0) {
        if (const Result<Work> existing = readWork(path, Paths::Allowed); !existing)
            return tl::unexpected(existing.error());
    }
    return catchFailure([&] {
        qint64 budget = mostEmbeddedBytes;
        QJsonObject stored{{"format", workFormat},
                           {"version", work.job.isJava ? workVersion : scriptVersion},
                           {"title", work.title},
                           {"lesson", work.lesson},
                           {"code", work.job.code},
                           {"inputs", storedSources(work.job.inputs, paths, budget)},
                           {"cacheFiles", storedSources(work.job.cacheFiles, paths, budget)},
                           {"settings", storedSettings(work.job.defaults)},
                           {"position", work.position}};
        if (work.job.isJava) {
            stored["language"] = "java";
            stored["jars"] = storedSources(work.job.jars, paths, budget);
            stored["options"] = storedSettings(optionsOf(work.job));
        }
        replaceWhole(path, QJsonDocument(stored).toJson());
    });
}

} // namespace ui
