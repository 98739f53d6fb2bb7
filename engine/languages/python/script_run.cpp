#include "engine/languages/python/script_run.h"

#include "engine/system/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace engine {

void LineCutter::add(Bytes bytes, const std::function<void(Bytes)>& take)
{
    size_t cr = bytes.find('\r');
    for (size_t start = 0; start < bytes.size();) {
        if (std::exchange(m_isAfterCr, false) && bytes[start] == '\n') {
            ++start;
            continue;
        }
        cr = cr < start ? bytes.find('\r', start) : cr;
        const size_t end = bytes.substr(0, cr).find('\n', start);
        const Bytes piece = bytes.substr(start, std::min(end, cr) - start);
        if (end == Bytes::npos && cr == Bytes::npos) {
            m_start += piece;
            break;
        }
        m_isAfterCr = end == Bytes::npos;
        start += piece.size() + 1;
        m_start.empty() ? take(piece) : take(std::exchange(m_start, {}).append(piece));
    }
    if (std::ssize(m_start) > limits::lineBytes)
        fail(fill(Tr::tr("The script printed more than %1 MB without a line end"),
                  limits::lineBytes / megabyte));
}

void LineCutter::finish(const std::function<void(Bytes)>& take)
{
    if (!m_start.empty())
        take(std::exchange(m_start, {}));
}

ScriptRun::ScriptRun(ScriptTask& task, Role role, Feed& feed, Collector& output, bool isFollowed)
    : m_task(task)
    , m_context(task.context)
    , m_role(role)
    , m_feed(feed)
    , m_output(output)
    , m_form(role == Role::Mapper ? task.plan.ofMapper : task.plan.ofReducer)
    , m_isFollowed(isFollowed)
    , m_reporterPrefix(task.plan.valueOf("stream.stderr.reporter.prefix", "reporter:").toUtf8())
    , m_watch(m_context.life, m_context.job.settings.timeoutMs)
    , m_turn{m_context.job.spec.function(role).name}
{
    if (!isFollowed)
        feed.loseTrack();
}

Bytes ScriptRun::nextLines()
{
    m_busyLine = 0;
    const Bytes lines = m_feed.next(m_isFollowed);
    if (isWatched() && m_feed.opensTurn())
        m_task.recorder->end(m_turn, m_line);
    return lines;
}

void ScriptRun::printed(Bytes bytes)
{
    if (m_feed.isHeard())
        m_outputLines.add(bytes, [this](Bytes line) { takeOutput(line); });
}

void ScriptRun::takeOutput(Bytes line)
{
    const Bytes separator = bytesOf(m_form.outputSeparator);
    size_t end = line.find(separator);
    const bool isPair = end != Bytes::npos;
    for (int field = 1; field < m_form.keyFields && end != Bytes::npos; ++field)
        end = line.find(separator, end + separator.size());
    const Bytes key = line.substr(0, end);
    m_key.clear();
    m_value.clear();
    appendText(m_key, key);
    appendText(m_value, end == Bytes::npos ? Bytes() : line.substr(end + separator.size()));

    Written pair{bytesOf(m_key), bytesOf(m_value)};
    if (m_role == Role::Mapper && m_task.plan.partitioner)
        pair.partition = m_task.plan.partitioner->partition(key, m_context.job.settings.reducers);
    m_feed.tie(line, m_line);
    m_output.write(pair);
    if (m_line > 0)
        m_prints.note(m_line, line, isPair, m_context.recorder.moment());
}

void ScriptRun::complained(Bytes bytes)
{
    m_errorLines.add(bytes, [this](Bytes line) { takeError(line); });
}

