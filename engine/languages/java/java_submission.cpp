#include "engine/languages/java/java_submission.h"

#include "engine/languages/java/java_mistakes.h"
#include "engine/system/text.h"

#include <QFileInfo>

namespace engine {
namespace {

/// The entries whose names start so, under the rest of their names.
Properties partOf(const Properties& message, const QString& prefix)
{
    Properties part;
    for (auto entry = message.lower_bound(prefix);
         entry != message.end() && entry->first.startsWith(prefix); ++entry)
        part[entry->first.mid(prefix.size())] = entry->second;
    return part;
}

QStringList rowsOf(const QString& text)
{
    return text.isEmpty() ? QStringList() : text.split(u'\n');
}

WritableType readType(Properties type)
{
    if (type["builtIn"] == "true")
        return *WritableType::builtIn(type["name"]);
    WritableType bean{.name = type["name"],
                      .isBean = true,
                      .hasOrder = type["hasOrder"] == "true",
                      .hasHash = type["hasHash"] == "true"};
    for (const QString& row : rowsOf(type["fields"]))
        bean.fields.push_back(
            {row.section(u'\t', 1), static_cast<FieldKind>(row.section(u'\t', 0, 0).toInt())});
    return bean;
}

JobSpec readJavaSpec(Properties& message)
{
    const auto pair = [&](int first) -> PairType {
        return {readType(partOf(message, fill("type.%1.", first))),
                readType(partOf(message, fill("type.%1.", first + 1)))};
    };
    JobSpec spec{.inputFormat = static_cast<InputFormat>(message["inputFormat"].toInt()),
                 .outputFormat = static_cast<OutputFormat>(message["outputFormat"].toInt()),
                 .properties = overlay({}, partOf(message, "setting.")),
                 .input = pair(0),
                 .mapOutput = pair(2),
                 .combineOutput = pair(2),
                 .reduceOutput = pair(4),
                 .hasAllTypes = true,
                 .codeReads = message["inputs"].isEmpty(),
                 .codeWrites = true,
                 .sharesState = message["sharesState"] == "true"};
    for (const auto& [role, text] : partOf(message, "function.")) {
        const QStringList rows = rowsOf(text);
        spec.functions[static_cast<Role>(role.toInt())]
            = {rows[0], rows[1].toInt(), rows[2].toInt()};
    }
    if (spec.properties.contains("mapred.combiner.class")) // Only the old API's runs there.
        spec.properties.try_emplace("shufflescope.reduce.combine", "true");
    return spec;
}

void readSplits(Properties& message, Submission& job)
{
    std::map<QString, int> numbers;
    for (QString name; message.contains(name = fill("split.%1", job.splits.size()));) {
        Split& split = job.splits.emplace_back();
        for (const QString& row : rowsOf(message[name])) {
            const QFileInfo file(row.section(u'\t', 2));
            const qint64 length = row.section(u'\t', 1, 1).toLongLong();
            const auto [known, isNew]
                = numbers.emplace(file.isFile() ? file.filePath() : name, job.files.size());
            if (isNew && file.isFile())
                job.files.push_back({file.fileName(), file.filePath(), file.size()});
            else if (isNew)
                job.files.push_back({.name = name, .size = length});
            split.ranges.push_back({known->second, row.section(u'\t', 0, 0).toLongLong(), length});
        }
    }
}

} // namespace

Submission submissionFromBridge(const Properties& message)
{
    Properties entries = message;
    Submission job{.spec = readJavaSpec(entries), .outputFolder = entries["output"]};
    for (const QString& path : rowsOf(entries["inputs"]))
        job.inputs.push_back({.path = path});
    readSplits(entries, job);
    for (Properties warning;
         !(warning = partOf(message, fill("warning.%1.", job.findings.size()))).empty();) {
        const Failure worded = failureFromBridge(warning);
        job.findings.push_back(
            {.kind = Finding::Kind::InClass, .text = worded.advice, .codeLine = worded.codeLine});
    }
    return job;
}

} // namespace engine
