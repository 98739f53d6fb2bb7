#include "engine/runner/trace_checks.h"

#include "engine/model/failure.h"
#include "engine/stages/key_order.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <set>

namespace engine {
namespace {

/// A key as a reducer received it.
struct ReceivedKey {
    RecordRef record;
    EventRef moment;
    int reducer = 0;
    bool opensGroup = false;
};

class TraceChecker {
public:
    TraceChecker(const Trace& trace, const JobContext& job)
        : m_trace(trace), m_job(job), m_spec(job.spec)
    {
        for (int index = 0; index < std::ssize(trace.tasks); ++index) {
            const TaskTrace& task = trace.task(index);
            if (task.id.job + 1 == std::ssize(trace.jobs) && task.succeeded())
                m_tasks.push_back(index);
        }
        for (const int task : m_tasks) {
            for (int index = 0; const Event& event : trace.task(task).events) {
                if (event.kind == EventKind::Value
                    && trace.record(event.record).keySize <= qint32{TracedRecord::keptBytes})
                    m_keys.push_back(
                        {event.record, {task, index}, trace.task(task).id.task, event.part == 0});
                ++index;
            }
        }
    }

    void checkHash()
    {
        if (m_spec.mapOutput.key.hasHash || m_spec.has(Role::Partitioner)
            || m_job.settings.reducers < 2)
            return;
        add(Finding::Kind::KeyWithoutHash,
            fill(Tr::tr("%1 has no hashCode, so the partition depends on the object and not on its "
                        "fields, and equal "
                        "keys can go to different reducers. Give it a hashCode method, or set a "
                        "partitioner."),
                 m_spec.mapOutput.key.name),
            firstEvent(EventKind::Write), Role::Mapper);
    }

    void checkSecondPass()
    {
        const auto task = std::ranges::find_if(
            m_tasks, [this](int index) { return m_trace.task(index).secondPassEvent >= 0; });
        if (task == m_tasks.end())
            return;
        m_findings.push_back(
            {Finding::Kind::ValuesIteratedTwice,
             Tr::tr("The code goes through its values a second time, and that loop gets nothing: "
                    "values are read from a stream. Do all the work in one loop, or keep what you "
                    "need from each value in a list. Keep its numbers and strings, and not the "
                    "value itself, since Hadoop refills that one object."),
             {*task, m_trace.task(*task).secondPassEvent},
             m_trace.task(*task).secondPassLine});
    }

    /// The order of keys matters only to a job that is there to sort, which passes its records on.
    void checkNumbersAsText()
    {
        if (m_spec.mapOutput.key != WritableType::of(FieldKind::Text)
            || m_spec.has(Role::SortComparator) || !passesRecordsOn())
            return;
        static const QRegularExpression number(R"(^-?(0|[1-9]\d{0,8})(\.\d+)?$)");
        const ReceivedKey* misplaced = nullptr;
        double before = 0;
        bool hasFractions = false;
        for (const ReceivedKey& key : m_keys) {
            const QString shown = m_trace.keyText(key.record);
            if (!shown.contains(number))
                return;
            hasFractions = hasFractions || shown.contains(u'.');
            const double value = shown.toDouble();
            if (std::exchange(before, value) > value && misplaced == nullptr
                && &key != m_keys.data() && (&key - 1)->reducer == key.reducer)
                misplaced = &key;
        }
        if (misplaced != nullptr && m_spec.isStreaming)
            add(Finding::Kind::NumbersAsText,
                fill(Tr::tr("Streaming's keys are text, so they are sorted letter by letter: %1 "
                            "comes before %2. To sort them as numbers, pad them with zeros, or use "
                            "KeyFieldBasedComparator with the option -n."),
                     text(*(misplaced - 1)), text(*misplaced)),
                misplaced->moment, Role::Mapper);
        else if (misplaced != nullptr)
            add(Finding::Kind::NumbersAsText,
                fill(Tr::tr(
                         "The keys are numbers in a Text, so they are sorted letter by letter: %1 "
                         "comes before %2. To sort them as numbers, make the mapper's key a %3."),
                     text(*(misplaced - 1)), text(*misplaced),
                     QString(hasFractions ? "DoubleWritable" : "LongWritable")),
                misplaced->moment, Role::Mapper);
    }

    /// Returns whether the comparator is a sound order on the keys that were tried.
    bool checkComparator(Role role, TaskCode& code)
    {
        const KeyOrder order(m_spec, role, code);
        if (order.builtIn() || (role == Role::GroupingComparator && !m_spec.has(role)))
            return true;
        const std::vector<ReceivedKey> keys = sample(distinctKeys(), 40);
        std::vector<std::vector<int>> signs;
        for (const ReceivedKey& a : keys) {
            auto& row = signs.emplace_back();
            for (const ReceivedKey& b : keys)
                row.push_back(order.compare(bytes(a), bytes(b)));
        }
        // Hadoop asks a grouping comparator only whether it gives zero.
        if (role == Role::GroupingComparator) {
            for (auto& row : signs)
                std::ranges::transform(row, row.begin(), [](int sign) { return std::abs(sign); });
        }
        // With a grouping comparator, the sort comparator need never give zero.
        const bool formsGroups
            = role == Role::GroupingComparator || !m_spec.has(Role::GroupingComparator);
        return (!formsGroups || givesZero(role, keys, signs))
            && (role == Role::GroupingComparator || isConsistent(keys, signs));
    }

