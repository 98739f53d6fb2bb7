#include "engine/languages/java/java_submission.h"

#include "engine/languages/java/java_mistakes.h"
#include "engine/system/text.h"

#include <QFileInfo>

namespace engine {
namespace {

QList<QVariantMap> messagesIn(const QVariant& list)
{
    QList<QVariantMap> messages;
    for (const QVariant& each : list.toList())
        messages << each.toMap();
    return messages;
}

WritableType readType(const QVariantMap& type)
{
    // By the method of DataOutput that writes it.
    static const QMap<QString, FieldKind> kinds{
        {"Text", FieldKind::Text},   {"Int", FieldKind::Int},       {"Long", FieldKind::Long},
        {"Float", FieldKind::Float}, {"Double", FieldKind::Double}, {"Boolean", FieldKind::Boolean},
        {"UTF", FieldKind::Utf}};
    if (const auto own = WritableType::builtIn(type["name"].toString());
        own && type["builtIn"].toBool())
        return *own;
    WritableType bean{.name = type["name"].toString(),
                      .isBean = true,
                      .hasOrder = type["hasOrder"].toBool(),
                      .hasHash = type["hasHash"].toBool()};
    for (const QVariantMap& field : messagesIn(type["fields"]))
        bean.fields.push_back({field["name"].toString(), kinds[field["kind"].toString()]});
    return bean;
}

PairType readPairType(const QVariant& pair)
{
    return {readType(pair.toMap()["key"].toMap()), readType(pair.toMap()["value"].toMap())};
}

JobSpec readJavaSpec(const QVariantMap& message)
{
    Properties settings;
    const QVariantMap given = message["settings"].toMap();
    for (const QString& name : given.keys())
        settings[name] = given[name].toString();

    JobSpec spec{.inputFormat = inputFormatNamed(message["inputFormat"].toString()),
                 .outputFormat = outputFormatNamed(message["outputFormat"].toString()),
                 .properties = overlay({}, settings),
                 .input = readPairType(message["inputTypes"]),
                 .mapOutput = readPairType(message["mapOutputTypes"]),
                 .combineOutput = readPairType(message["mapOutputTypes"]),
                 .reduceOutput = readPairType(message["outputTypes"]),
                 .hasAllTypes = true,
                 .codeReads = message["inputs"].toList().isEmpty(),
                 .codeWrites = true,
                 .codeCommits = message["commits"].toBool(),
                 .sharesState = message.contains("sharing")};
    for (const auto& [name, role] : rolesByName()) {
        if (const QVariantMap function = message["functions"].toMap()[name].toMap();
            !function.isEmpty())
            spec.functions[role] = {function["name"].toString(), function["firstLine"].toInt(),
                                    function["lastLine"].toInt()};
    }
    if (message["combinesInReducers"].toBool()) // Only the old API's runs there.
        spec.properties.try_emplace("shufflescope.reduce.combine", "true");
    return spec;
}

void readSplits(const QVariantList& splits, Submission& job)
{
    std::map<QString, int> numbers;
    for (const QVariant& ranges : splits) {
        const QString name = fill("split.%1", job.splits.size());
        Split& split = job.splits.emplace_back();
        for (const QVariantMap& range : messagesIn(ranges)) {
            const QFileInfo file(range["path"].toString());
            const qint64 length = range["length"].toLongLong();
            const auto [known, isNew]
                = numbers.emplace(file.isFile() ? file.filePath() : name, job.files.size());
            if (isNew && file.isFile())
                job.files.push_back({file.fileName(), file.filePath(), file.size()});
            else if (isNew)
                job.files.push_back({.name = name, .size = length});
            split.ranges.push_back({known->second, range["start"].toLongLong(), length});
        }
    }
}

} // namespace

Submission submissionFromBridge(const QVariantMap& message)
{
    Submission job{.spec = readJavaSpec(message), .outputFolder = message["output"].toString()};
    for (const QVariantMap& input : messagesIn(message["inputs"]))
        job.inputs.push_back({.name = input["name"].toString(), .path = input["path"].toString()});
    readSplits(message["splits"].toList(), job);
    const auto worded = [](Finding::Kind kind, const QVariantMap& mistake) {
        const Failure failure = failureFromBridge(mistake);
        return Finding{.kind = kind, .text = failure.reason, .codeLine = failure.codeLine};
    };
    for (const QVariantMap& warning : messagesIn(message["warnings"]))
        job.findings.push_back(worded(Finding::Kind::OfLanguage, warning));
    if (job.spec.sharesState)
        job.ifSharingMatters = worded(Finding::Kind::WrongOnCluster, message["sharing"].toMap());
    return job;
}

} // namespace engine
