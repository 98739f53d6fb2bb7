#include "engine/runner/input_survey.h"

#include "engine/stages/input/input_files.h"
#include "engine/stages/input/line_reader.h"
#include "engine/stages/input/table_file.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace engine {
namespace {

using Kind = Oddity::Kind;
using LineKind = TableLayout::LineKind;

constexpr int sampleLines = 30;

/// Whether the file has this text after its first `from` bytes. It is quicker than reading lines.
bool contains(const InputFile& input, const QByteArray& text, qint64 from = 0)
{
    QFile file(input.path);
    openFile(file, QIODevice::ReadOnly | QIODevice::Unbuffered);
    std::string piece(std::min(input.size, 256 * kilobyte), '\0');
    for (qint64 start = from; start < input.size && file.seek(start); start += 240 * kilobyte) {
        // The pieces overlap by more than the longest row, so none cuts the text in two.
        const qint64 size = std::max<qint64>(file.read(piece.data(), std::ssize(piece)), 0);
        if (Bytes(piece).substr(0, size).contains(bytesOf(text)))
            return true;
    }
    return false;
}

/// Whether a separator or the line's end comes between quotes. It spares most lines the splitting.
bool mayQuoteSeparator(Bytes line, char separator)
{
    bool quoted = false;
    for (const char each : line) {
        quoted = quoted != (each == '"');
        if (quoted && each == separator)
            return true;
    }
    return quoted;
}

class TableSurvey {
public:
    TableSurvey(const InputFile& file, TableFile table, std::vector<Oddity>& found)
        : m_file(file)
        , m_table(std::move(table))
        , m_lines(m_table.firstLines())
        , m_separator(m_table.layout().separator)
        , m_found(found)
    {
    }

    void run()
    {
        const TableLayout& layout = m_table.layout();
        if (layout.isTable || (layout.isEven && layout.columns > 1))
            noteFirst(LineKind::Data, Kind::Separator);
        // Any list of words looks like one column, so there only the name tells a table.
        if (const auto line = layout.doubtfulLine;
            line && (layout.columns > 1 || m_file.name.endsWith(".csv", Qt::CaseInsensitive)))
            note(Kind::DoubtfulHeader, *line + 1, m_lines[*line]);
        if (!layout.isTable)
            return;
        noteFirst(LineKind::Title, Kind::Title);
        noteFirst(LineKind::Header, Kind::Header);
        noteRepeatedHeader();
        noteFirst(LineKind::Blank, Kind::BlankRow);
        if (const QString& total = m_table.totalLine(); !total.isEmpty())
            note(Kind::Total, m_table.isShort() ? m_lines.lastIndexOf(total) + 1 : 0, total);
        if (!m_table.isShort() && splitRow(m_table.lastLine(), m_separator).isBlank())
            note(Kind::BlankRow, 0, m_table.lastLine());
        noteQuotes();
        noteSpelling();
    }

private:
    /// Null if one like it has been noted already, or if there are enough of its kind.
    Oddity* note(Kind kind, qint64 line, const QString& text)
    {
        constexpr int mostOfAKind = 3;
        const auto isTwin = [&](const Oddity& each) {
            if (each.kind != kind)
                return false;
            return kind == Kind::Separator
                ? each.separator == m_separator
                : each.file == m_file.name || (each.line == line && each.text() == text);
        };
        if (std::ranges::count(m_found, kind, &Oddity::kind) == mostOfAKind
            || std::ranges::any_of(m_found, isTwin))
            return nullptr;
        const QStringList sample = m_lines.first(std::min<qsizetype>(sampleLines, m_lines.size()));
        Oddity& oddity = m_found.emplace_back(Oddity{kind,
                                                     m_file.name,
                                                     line,
                                                     m_separator.unicode(),
                                                     {sample.begin(), sample.end()},
                                                     static_cast<int>(line - 1)});
        if (line == 0 || line > sample.size()) {
            oddity.index = static_cast<int>(sample.size());
            oddity.sample.push_back(text);
        }
        return &oddity;
    }

    void noteFirst(LineKind lineKind, Kind kind)
    {
        const auto& kinds = m_table.layout().kinds;
        if (const auto index = std::ranges::find(kinds, lineKind) - kinds.begin();
            index < m_lines.size())
            note(kind, index + 1, m_lines[index]);
    }

    /// Where files were joined into one, a job that skips only the first line misreads the rest.
    void noteRepeatedHeader()
    {
        const QByteArray header = m_table.headerLine().toUtf8();
        if (header.isEmpty() || !contains(m_file, header, header.size()))
            return;
        LineReader reader(m_file, 0, m_file.size);
        qint64 number = 0;
        int headers = 0;
        for (Bytes line; reader.next(line);) {
            if (++number; line == bytesOf(header) && ++headers == 2)
                return void(note(Kind::RepeatedHeader, number, m_table.headerLine()));
        }
    }

