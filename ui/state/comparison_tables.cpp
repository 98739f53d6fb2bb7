#include "ui/state/comparison_tables.h"

#include "engine/runner/diagnosis/run_output.h"
#include "ui/scene/drawing/words.h"

#include <QHash>

namespace ui {

using namespace engine;

namespace {

constexpr qsizetype mostCompared = 100'000;

using Output = std::map<QString, std::vector<OutputLine>>;
using LineCounts = std::vector<QHash<QString, int>>; ///< By run; empty if they are not compared.

/// The length of the longest text in each place between tabs, in the first lines of all files.
QList<qsizetype> cellLengths(const std::vector<Output>& outputs)
{
    constexpr size_t mostMeasured = 200;
    constexpr qsizetype longestAligned = 24;
    QList<qsizetype> lengths;
    for (const Output& output : outputs) {
        for (const auto& [name, lines] : output) {
            for (const OutputLine& line :
                 std::span(lines).first(std::min(lines.size(), mostMeasured))) {
                const QStringList cells = line.text.split(u'\t');
                lengths.resize(std::max(lengths.size(), cells.size()));
                for (qsizetype index = 0; index < cells.size(); ++index)
                    lengths[index]
                        = std::max(lengths[index], std::min(cells[index].size(), longestAligned));
            }
        }
    }
    return lengths;
}

QString aligned(const QString& line, const QList<qsizetype>& lengths)
{
    const QStringList cells = line.split(u'\t');
    QString text;
    for (qsizetype index = 0; index + 1 < cells.size(); ++index)
        text += cells[index] + u'\t'
            + QString(std::max<qsizetype>(0, lengths.value(index) - cells[index].size()), u' ');
    return oneLine(text + cells.back());
}

std::vector<Cell> outputColumn(const Output& output, const LineCounts& counts,
                               const QList<qsizetype>& lengths)
{
    constexpr qsizetype mostShown = 1000;
    std::vector<Cell> column;
    QHash<QString, int> seen;
    qsizetype hidden = 0;
    for (const auto& [name, lines] : output) {
        column.push_back({lines.empty() && !counts.empty()
                              ? fill(Tr::tr("%1 (empty)"), oneLine(name))
                              : oneLine(name),
                          false, true});
        for (const OutputLine& line : lines) {
            const int nth = ++seen[line.text];
            const bool lacking = std::ranges::any_of(
                counts, [&](const auto& other) { return other.value(line.text) < nth; });
            if (std::ssize(column) < (lacking ? 2 * mostShown : mostShown))
                column.push_back({aligned(line.text, lengths), lacking});
            else
                ++hidden;
        }
    }
    if (hidden > 0)
        column.push_back({counts.empty() ? Tr::tr("Too many lines to compare")
                                         : fill(Tr::tr("+ %1 more lines"), countText(hidden)),
                          false, true});
    return column;
}

} // namespace

Table compareCounters(const std::vector<Contender>& runs)
{
    std::vector<QHash<QString, qint64>> values;
    QStringList names;
    for (const Contender& contender : runs) {
        QHash<QString, qint64>& own = values.emplace_back();
        if (contender.run->outcome.failure)
            continue;
        for (const JobSummary& job : contender.run->outcome.jobs) {
            for (int slot = 0; slot < job.counters.size(); ++slot) {
                names << (slot < builtInCounters ? job.counters.name(slot).label.trimmed()
                                                 : job.counters.name(slot).id);
                own[names.back()] += job.counters.at(slot);
            }
        }
    }
    names.removeDuplicates();
    Table table(runs.size() + 1);
    const auto differs = [&](const QString& name) {
        return std::ranges::any_of(values, [&](const auto& own) {
            return own.value(name, -1) != values.front().value(name, -1);
        });
    };
    std::ranges::stable_partition(names, differs);
    for (const QString& name : names) {
        table.front().push_back({oneLine(name) + "  "});
        for (size_t run = 0; run < runs.size(); ++run)
            table[run + 1].push_back(
                {values[run].contains(name) ? countText(values[run][name]) : "–", differs(name)});
    }
    return table;
}

QString changeBetween(const std::vector<Contender>& runs)
{
    if (std::ranges::any_of(
            runs, [](const Contender& each) { return each.run->outcome.failure.has_value(); }))
        return {};
    if (runs.size() > 2) {
        QStringList files;
        QStringList empty;
        for (const Contender& each : runs) {
            std::vector<OutputFile> all = outputFiles(*each.run);
            std::erase_if(all, [](const OutputFile& file) { return file.name.startsWith(u'_'); });
            files << QString::number(all.size());
            empty << QString::number(std::ranges::count(all, 0, &OutputFile::size));
        }
        return empty.count("0") == empty.size()
            ? fill(Tr::tr("Output files: %1."), files.join(" · "))
            : fill(Tr::tr("Output files: %1. Empty ones: %2."), files.join(" · "),
                   empty.join(" · "));
    }
    const auto totals = [&](Counter counter) {
        std::array<qint64, 2> sums{};
        for (size_t run = 0; run < sums.size(); ++run) {
            for (const JobSummary& job : runs[run].run->outcome.jobs)
                sums.at(run) += job.counters[counter];
        }
        return sums;
    };
    const QString& title = runs.back().title;
    if (const auto [before, now] = totals(Counter::ReduceShuffleBytes); before != now && before > 0)
        return fill(Tr::tr("%1: the reducers copy %2 in place of %3, which is %4 as much."), title,
                    bytesText(now), bytesText(before),
                    percentText(static_cast<double>(now) / static_cast<double>(before)));
    if (const auto [before, now] = totals(Counter::SpilledRecords); before != now)
        return fill(Tr::tr("%1: spilled records are %2 in place of %3."), title, countText(now),
                    countText(before));
    return {};
}

bool isTooLargeToCompare(const Run& run)
{
    qint64 lines = 0;
    for (const OutputFile& file : outputFiles(run))
        // Of a file that the trace lacks, only the size is known.
        lines += file.task < 0 ? file.size / 8
                               : run.outcome.trace.task(file.task).files[file.index].lines;
    return lines > mostCompared;
}

Table compareOutputs(const std::vector<Contender>& runs)
{
    // If only the start of a file is read, a line may just seem to be missing.
    const bool cutShort = std::ranges::any_of(
        runs, [](const Contender& each) { return isTooLargeToCompare(*each.run); });
    std::vector<Output> outputs;
    LineCounts counts;
    for (const Contender& contender : runs) {
        QHash<QString, int>& own = counts.emplace_back();
        for (const auto& [name, lines] :
             outputs.emplace_back(readOutput(contender.run, mostCompared))) {
            for (const OutputLine& line : lines)
                ++own[line.text];
        }
    }
    const QList<qsizetype> lengths = cellLengths(outputs);
    Table table;
    for (size_t run = 0; run < runs.size(); ++run) {
        table.push_back(outputColumn(outputs[run], cutShort ? LineCounts() : counts, lengths));
        if (const auto& failure = runs[run].run->outcome.failure)
            table.back().push_back({oneLine(failure->message), true});
    }
    return table;
}

} // namespace ui
