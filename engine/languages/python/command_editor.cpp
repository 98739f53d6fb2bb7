#include "engine/languages/python/command_editor.h"

#include "engine/languages/python/streaming_plan.h"
#include "engine/system/text.h"

#include <QRegularExpression>

#include <ranges>

namespace engine {

namespace {

class CommandEditor {
public:
    CommandEditor(Program program, int index)
        : m_program(withCommandFile(std::move(program)))
        , m_file(CommandFile::of(m_program).value_or(CommandFile{0, {{{}}}}))
        , m_words(m_file.commands[std::min<size_t>(index, m_file.commands.size() - 1)])
        , m_text(m_program.files[m_file.index].text)
    {
    }

    Program withSetting(const QString& name, const QString& value)
    {
        const QString definition = forShell(name + u'=' + value);
        const ShellWord* reducer = valueOf("-reducer");
        if (name == setting::reducers && reducer != nullptr && reducer->text == "NONE") {
            remove(reducer);
            return CommandEditor(m_program, indexOfCommand()).withSetting(name, value);
        }
        if (const ShellWord* count = valueOf("-numReduceTasks");
            count != nullptr && name == setting::reducers)
            return replaced(*count, value);
        for (const ShellWord& word : m_words | std::views::reverse) {
            const bool isJoined = word.text.startsWith("-D");
            if (word.text.contains(u'=')
                && isSameSetting(word.text.section(u'=', 0, 0).mid(isJoined ? 2 : 0), name))
                return replaced(word, (isJoined ? "-D " : "") + definition);
        }
        if (m_file.runsMrJob)
            m_text.insert(m_words.front().end, " -D " + definition);
        else
            m_text.insert(m_words.front().start, "-D " + definition + gap());
        return m_program;
    }

    std::optional<Program> withRole(Role role, bool on)
    {
        const QString option = optionOf(role);
        const ShellWord* value = valueOf(option);
        if (m_file.runsMrJob || (role != Role::Combiner && role != Role::Partitioner)
            || on == (value != nullptr))
            return std::nullopt;
        const qsizetype lineEnd = (m_text + u'\n').indexOf(u'\n', m_words.back().end);
        if (!on) {
            m_text.insert(lineEnd, fill("\n# %1 %2", option, sourceOf(*value).simplified()));
            remove(value);
            return m_program;
        }
        const QRegularExpression comment(fill(R"(\G(?:\n#.*)*?\K\n# (%1 .*))", option));
        const QRegularExpressionMatch kept = comment.match(m_text, lineEnd);
        const ShellWord* reducer = valueOf("-reducer");
        if (!kept.hasMatch()
            && (role != Role::Combiner || reducer == nullptr
                || QStringList{"none", "aggregate"}.contains(reducer->text.toLower())))
            return std::nullopt;
        const QString added
            = kept.hasMatch() ? kept.captured(1) : option + u' ' + sourceOf(*reducer);
        if (kept.hasMatch())
            m_text.remove(kept.capturedStart(), kept.capturedLength());
        const ShellWord* mapper = valueOf("-mapper");
        m_text.insert((mapper == nullptr ? m_words.back() : *mapper).end, gap() + added);
        return m_program;
    }

private:
    [[nodiscard]] int indexOfCommand() const
    {
        return static_cast<int>(&m_words - m_file.commands.data());
    }
    [[nodiscard]] QString sourceOf(const ShellWord& word) const
    {
        return m_text.sliced(word.start, word.end - word.start);
    }

    /// What stands between two options.
    [[nodiscard]] QString gap() const
    {
        static const QRegularExpression lineBreak(R"( *[\\^`]\n[ \t]*)");
        const QString found
            = lineBreak.match(m_text.first(m_words.back().end), m_words.front().start).captured();
        return found.isEmpty() ? " " : found;
    }

    [[nodiscard]] const ShellWord* valueOf(const QString& option) const
    {
        const auto found = std::ranges::find(m_words, option, &ShellWord::text);
        return m_words.end() - found < 2 ? nullptr : &found[1];
    }

    Program replaced(const ShellWord& word, const QString& text)
    {
        m_text.replace(word.start, word.end - word.start, text);
        return m_program;
    }

    /// Takes out a value with its option.
    void remove(const ShellWord* value)
    {
        const bool isLast = value == &m_words.back();
        const qsizetype start = isLast && m_words.size() > 2 ? value[-2].end : value[-1].start;
        m_text.remove(start, (isLast ? value->end : value[1].start) - start);
    }

    Program m_program;
    CommandFile m_file;
    const ShellCommand& m_words;
    QString& m_text;
};

} // namespace

Program withCommandSetting(Program program, int index, const QString& name, const QString& value)
{
    const bool combinesFiles = program.listing().contains("CombineTextInputFormat");
    for (const auto& [each, text] : name == setting::maxSplit && !combinesFiles
             ? settingsForSplits(value)
             : Properties{{name, value}})
        program = CommandEditor(std::move(program), index).withSetting(each, text);
    return program;
}

std::optional<Program> withCommandRole(Program program, int index, Role role, bool on)
{
    return CommandEditor(std::move(program), index).withRole(role, on);
}

} // namespace engine
