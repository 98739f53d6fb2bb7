#include "lessons/figures.h"

#include "engine/stages/input/splitter.h"
#include "engine/trace/journey.h"
#include "engine/trace/moment_name.h"

#include "engine/stages/output/output_collector.h"
#include <QLocale>

namespace lessons {
namespace {

using namespace engine;
using Value = std::optional<QString>;
using Match = QRegularExpressionMatch;

/// One job of a run, as figures see it.
struct Subject {
    const Timeline& timeline;
    int index;
    QString prefix; ///< "job 2 ", or nothing.

    [[nodiscard]] const Trace& trace() const { return timeline.trace(); }
    [[nodiscard]] const JobTrace& job() const { return trace().jobs[index]; }

    /// The last attempt of each task of this kind.
    [[nodiscard]] std::vector<int> tasks(std::initializer_list<TaskKind> kinds
                                         = {TaskKind::Map, TaskKind::Reduce}) const
    {
        std::vector<int> found;
        for (const TaskKind kind : kinds) {
            for (int task = 0; task < timeline.taskCount(index, kind); ++task)
                found.push_back(timeline.attempts(index, kind, task).back());
        }
        return found;
    }

    [[nodiscard]] std::vector<const TracedFile*> files() const
    {
        std::vector<const TracedFile*> found;
        for (const int task : tasks()) {
            for (const TracedFile& file : trace().task(task).files)
                found.push_back(&file);
        }
        return found;
    }

