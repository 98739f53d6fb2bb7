#include "ui/scene/drawing/words.h"

#include "ui/scene/drawing/partition_mark.h"

#include "engine/stages/output/output_collector.h"
#include <QLocale>

namespace ui {

using namespace engine;

constexpr QChar visibleSpace = u'␣';

QString oneLine(const QString& text)
{
    QString line = shortened(text, 200);
    if (line.endsWith(u'\n'))
        line.chop(1);
    for (QChar& character : line) {
        if (character == u'\n' || character == QChar::LineSeparator
            || character == QChar::ParagraphSeparator)
            character = u'↵';
        else if (character != u'\t' && character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    for (qsizetype index = line.size() - 2; index >= 0; --index) {
        if (line[index] == u' ' && (line[index + 1] == u'\t' || line[index + 1] == visibleSpace))
            line[index] = visibleSpace;
    }
    // Left-to-right marks keep the cells in their order, and what follows in its place.
    if (std::ranges::any_of(line, [](QChar character) {
            return character.direction() == QChar::DirR || character.direction() == QChar::DirAL;
        }))
        line = u'\u200E' + line.replace(u'\t', QStringLiteral(u"\u200E\t")) + u'\u200E';
    return line.replace(u'\t', "  ");
}

QString quoted(const QString& text)
{
    return u'“' + oneLine(shortened(text, 48)) + u'”';
}

QString countText(qint64 count)
{
    return count < 10'000 ? QString::number(count) : QLocale(QLocale::English).toString(count);
}

QString recordsText(qint64 count)
{
    return count == 1 ? Tr::tr("1 record") : fill(Tr::tr("%1 records"), countText(count));
}

QString sizeText(qint64 bytes)
{
    if (bytes < 10 * kilobyte && (bytes == 0 || bytes % kilobyte != 0))
        return fill("%1 B", bytes);
    const QString text
        = QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
    return QString(text).remove(".0").replace("kB", "KB");
}

QString bytesText(qint64 bytes)
{
    if (bytes >= 10 * kilobyte)
        return sizeText(bytes);
    return bytes == 1 ? Tr::tr("1 byte") : fill(Tr::tr("%1 bytes"), bytes);
}

QString percentText(double share)
{
    return QString::number(qRound(100 * share)) + u'%';
}

QString phaseTitle(Phase phase)
{
    const QStringList titles{Tr::tr("Split"),   Tr::tr("Map"),    Tr::tr("Buffer"), Tr::tr("Sort"),
                             Tr::tr("Combine"), Tr::tr("Spill"),  Tr::tr("Merge"),  Tr::tr("Copy"),
                             Tr::tr("Group"),   Tr::tr("Reduce"), Tr::tr("Output")};
    return titles[static_cast<int>(phase)];
}

QString taskName(TaskKind kind, int task)
{
    return fill(kind == TaskKind::Map ? "map %1" : "reduce %1", task);
}

QString taskTitle(const AttemptId& id)
{
    const QString task = fill(id.kind == TaskKind::Map ? "Map %1" : "Reduce %1", id.task);
    return id.attempt == 0 ? task : fill(Tr::tr("%1 (attempt %2)"), task, id.attempt);
}

QString partitionText(int partition)
{
    return fill("%1 %2", partitionSymbol(partition), partition);
}

QString runName(const TracedRun& run)
{
    switch (run.kind) {
    case RunKind::Spill: return fill("spill%1.out", run.number);
    case RunKind::Intermediate: return fill(Tr::tr("pass %1"), run.number);
    case RunKind::MapOutput: return "file.out";
    case RunKind::InMemory:
    case RunKind::OnDisk: return fill(Tr::tr("from map %1"), run.number);
    case RunKind::Merged: return fill(Tr::tr("disk file %1"), run.number);
    case RunKind::Stream: break;
    }
    return Tr::tr("last merge");
}

QString functionName(const JobSpec& spec, Role role)
{
    static const std::map<Role, QString> usual{{Role::Mapper, "map"},
                                               {Role::Partitioner, "getPartition"},
                                               {Role::SortComparator, "compare"},
                                               {Role::Combiner, "combine"},
                                               {Role::GroupingComparator, "compare"},
                                               {Role::Reducer, "reduce"},
                                               {Role::RecordWriter, "write"}};
    if (role == Role::GroupingComparator && !spec.has(role))
        role = Role::SortComparator;
    const QString name = spec.function(role).name;
    return name.isEmpty() ? usual.at(role) : oneLine(name);
}

QString callName(const JobSpec& spec, Role role)
{
    return functionName(spec, role) + (spec.isStreaming && spec.has(role) ? "" : "()");
}

QString pairAsLine(const Trace& trace, RecordRef record)
{
    return oneLine(trace.keyText(record) + u'\t' + trace.valueText(record));
}

QString whyUntied(const Trace& trace, RecordRef record)
{
    const TracedRecord& traced = trace.record(record);
    if (!trace.jobOf(record.task).spec.isStreaming || traced.origin == Origin::Input
        || traced.cause >= 0)
        return {};
    if (traced.origin != Origin::Map)
        return Tr::tr(
            "It cannot be known which group this comes from, since it has no one group's key.");
    return trace.task(record.task).hasLostTrack
        ? Tr::tr("It cannot be known which line this comes from, since the mapper reads ahead of "
                 "what it prints.")
        : Tr::tr("The mapper printed this before its first line or after its last, so it comes "
                 "from no one line.");
}

QString keyLabel(const Trace& trace, RecordRef record)
{
    QString key = trace.keyText(record);
    // A space at either end makes another key, so it has to show.
    for (qsizetype index = 0; index < key.size() && key[index] == u' '; ++index)
        key[index] = visibleSpace;
    if (key.endsWith(u' '))
        key.back() = visibleSpace;
    return key.isEmpty() ? "“”" : oneLine(key);
}

QString valueLabel(const Trace& trace, RecordRef record)
{
    const WritableType& type = trace.typesOf(record).value;
    if (type.isNull())
        return {};
    if (type.fields.size() > 2 && trace.record(record).shown.value.isEmpty()) {
        for (const FieldValue& value : type.decode(bytesOf(trace.record(record).value))) {
            if (value.field.kind == FieldKind::Utf && !value.text.isEmpty())
                return oneLine(value.text);
        }
    }
    return oneLine(trace.valueText(record));
}

QString inBraces(const WritableType& type, const QString& label)
{
    if (type.isNull())
        return "null";
    return type.isBean ? u'{' + label + u'}' : label;
}

QString pairText(const Trace& trace, RecordRef record)
{
    const PairType& types = trace.typesOf(record);
    return fill("(%1, %2)", inBraces(types.key, shortened(keyLabel(trace, record), 40)),
                inBraces(types.value, shortened(valueLabel(trace, record), 40)));
}

QString timesText(qint64 count)
{
    return u'×' + countText(count);
}

QString inputText(const Trace& trace, RecordRef record)
{
    const JobSpec& spec = trace.jobOf(record.task).spec;
    const QString value = oneLine(trace.valueText(record));
    const bool keyIsOffset = spec.inputFormat != InputFormat::KeyValue && spec.readsLines();
    return keyIsOffset ? value : keyLabel(trace, record) + "  " + value;
}

QString pieceText(const Trace& trace, const OutputPiece& piece)
{
    return piece.text.isEmpty() ? pairText(trace, piece.record) : oneLine(piece.text);
}

QString outputText(const Trace& trace, RecordRef record)
{
    const OutputPiece* piece = trace.task(record.task).pieceOf(record).second;
    return piece == nullptr ? pairText(trace, record) : pieceText(trace, *piece);
}

QString filesName(const JobTrace& job, const TaskTrace& task)
{
    if (task.files.size() == 1)
        return oneLine(task.files.front().name);
    return job.spec.outputFormat == OutputFormat::Custom
        ? fill(Tr::tr("%1 files"), task.files.size())
        : oneLine(partFileName(job.spec, job.settings, task.id));
}

QString partitionArithmetic(const Trace& trace, RecordRef record)
{
    const JobTrace& job = trace.jobOf(record.task);
    const TracedRecord& traced = trace.record(record);
    const int reducers = job.settings.reducers;
    if (reducers == 1)
        return Tr::tr("one reducer: always 0");
    if (job.spec.has(Role::Partitioner) && job.spec.isStreaming)
        return fill(Tr::tr("hash of its fields mod %1 = %2"), reducers, traced.partition);
    if (job.spec.has(Role::Partitioner)) {
        const QString value = valueLabel(trace, record);
        return fill("%1(%2, %3, %4) = %5", functionName(job.spec, Role::Partitioner),
                    inBraces(job.spec.mapOutput.key, shortened(keyLabel(trace, record), 40)),
                    value.size() > 12 ? "…" : inBraces(job.spec.mapOutput.value, value), reducers,
                    traced.partition);
    }
    const QString hash
        = traced.hash < 0 ? fill("(%1 & MAX_INT)", traced.hash) : QString::number(traced.hash);
    return fill(Tr::tr("hash %1 mod %2 = %3"), hash, reducers, traced.partition);
}

QString stopName(const Trace& trace, const Stop& stop)
{
    const TaskTrace& task = trace.task(stop.moment.task);
    const JobSpec& spec = trace.jobOf(stop.moment.task).spec;
    switch (stop.kind) {
    case Stop::Kind::Read: return fill(Tr::tr("line %1"), stop.line);
    case Stop::Kind::Written: return taskName(task.id.kind, task.id.task);
    case Stop::Kind::Spilled: return fill(Tr::tr("spill %1"), task.runs[stop.item].number);
    case Stop::Kind::Combined: return Tr::tr("combiner");
    case Stop::Kind::Merged: return Tr::tr("merge");
    case Stop::Kind::Copied: return taskName(task.id.kind, task.id.task);
    case Stop::Kind::Reduced: return callName(spec, Role::Reducer);
    case Stop::Kind::Output: break;
    }
    return stop.item < 0
        ? Tr::tr("dropped by the record writer")
        : fill(Tr::tr("%1, line %2"), oneLine(task.files[stop.item].name), stop.line);
}

} // namespace ui