    void checkGroups(TaskCode& code)
    {
        if (!m_spec.has(Role::Reducer) || !m_findings.empty())
            return;
        std::vector<ReceivedKey> openers;
        std::ranges::copy_if(m_keys, std::back_inserter(openers), &ReceivedKey::opensGroup);
        const KeyOrder order(m_spec, Role::GroupingComparator, code);
        if (order.builtIn() && !m_spec.has(Role::Partitioner))
            return;
        openers = sample(std::move(openers), 300);
        for (auto later = openers.begin(); later != openers.end(); ++later) {
            const auto earlier = std::find_if(openers.begin(), later, [&](const ReceivedKey& key) {
                return order.equal(bytes(key), bytes(*later));
            });
            if (earlier != later)
                return reportSplitGroup(*earlier, *later);
        }
    }

    std::vector<Finding> takeFindings() { return std::move(m_findings); }

private:
    /// Whether each record that a reducer gets becomes one line, with nothing added up. If no key
    /// repeats, that shows only in a reducer that turns its pairs round.
    [[nodiscard]] bool passesRecordsOn() const
    {
        bool isPlain = !m_spec.has(Role::Reducer);
        for (const int index : m_tasks) {
            const TaskTrace& task = m_trace.task(index);
            if (task.counters[Counter::ReduceInputRecords]
                    != task.counters[Counter::ReduceOutputRecords]
                || task.counters[Counter::CombineInputRecords] > 0)
                return false;
            isPlain = isPlain || std::ranges::any_of(task.groups, [this](const TracedGroup& group) {
                          return group.inputCount > 1
                              || (!group.outputs.empty()
                                  && m_trace.valueText(group.outputs.front())
                                      == m_trace.keyText(group.inputs.front()));
                      });
        }
        return isPlain;
    }

    [[nodiscard]] Bytes bytes(const ReceivedKey& key) const
    {
        return bytesOf(m_trace.record(key.record).key);
    }
    [[nodiscard]] QString text(const ReceivedKey& key) const
    {
        return u'“' + shortened(m_trace.keyText(key.record), 40) + u'”';
    }

    void add(Finding::Kind kind, const QString& text, EventRef moment, Role role)
    {
        m_findings.push_back({kind, text, moment, m_spec.function(role).firstLine});
    }

    [[nodiscard]] EventRef firstEvent(EventKind kind) const
    {
        for (const int task : m_tasks) {
            const auto& events = m_trace.task(task).events;
            if (const auto found = std::ranges::find(events, kind, &Event::kind);
                found != events.end())
                return {task, static_cast<int>(found - events.begin())};
        }
        return {};
    }

    [[nodiscard]] std::vector<ReceivedKey> distinctKeys() const
    {
        std::set<Bytes> seen;
        std::vector<ReceivedKey> keys;
        std::ranges::copy_if(m_keys, std::back_inserter(keys), [&](const ReceivedKey& key) {
            return seen.insert(bytes(key)).second;
        });
        return keys;
    }

    /// The first keys of each reducer: those of one group lie at the same end of the order.
    [[nodiscard]] std::vector<ReceivedKey> sample(std::vector<ReceivedKey> keys, int most) const
    {
        if (std::ssize(keys) <= most)
            return keys;
        std::map<int, int> taken;
        std::erase_if(keys, [&](const ReceivedKey& key) {
            return ++taken[key.reducer] > std::max(2, most / m_job.settings.reducers);
        });
        keys.resize(std::min<size_t>(keys.size(), most));
        return keys;
    }

    bool givesZero(Role role, const std::vector<ReceivedKey>& keys,
                   const std::vector<std::vector<int>>& signs)
    {
        for (size_t index = 0; index < keys.size(); ++index) {
            if (signs[index][index] == 0)
                continue;
            add(Finding::Kind::ComparatorNeverZero,
                fill(Tr::tr("The comparator does not give zero for %1 and itself, so equal keys "
                            "never form a group and "
                            "each record gets a call of its own."),
                     text(keys[index])),
                keys[index].moment, role);
            return false;
        }
        return true;
    }