    [[nodiscard]] RecordRef firstWithKey(Origin origin, const QString& key) const
    {
        for (const int task : tasks()) {
            for (RecordRef ref{task, 0}; ref.index < std::ssize(trace().task(task).records);
                 ++ref.index) {
                if (trace().record(ref).origin == origin && trace().keyText(ref) == key)
                    return ref;
            }
        }
        return {};
    }
};

template <typename Number> Value numeral(Number number)
{
    return QString::number(number);
}

Value counterNamed(const Counters& counters, const QString& id)
{
    for (int slot = 0; slot < counters.size(); ++slot) {
        if (counters.name(slot).id == id)
            return numeral(counters.at(slot));
    }
    return id.contains(u'.') ? numeral(0) : std::nullopt; // The job's own counter, never touched.
}

Value jobCounter(const Subject& subject, const Match& match)
{
    Counters total;
    for (const int task : subject.tasks())
        total.add(subject.trace().task(task).counters);
    return counterNamed(total, match.captured(1));
}

Value jobFigure(const Subject& subject, const Match& match)
{
    const JobTrace& job = subject.job();
    qint64 inputSize = 0;
    for (const InputFile& file : job.files)
        inputSize += file.storedSize();
    qint64 spills = 0;
    qint64 busiest = 0;
    qint64 reduced = 0;
    for (const int index : subject.tasks()) {
        const TaskTrace& task = subject.trace().task(index);
        spills += std::ssize(task.spills);
        busiest = std::max(busiest, task.counters[Counter::ReduceInputRecords]);
        reduced += task.counters[Counter::ReduceInputRecords];
    }
    const auto files = subject.files();
    const std::map<QString, qint64> figures{
        {"maps", std::ssize(job.splits)},
        {"reducers", job.settings.reducers},
        {"spills", spills},
        {"attempts",
         std::ranges::count(subject.trace().tasks, subject.index,
                            [](const TaskTrace& task) { return task.id.job; })},
        {"input files", std::ssize(job.files)},
        {"input size", inputSize},
        {"block size", job.settings.blockSize},
        {"split size", splitSizeFor(job.spec.inputFormat, job.settings)},
        {"buffer size", job.settings.bufferBytes},
        {"spill limit", job.settings.softLimit()},
        {"spill percent", qRound(100 * job.settings.spillPercent)},
        {"sort factor", job.settings.sortFactor},
        {"output files", std::ssize(files)},
        {"empty files", std::ranges::count(files, 0, &TracedFile::size)},
        {"busiest load", busiest},
        {"busiest percent", reduced == 0 ? 0 : (100 * busiest + reduced / 2) / reduced}};
    return numeral(figures.at(match.captured(1)));
}

Value taskFigure(const Subject& subject, const Match& match)
{
    const TaskKind kind = match.captured(1) == "map" ? TaskKind::Map : TaskKind::Reduce;
    const int number = match.captured(2).toInt();
    if (number >= subject.timeline.taskCount(subject.index, kind))
        return std::nullopt;
    const std::vector<int>& attempts = subject.timeline.attempts(subject.index, kind, number);
    const TaskTrace& task = subject.trace().task(attempts.back());
    const QString what = match.captured(3);
    if (what == "attempts")
        return numeral(attempts.size());
    if (what == "spills")
        return numeral(task.spills.size());
    if (what == "merges")
        return numeral(std::ranges::count_if(
            task.merges, [](const TracedMerge& merge) { return merge.inputs.size() > 1; }));
    if (kind == TaskKind::Map && what == "start")
        return numeral(subject.job().splits[number].ranges.front().storedStart);
    if (kind == TaskKind::Map && what == "length")
        return numeral(subject.job().splits[number].storedLength());
    return counterNamed(task.counters, what);
}

/// The records and the bytes that an event handles.
std::optional<std::pair<qint64, qint64>> volumeOf(const Trace& trace, const TaskTrace& task,
                                                  const Event& event)
{
    const auto ofRun
        = [&](int run) { return std::pair(task.runs[run].count, task.runs[run].bytes); };
    switch (event.kind) {
    case EventKind::SpillStart:
    case EventKind::Sort:
    case EventKind::SpillDone:
        return std::pair(task.spills[event.item].count, task.spills[event.item].bytes);
    case EventKind::Segment: return ofRun(task.spills[event.item].runs[event.part]);
    case EventKind::Copy: return ofRun(event.item);
    case EventKind::MergeStart:
    case EventKind::MergeDone: return ofRun(task.merges[event.item].output);
    case EventKind::Combine:
    case EventKind::Value:
        return std::pair(task.groups[event.item].inputCount, task.groups[event.item].inputBytes);
    default:
        return event.record
            ? std::optional(std::pair<qint64, qint64>(1, trace.record(event.record).size()))
            : std::nullopt;
    }
}

Value momentFigure(const Subject& subject, const Match& match)
{
    const auto named = MomentName::parse(subject.prefix + match.captured(2));
    const auto position = named ? named->findIn(subject.timeline) : std::nullopt;
    const EventRef moment
        = position ? subject.timeline.focus(position->step, position->task) : EventRef{};
    if (!moment)
        return std::nullopt;
    const Trace& trace = subject.trace();
    const TaskTrace& task = trace.task(moment.task);
    const Event& event = subject.timeline.event(moment);
    const QString what = match.captured(1);
    if (what == "records" || what == "bytes") {
        const auto volume = volumeOf(trace, task, event);
        return volume ? numeral(what == "records" ? volume->first : volume->second) : std::nullopt;
    }
    if (what == "runs")
        return event.kind == EventKind::MergeStart ? numeral(task.merges[event.item].inputs.size())
                                                   : std::nullopt;
    if (what == "fill")
        return event.ring < 0
            ? std::nullopt
            : numeral(task.rings[event.ring].filling() + task.rings[event.ring].locked());
    const bool combined
        = event.kind == EventKind::Combine && !task.groups[event.item].outputs.empty();
    const RecordRef ref = combined ? task.groups[event.item].outputs.front() : event.record;
    if (!ref)
        return std::nullopt;
    if (what == "key" || what == "value")
        return what == "key" ? trace.keyText(ref) : trace.valueText(ref);
    if (what == "line")
        return event.kind == EventKind::Read ? numeral(lineNumberOf(trace, ref)) : std::nullopt;
    return numeral(what == "hash" ? trace.record(ref).hash : trace.record(ref).partition);
}

Value keyFigure(const Subject& subject, const Match& match)
{
    const bool isOutput = match.captured(1) == "output";
    const bool reduced = isOutput && subject.job().settings.reducers > 0;
    const RecordRef ref
        = subject.firstWithKey(reduced ? Origin::Reduce : Origin::Map, match.captured(2));
    if (!ref)
        return std::nullopt;
    return isOutput ? subject.trace().valueText(ref)
                    : numeral(subject.trace().record(ref).partition);
}

Value readerOfLine(const Subject& subject, const Match& match)
{
    if (subject.job().lines.empty())
        return std::nullopt;
    const std::vector<InputLine>& lines = subject.job().lines.front();
    const auto line = std::ranges::find(lines, match.captured(1).toLongLong(), &InputLine::number);
    return line == lines.end() ? std::nullopt : numeral(line->map);
}

Value fileFigure(const Subject& subject, const Match& match)
{
    const auto files = subject.files();
    const auto found = std::ranges::find(files,
                                         subject.job().spec.isStreaming
                                             ? asNamedBy(subject.job(), match.captured(3))
                                             : match.captured(3),
                                         &TracedFile::name);
    if (found == files.end())
        return std::nullopt;
    const TracedFile& file = **found;
    if (!match.hasCaptured(2))
        return numeral(match.captured(1) == "size of" ? file.size : file.lines);
    const auto piece
        = std::ranges::find(file.pieces, match.captured(2).toLongLong(), &OutputPiece::line);
    return piece == file.pieces.end() ? std::nullopt
                                      : Value(QString::fromUtf8(piece->text).simplified());
}

/// The learner's own name for a function or, in Java, for its class, or else for a script.
Value nameOfRole(const Subject& subject, const Match& match)
{
    const JobSpec& spec = subject.job().spec;
    const Role role = rolesByName().at(match.captured(1));
    const QString name = spec.function(role).name;
    return spec.has(role) ? Value(spec.isStreaming ? name : name.section(u'.', 0, 0))
                          : std::nullopt;
}

struct Form {
    QRegularExpression pattern;
    Value (*evaluate)(const Subject&, const Match&);
};

const std::vector<Form>& forms()
{
    const auto whole = [](const char* pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern)));
    };
    static const std::vector<Form> all{
        {whole("(maps|reducers|spills|attempts|(?:input|output|empty) "
               "files|(?:input|block|split|buffer) size"
               "|spill (?:limit|percent)|sort factor|busiest (?:load|percent))"),
         jobFigure},
        {whole("(map|reduce) (\\d{1,6}) (attempts|spills|merges|start|length|[A-Z_]+)"),
         taskFigure},
        {whole("(key|value|partition|hash|line|records|bytes|runs|fill) at (.+)"), momentFigure},
        {whole("(partition|output) of key (.*)"), keyFigure},
        {whole("name of (mapper|partitioner|sortComparator|combiner|groupingComparator|reducer)"),
         nameOfRole},
        {whole("reader of line (\\d+)"), readerOfLine},
        {whole("(size of|lines in|line (\\d+) of) (.+)"), fileFigure},
        {whole("([A-Z_]+|[^ .]+\\..+)"), jobCounter}};
    return all;
}

