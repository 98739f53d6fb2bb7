#include "engine/runner/diagnosis/input_checks.h"

#include "engine/languages/registry.h"
#include "engine/model/table.h"
#include "engine/runner/diagnosis/mapper_reading.h"
#include "engine/runner/diagnosis/run_output.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <QSet>

namespace engine {
namespace {

using Lines = std::vector<QString>;

QString separatorsName(QChar separator)
{
    const std::map<char16_t, QString> names{{u',', Tr::tr("commas")},
                                            {u';', Tr::tr("semicolons")},
                                            {u'\t', Tr::tr("tabs")},
                                            {u'|', Tr::tr("vertical bars")},
                                            {u' ', Tr::tr("spaces")}};
    return names.at(separator.unicode());
}

QString inQuotes(const QString& text)
{
    return u'“' + shortened(text, 60).replace(u'\t', u'⇥') + u'”';
}

QStringList sortedOutput(const RunPtr& run)
{
    QStringList all;
    for (const auto& [name, lines] : readOutput(run, 20'000))
        std::ranges::transform(lines, std::back_inserter(all), &OutputLine::text);
    all.sort();
    return all;
}

/// Decides whether a job misreads one oddity. Each check gives its warning, or nothing.
class OddityCheck {
public:
    OddityCheck(const Job& job, const Oddity& oddity, const Trials& trials)
        : m_job(job)
        , m_language(languageOf(job.program))
        , m_oddity(oddity)
        , m_separator(oddity.separator)
        , m_trials(trials)
    {
        const QString all = QStringList(oddity.sample.begin(), oddity.sample.end()).join(u'\n');
        for (const QChar each : QString("\x1f`~^"))
            m_neutral = all.contains(each) ? m_neutral : each;
    }

    [[nodiscard]] QString warning(const Trace& trace) const
    {
        switch (m_oddity.kind) {
        case Oddity::Kind::Separator: return writesCells(trace) ? QString() : checkSeparator();
        case Oddity::Kind::Title:
            return checkAside(Tr::tr("%1 looks like a title, but the job reads it as data: %2."),
                              Cause::HeaderRow);
        case Oddity::Kind::DoubtfulHeader: return checkDoubtfulHeader();
        case Oddity::Kind::Header:
        case Oddity::Kind::RepeatedHeader:
            return checkAside(
                Tr::tr("%1 looks like a header row, but the job reads it as data: %2."),
                Cause::HeaderRow);
        case Oddity::Kind::Total:
            return checkAside(
                Tr::tr("%1 looks like a row of totals, but the job reads it as data: %2."),
                Cause::HeaderRow);
        case Oddity::Kind::BlankRow:
            return checkAside(Tr::tr("%1 is a blank row, but the job reads it as data: %2."),
                              Cause::BlankRow);
        case Oddity::Kind::OpenQuote: return checkOpenQuote();
        case Oddity::Kind::QuotedSeparator: return checkQuotedSeparator();
        case Oddity::Kind::Quotes: return checkQuotes();
        case Oddity::Kind::Spelling: return checkSpelling();
        }
        return {};
    }

private:
    [[nodiscard]] MapperReading reading(const Lines& lines) const
    {
        return {m_job, m_oddity.file, lines, m_trials};
    }

    /// The sample with another text for the odd line.
    [[nodiscard]] Lines withLine(const QString& text) const
    {
        Lines lines = m_oddity.sample;
        lines[m_oddity.index] = text;
        return lines;
    }

    [[nodiscard]] QString place() const
    {
        return m_oddity.line == 0 ? fill(Tr::tr("The last row of %1"), m_oddity.file)
                                  : fill(Tr::tr("Line %1 of %2"), m_oddity.line, m_oddity.file);
    }

    /// All that the mapper did, in a form in which these characters count as one.
    [[nodiscard]] QStringList conduct(const MapperReading& read, const QString& alike) const
    {
        QStringList all = read.pairsOfCleanup;
        for (const MapperReading::Line& line : read.lines)
            all << (line.failed ? "failed" : line.pairs.join(u'\n'));
        for (QString& text : all)
            std::ranges::replace_if(
                text, [&](QChar each) { return alike.contains(each); }, m_neutral);
        all.sort();
        return all;
    }

    /// Most jobs show in the run at hand that they split the rows, and so need no trial.
    [[nodiscard]] bool writesCells(const Trace& trace) const
    {
        QSet<QString> cells;
        for (const QString& line : m_oddity.sample) {
            const Row row = splitRow(line, m_separator);
            if (row.cells.size() > 1)
                cells.unite({row.cells.begin(), row.cells.end()});
        }
        if (cells.isEmpty())
            return true;
        cells.subtract({"", "0", "1"}); // A mapper writes these of its own accord.
        for (const int task : mapsOf(trace, m_oddity.file)) {
            if (trace.jobs.front().splits[trace.task(task).id.task].ranges.size() > 1)
                continue; // Its cells may be another file's.
            const auto& records = trace.task(task).records;
            for (RecordRef ref{task, 0}; ref.index < std::min<qsizetype>(std::ssize(records), 60);
                 ++ref.index) {
                const TracedRecord& record = trace.record(ref);
                const auto holdsCell = [&](const WritableType& type, const QByteArray& bytes) {
                    return std::ranges::any_of(
                        type.decode(bytesOf(bytes)),
                        [&](const FieldValue& field) { return cells.contains(field.text); });
                };
                if (record.origin == Origin::Map
                    && (holdsCell(trace.typesOf(ref).key, record.key)
                        || holdsCell(trace.typesOf(ref).value, record.value)))
                    return true;
            }
        }
        return false;
    }

    [[nodiscard]] MapperReading separatedBy(QChar other) const
    {
        Lines lines = m_oddity.sample;
        for (QString& line : lines)
            line.replace(m_separator, other);
        return reading(lines);
    }

    /// Whether the mapper takes any notice of the file's separator.
    [[nodiscard]] bool readsCells() const
    {
        return conduct(reading(m_oddity.sample), m_separator)
            != conduct(separatedBy(m_neutral), m_separator);
    }

    /// The job has the wrong one if it takes no notice of the file's, and does of another.
    [[nodiscard]] QString checkSeparator() const
    {
        if (readsCells())
            return {};
        const MapperReading unsplit = separatedBy(m_neutral);
        for (const QChar other : QString(",\t; ")) {
            if (other == m_separator)
                continue;
            // If most lines have it already, the job may well be splitting them as it should.
            const QRegularExpression present(other == u',' ? R"((?<!\d),|,(?!\d))"
                                                           : QString(other));
            if (2
                    * std::ranges::count_if(
                        m_oddity.sample,
                        [&](const QString& line) { return line.contains(present); })
                >= std::ssize(m_oddity.sample))
                continue;
            const MapperReading split = separatedBy(other);
            const QString alike = QString(m_separator) + other;
            const bool getsFurther = split.lines.size() > unsplit.lines.size();
            if (getsFurther
                || (split.lines.size() == unsplit.lines.size()
                    && conduct(split, alike) != conduct(unsplit, alike)))
                return fill(Tr::tr("%1 has %2 between its cells, but the job splits at %3, so it "
                                   "takes each line for one cell: %4. Make the mapper split at %2, "
                                   "or save the file with %3."),
                            place(), separatorsName(m_separator), separatorsName(other),
                            inQuotes(m_oddity.text()));
        }
        return {};
    }

    /// Whether the odd line counts in the result. A job that copes with a line that is no data may
    /// drop it at any stage, or pass it on as it is.
    [[nodiscard]] bool readsAsData() const
    {
        const MapperReading with = reading(m_oddity.sample);
        const MapperReading::Line line = with.at(m_oddity.index);
        if (line.failed)
            return true;
        const QString firstCell = splitRow(line.text, m_separator).cells.front();
        const bool isTallied
            = !firstCell.isEmpty() && !with.pairsOfCleanup.filter(firstCell).isEmpty();
        if (line.pairs.isEmpty() && !isTallied)
            return false;
        const bool isCopied
            = line.pairs.size() == 1 && line.pairs.front().split(u'\n').contains(line.text);
        if (isCopied && with.run->outcome.trace.jobs.front().settings.reducers == 0)
            return false;
        Lines without = m_oddity.sample;
        without.erase(without.begin() + m_oddity.index);
        return with.run->outcome.failure
            || sortedOutput(with.run) != sortedOutput(reading(without).run);
    }

    [[nodiscard]] QString checkAside(const QString& wording, Cause cause) const
    {
        if (!readsAsData())
            return {};
        return fill(wording, place(), inQuotes(m_oddity.text())) + u' '
            + m_language.remedyFor(m_job.program, cause, {m_oddity.text()});
    }

    /// Lines of prose can have even commas too, but a job that reads prose does not split at them.
    [[nodiscard]] QString checkDoubtfulHeader() const
    {
        if ((m_oddity.text().contains(m_separator) && !readsCells()) || !readsAsData())
            return {};
        return fill(
            Tr::tr("%1 may be a header row, and the job reads it as data: %2. The table has "
                   "only words, so ShuffleScope cannot tell. Set %3 to true if the row is a "
                   "header, or to false if it is data."),
            place(), inQuotes(m_oddity.text()), QString(setting::header));
    }

    [[nodiscard]] QString checkOpenQuote() const
    {
        // A job that treats the line as any other text, such as a word count, loses nothing.
        if (!readsCells())
            return {};
        return fill(Tr::tr("%1 has a quoted cell that goes on in the next line: %2. Hadoop gives a "
                           "mapper one line at a time, so the row arrives in pieces. Take the line "
                           "breaks out of the cells."),
                    place(), inQuotes(m_oddity.text()));
    }

    /// A job that copes does the same if the cell has another character in the separator's place.
    [[nodiscard]] QString checkQuotedSeparator() const
    {
        QString twin = m_oddity.text();
        bool quoted = false;
        for (QChar& each : twin) {
            quoted = quoted != (each == u'"');
            each = quoted && each == m_separator ? m_neutral : each;
        }
        if (conduct(reading(m_oddity.sample), m_separator)
                == conduct(reading(withLine(twin)), m_separator)
            && !reading(m_oddity.sample).at(m_oddity.index).failed)
            return {};
        return fill(Tr::tr("%1 has a quoted cell with the separator in it, and the job cuts that "
                           "cell in two: %2."),
                    place(), inQuotes(m_oddity.text()))
            + u' ' + m_language.remedyFor(m_job.program, Cause::QuotedCells, {m_separator});
    }

    [[nodiscard]] QString checkQuotes() const
    {
        Lines unquoted = m_oddity.sample;
        for (QString& line : unquoted)
            line = splitRow(line, m_separator).hasQuotes
                ? splitRow(line, m_separator).cells.join(m_separator)
                : line;
        const auto done = [this](const Lines& lines) {
            MapperReading::Line line = reading(lines).at(m_oddity.index);
            return std::pair(
                line.failed,
                line.pairs.replaceInStrings(line.text, QString())); // It may pass the line on.
        };
        const MapperReading quoted = reading(m_oddity.sample);
        if (quoted.lines.size() == reading(unquoted).lines.size()
            && done(m_oddity.sample) == done(unquoted))
            return {};
        return fill(Tr::tr("%1 has quotes around its cells, and the job takes them for part of the "
                           "text: %2."),
                    place(), inQuotes(m_oddity.text()))
            + u' ' + m_language.remedyFor(m_job.program, Cause::QuotedCells, {m_separator});
    }

    [[nodiscard]] QString checkSpelling() const
    {
        QStringList cells = m_oddity.text().split(m_separator);
        std::ranges::replace(cells, m_oddity.odd, m_oddity.usual);
        const MapperReading::Line odd = reading(m_oddity.sample).at(m_oddity.index);
        if (odd.failed
            || odd.keys == reading(withLine(cells.join(m_separator))).at(m_oddity.index).keys)
            return {};
        return fill(
            Tr::tr("%1 has %2 where other rows have %3, and the job tells the two apart. If they "
                   "mean the same, correct the file, or make the mapper tidy that cell."),
            place(), inQuotes(m_oddity.odd), inQuotes(m_oddity.usual));
    }

    const Job& m_job;
    const Language& m_language;
    const Oddity& m_oddity;
    QChar m_separator;
    QChar m_neutral = u'^'; ///< A character that no job splits at, and that the sample lacks.
    const Trials& m_trials;
};

} // namespace

std::vector<Finding> checkInput(const Job& job, const std::vector<Oddity>& oddities,
                                const Trace& trace, const Trials& trials)
{
    std::vector<Finding> findings;
    if (trace.jobs.empty())
        return findings;
    for (const Oddity& oddity : oddities) {
        if (const QString text = OddityCheck(job, oddity, trials).warning(trace); !text.isEmpty())
            findings.push_back(
                {.kind = Finding::Kind::MisreadInput,
                 .text = text,
                 .codeLine = trace.jobs.front().spec.function(Role::Mapper).firstLine});
    }
    return findings;
}

} // namespace engine