    /// A comparator that never gives zero says of two equal keys what it says of a key and itself.
    bool isConsistent(const std::vector<ReceivedKey>& keys,
                      const std::vector<std::vector<int>>& signs)
    {
        const auto contradiction = [this](const QString& detail) {
            add(Finding::Kind::ComparatorContradicts,
                fill(Tr::tr("The comparator contradicts itself: %1 No sort can obey it."), detail),
                firstEvent(EventKind::Sort), Role::SortComparator);
            return false;
        };
        for (size_t a = 0; a < keys.size(); ++a) {
            for (size_t b = 0; b < keys.size(); ++b) {
                if (signs[a][b] != -signs[b][a]
                    && (signs[a][a] == 0 || (a != b && signs[a][b] != signs[a][a])))
                    return contradiction(
                        fill(Tr::tr("for %1 and %2 it gives %3, and the other way round %4."),
                             text(keys[a]), text(keys[b]), signs[a][b], signs[b][a]));
                for (size_t c = 0; signs[a][b] <= 0 && c < keys.size(); ++c) {
                    if (signs[b][c] <= 0 && signs[a][c] > 0
                        && (signs[a][a] == 0 || signs[c][a] < 0))
                        return contradiction(fill(
                            Tr::tr(
                                "%1 is not after %2, and %2 is not after %3, yet %1 is after %3."),
                            text(keys[a]), text(keys[b]), text(keys[c])));
                }
            }
        }
        return true;
    }

    void reportSplitGroup(const ReceivedKey& earlier, const ReceivedKey& later)
    {
        if (earlier.reducer == later.reducer) {
            add(Finding::Kind::GroupNotAdjacent,
                fill(Tr::tr("%1 and %2 belong to one group, but other keys sort between them, so "
                            "they are reduced apart. "
                            "Grouping compares only neighbours: sort first by what the grouping "
                            "comparator looks at."),
                     text(earlier), text(later)),
                later.moment, Role::GroupingComparator);
            return;
        }
        add(Finding::Kind::GroupTorn,
            fill(Tr::tr("%1 and %2 belong to one group, but they go to reducers %3 and %4, so each "
                        "has only part of it. "
                        "Partition by what the keys of a group have in common, and nothing else."),
                 text(earlier), text(later), earlier.reducer, later.reducer),
            later.moment,
            m_spec.has(Role::Partitioner) ? Role::Partitioner : Role::GroupingComparator);
    }

    const Trace& m_trace;
    const JobContext& m_job;
    const JobSpec& m_spec;
    std::vector<int> m_tasks;
    std::vector<ReceivedKey> m_keys;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkTrace(const Trace& trace, const JobContext& job, JobCode& code)
{
    TraceChecker checker(trace, job);
    checker.checkHash();
    const JobSpec& spec = job.spec;
    const bool ordinary = !spec.mapOutput.key.isBean && !spec.has(Role::SortComparator)
        && !spec.has(Role::GroupingComparator) && !spec.has(Role::Partitioner);
    // A comparator may fail on a pair that the job never gave it. That only ends the examination.
    std::ignore = catchFailure([&] {
        if (job.settings.reducers == 0 || ordinary || spec.isStreaming)
            return;
        TaskContext context{.job = job,
                            .id = {static_cast<int>(trace.jobs.size()) - 1, TaskKind::Reduce},
                            .log = [](const QString&) {}};
        const std::unique_ptr<TaskCode> task = code.startTask(context);
        if (checker.checkComparator(Role::SortComparator, *task)
            && checker.checkComparator(Role::GroupingComparator, *task))
            checker.checkGroups(*task);
    });
    checker.checkSecondPass();
    checker.checkNumbersAsText();
    return checker.takeFindings();
}

std::optional<Finding> checkSkew(const Outcome& outcome, const JobSpec& spec)
{
    constexpr qint64 leastRecords = 10;
    constexpr qint64 nearlyAllPercent = 85;
    const std::vector<qint64>& loads = outcome.jobs.back().reducerLoads;
    const qint64 total = outcome.jobs.back().counters[Counter::ReduceInputRecords];
    const auto busiest = std::ranges::max_element(loads);
    if (loads.size() < 2 || total < leastRecords || 100 * *busiest < nearlyAllPercent * total)
        return std::nullopt;

    const auto reducer = busiest - loads.begin();
    EventRef lastCopy;
    for (int task = 0; task < std::ssize(outcome.trace.tasks); ++task) {
        const TaskTrace& traced = outcome.trace.task(task);
        if (traced.id.kind != TaskKind::Reduce || traced.id.task != reducer)
            continue;
        for (int event = 0; event < std::ssize(traced.events); ++event)
            lastCopy
                = traced.events[event].kind == EventKind::Copy ? EventRef{task, event} : lastCopy;
    }
    return Finding{Finding::Kind::Skew,
                   fill(Tr::tr("Reducer %1 gets %2 of the %3 records, so the others stand idle "
                               "while the job waits for it."),
                        reducer, *busiest, total),
                   lastCopy, spec.function(Role::Partitioner).firstLine};
}

} // namespace engine