void ScriptRun::takeError(Bytes line)
{
    constexpr qsizetype mostKept = 100;
    const bool isReport = line.starts_with(bytesOf(m_reporterPrefix));
    const QString text = fromUtf8(line.substr(isReport ? m_reporterPrefix.size() : 0));
    const auto log = [this](const QString& said) { m_task.logLimit.pass(said, m_context.log); };
    if (!isReport) {
        m_lastErrors << shortened(text, limits::logLineLength);
        if (m_lastErrors.size() > mostKept)
            m_lastErrors.removeFirst();
        return log(text);
    }
    if (text.startsWith("status:"))
        return m_context.life.read();

    QStringList cells = text.section(u':', 1).trimmed().split(u',');
    while (cells.size() > 3 && cells.back().isEmpty())
        cells.removeLast();
    bool isNumber = false;
    const qint64 amount = cells.value(2).toLongLong(&isNumber);
    if (!text.startsWith("counter:") || cells.size() != 3 || !isNumber
        || cells[2].front().isSpace())
        return log("Cannot parse reporter line: " + fromUtf8(line));
    // A combiner in a reduce task has no one to report to.
    if (m_feed.isHeard() && (m_role != Role::Combiner || m_context.id.kind == TaskKind::Map))
        m_context.count(m_context.counterSlot(cells[0], cells[1]), amount);
}

void ScriptRun::isAlive(bool hasRead)
{
    if (!hasRead)
        m_context.life.counted();
    else
        m_role == Role::Combiner ? m_context.life.work() : m_context.life.read();
}

void ScriptRun::checkTime()
{
    if (!m_watch.isOutOfTime())
        return;
    Failure failure = timedOut(m_context.job.settings.timeoutMs);
    failure.codeLine = m_busyLine;
    failAtLine(failure,
               m_feed.latestCount() == 1 && m_isFollowed ? std::optional(0) : std::nullopt);
}

void ScriptRun::told(char kind, Bytes payload)
{
    switch (kind) {
    case told::atLine: m_line = copyOf(payload).toInt(); break;
    case told::busyAtLine: m_busyLine = copyOf(payload).toInt(); break;
    case told::linesUnread: m_unread = std::max(0, copyOf(payload).toInt()); break;
    case told::startedProcess: m_task.hasStartedProcesses = true; break;
    case told::steps: takeStep(payload); break;
    case told::lostTrack:
        m_isFollowed = false;
        m_feed.loseTrack();
        break;
    case told::hasLines:
        for (const QJsonValue line : QJsonDocument::fromJson(copyOf(payload)).array()) {
            if (m_task.counter != nullptr)
                m_task.counter->add(line.toInt(), 0, 0);
        }
        break;
    default: break;
    }
}

void ScriptRun::takeStep(Bytes json)
{
    const QJsonDocument step = QJsonDocument::fromJson(copyOf(json));
    const int line = step["line"].toInt();
    if (m_task.counter != nullptr)
        m_task.counter->add(line, 0);
    m_context.life.counted();
    if (isWatched()
        && !m_task.recorder->stepIn(
            m_turn,
            {.line = line, .depth = step["depth"].toInt(), .function = step["function"].toString()},
            step["variables"].toArray().toVariantList()))
        CodeRecorder::endRun();
}

void ScriptRun::failAtLine(Failure failure, std::optional<qint64> unread) const
{
    failure.isOfScript = true;
    if (unread)
        m_feed.locate(failure, *unread);
    throw FailureError(std::move(failure));
}

void ScriptRun::finish(int status)
{
    m_errorLines.finish([this](Bytes line) { takeError(line); });
    if (status != 0
        && m_task.plan.valueOf("stream.non.zero.exit.is.failure").trimmed().toLower() != "false") {
        Failure failure{
            fill("PipeMapRed.waitOutputThreads(): subprocess failed with code %1", status)};
        readTraceback(failure, m_lastErrors, m_task.program);
        failAtLine(failure, m_unread);
    }
    m_outputLines.finish([this](Bytes line) { takeOutput(line); });

    // Hadoop notices that a script has ended early only if it has a full buffer to send after that.
    constexpr qint64 hadoopsBuffer = 128 * kilobyte;
    const qint64 taken = m_feed.bytesGiven();
    while (!m_feed.next(false).empty()) {
        if (m_feed.bytesGiven() / hadoopsBuffer > taken / hadoopsBuffer)
            failAtLine({"java.io.IOException: Broken pipe",
                        Tr::tr("The script ended before it had read all of its input. It must read "
                               "to the end, even if it needs only the first lines.")},
                       {});
    }
    m_feed.finish();
}

} // namespace engine