    /// One such cell anywhere in a file spoils the result, so all of the file is looked at.
    void noteQuotes()
    {
        if (!contains(m_file, "\""))
            return;
        LineReader reader(m_file, 0, m_file.size);
        qint64 number = 0;
        for (Bytes line; reader.next(line);) {
            if (++number; std::ssize(line) > Excerpt::bytesOfEachFile
                || !mayQuoteSeparator(line, m_separator.toLatin1()))
                continue;
            const Row row = splitRow(fromUtf8(line), m_separator);
            if (row.endsInQuotes || row.quotesSeparator)
                return void(note(row.endsInQuotes ? Kind::OpenQuote : Kind::QuotedSeparator, number,
                                 fromUtf8(line)));
        }
        for (const qsizetype index : dataLines()) {
            if (splitRow(m_lines[index], m_separator).hasQuotes)
                return void(note(Kind::Quotes, index + 1, m_lines[index]));
        }
    }

    /// A word that a column has once, beside one that it has several times and that looks the same.
    void noteSpelling()
    {
        static const QRegularExpression dressing(R"(^\s+|[\s.。]+$)");
        std::map<std::pair<qsizetype, QString>, std::map<QString, std::vector<qsizetype>>>
            spellings;
        for (const qsizetype index : dataLines()) {
            for (qsizetype column = 0; const QString& cell : m_lines[index].split(m_separator)) {
                const QString plain = cell.normalized(QString::NormalizationForm_KC)
                                          .toCaseFolded()
                                          .remove(dressing);
                if (++column; !plain.isEmpty() && plain.front().isLetter())
                    spellings[{column, plain}][cell].push_back(index);
            }
        }
        const auto uses = [](const auto& spelling) { return spelling.second.size(); };
        for (const auto& [cell, group] : spellings) {
            const auto [rare, common] = std::ranges::minmax_element(group, {}, uses);
            if (uses(*rare) > 1 || uses(*common) < 2)
                continue;
            const qsizetype index = rare->second.front();
            if (Oddity* oddity = note(Kind::Spelling, index + 1, m_lines[index]))
                std::tie(oddity->odd, oddity->usual) = std::tie(rare->first, common->first);
        }
    }

    [[nodiscard]] std::vector<qsizetype> dataLines() const
    {
        std::vector<qsizetype> indices;
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            if (m_table.layout().kinds[index] == LineKind::Data)
                indices.push_back(index);
        }
        return indices;
    }

    const InputFile& m_file;
    TableFile m_table;
    const QStringList& m_lines;
    QChar m_separator;
    std::vector<Oddity>& m_found;
};

} // namespace

std::vector<Oddity> odditiesIn(const std::vector<InputFile>& files, const Settings& settings)
{
    std::vector<Oddity> found;
    for (int count = 0; const InputFile& file : files) {
        // Of many files, fewer lines are looked at. That is enough for a header or a separator.
        const int lines = ++count <= 50 ? TableFile::usualLines : sampleLines;
        // What cannot be read as lines is for the job's own input format to accept or to refuse.
        std::ignore = catchFailure(
            [&] { TableSurvey(file, {file, settings.hasHeader, lines}, found).run(); });
    }
    return found;
}

std::vector<Finding> checkEncodings(const Job& job, const Settings& settings)
{
    const QString& encoding = settings.encoding;
    if (encoding.isEmpty()
        || QStringConverter::encodingForName(qPrintable(encoding)) == QStringConverter::Utf8)
        return {};
    QStringList paths;
    for (const std::vector<Source>* sources : {&job.inputs, &job.cacheFiles}) {
        for (const Source& source : *sources) {
            if (source.isOnDisk() && source.encoding.isEmpty())
                paths << source.path;
        }
    }
    for (const InputFile& file : listInputs(paths, true)) {
        const QByteArray head = readStart(file.path, 64 * kilobyte);
        if (!isAscii(head) && !QStringConverter::encodingForData(head)
            && readsAs(head, "UTF-8", head.size() == file.size))
            return {{Finding::Kind::MisreadInput,
                     fill(Tr::tr("%1 looks like UTF-8, but is read as %2, which garbles its text. "
                                 "The setting %3 applies to every file that has no byte order "
                                 "mark, so save all the files in one encoding."),
                          file.name, encoding, QString(setting::encoding))}};
    }
    return {};
}

} // namespace engine