/// "job 2 MB of map 0 length" is the job, the unit and the figure proper.
Match takeApart(const QString& figure)
{
    static const QRegularExpression parts("^(job ([1-9]\\d?) )?(MB of )?(.*)$");
    return parts.match(figure.simplified());
}

} // namespace

std::optional<QString> figureOf(const Timeline& timeline, const QString& figure)
{
    const Match parts = takeApart(figure);
    const Subject subject{timeline, std::max(0, parts.captured(2).toInt() - 1), parts.captured(1)};
    if (subject.index >= std::ssize(timeline.trace().jobs))
        return std::nullopt;
    for (const Form& form : forms()) {
        if (const Match match = form.pattern.match(parts.captured(4)); match.hasMatch()) {
            const Value value = form.evaluate(subject, match);
            return value && parts.hasCaptured(3) ? numeral(qRound(value->toDouble() / megabyte))
                                                 : value;
        }
    }
    return std::nullopt;
}

bool isFigure(const QString& figure)
{
    return std::ranges::any_of(forms(), [text = takeApart(figure).captured(4)](const Form& form) {
        return form.pattern.match(text).hasMatch();
    });
}

const QRegularExpression& figurePattern()
{
    static const QRegularExpression pattern(R"(\{\{([^{}]+)\}\})");
    return pattern;
}

QString withFigures(const Timeline& timeline, const QString& text)
{
    QString result;
    qsizetype done = 0;
    for (const Match& match : figurePattern().globalMatch(text)) {
        const QString value = figureOf(timeline, match.captured(1))
                                  .value_or(match.captured(1).contains("name of ")
                                                ? match.captured(1).section(u' ', -1)
                                                : "?");
        static const QRegularExpression isData("(key|value|hash) at |output of |line \\d+ of ");
        const bool isLargeCount
            = value.toLongLong() >= 10'000 && !match.captured(1).contains(isData);
        result += text.mid(done, match.capturedStart() - done)
            + (isLargeCount ? QLocale(QLocale::English).toString(value.toLongLong()) : value);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace lessons
