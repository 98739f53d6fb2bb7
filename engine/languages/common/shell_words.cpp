#include "engine/languages/common/shell_words.h"

#include <QMap>
#include <QRegularExpression>

namespace engine {

namespace {

using ShellVariables = QMap<QString, QString>;

QString unescaped(const QString& escape)
{
    static const ShellVariables controls{{"t", "\t"}, {"n", "\n"}, {"r", "\r"}};
    if (escape.startsWith(u'x') || escape.front().isDigit())
        return QChar(escape.startsWith(u'x') ? escape.sliced(1).toUShort(nullptr, 16)
                                             : escape.toUShort(nullptr, 8));
    return controls.value(escape, escape);
}

/// Replaces each match by what `replacement` makes of it.
QString replacedMatches(const QString& text, const QRegularExpression& pattern,
                        const auto& replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

QString expandedWord(const QString& word, const ShellVariables& variables)
{
    static const QRegularExpression part(
        R"re('(?<plain>[^']*)'|\$'(?<c>(?:\\.|[^'\\])*+)'|"(?<double>(?:\\.|[^"\\])*+)"|\\(?<one>.)|\$(?|(?<name>\w+)|\{(?<name>\w+)\}))re",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression inDouble(
        R"re(\\\n|\\(?<one>["\\$`])|\$(?|(?<name>\w+)|\{(?<name>\w+)\}))re");
    static const QRegularExpression inC(R"(\\(x[0-9a-fA-F]{1,2}|[0-7]{1,3}|.))");
    static const QRegularExpression ofWindows(R"(^([A-Za-z]:|\.)\\)");
    const auto simple = [&](const QRegularExpressionMatch& match) {
        const QString name = match.captured("name");
        return name.isEmpty() ? match.captured("one") : variables.value(name, match.captured());
    };
    if (word.contains(ofWindows))
        return word;
    return replacedMatches(word, part, [&](const QRegularExpressionMatch& match) {
        if (match.hasCaptured("c"))
            return replacedMatches(match.captured("c"), inC, [](const auto& escape) {
                return unescaped(escape.captured(1));
            });
        if (match.hasCaptured("double"))
            return replacedMatches(match.captured("double"), inDouble, simple);
        return match.hasCaptured("plain") ? match.captured("plain") : simple(match);
    });
}

} // namespace

std::vector<ShellCommand> shellCommandsIn(const QString& script)
{
    // Windows continues a line with ^ or a backquote, and pasted text often has blanks after the
    // mark.
    static const QRegularExpression token(
        R"re((?<gap>[\\^`][ \t]*\n|#[^\n]*)|(?<redirection>[\d&]?[<>]+&?[ \t]*[^\s;|&]*)|(?<end>[\n;|&]))re"
        R"re(|(?:\$'(?:\\.|[^'\\])*+'|'[^']*'|"(?:\\.|[^"\\])*+"|\$\([^)\n]*\)|`[^`\n]*`|(?![\\^`][ \t]*\n)(?:\\.|[^\s\x{a0};|&<>]))++)re",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression assignment(R"(^([A-Za-z_]\w*)=)");
    constexpr qsizetype longestValue = 4096; // Each line of a script could double it.
    ShellVariables variables;
    std::vector<ShellCommand> commands(1);
    for (const QRegularExpressionMatch& match : token.globalMatch(script)) {
        ShellCommand& command = commands.back();
        if (match.hasCaptured("end") && !command.empty())
            commands.emplace_back();
        if (match.lastCapturedIndex() > 0 || (command.empty() && match.captured() == "export"))
            continue;
        const QString text = expandedWord(match.captured(), variables);
        if (const auto name = assignment.match(text); command.empty() && name.hasMatch())
            variables[name.captured(1)] = text.mid(name.capturedEnd(), longestValue);
        else
            command.push_back({text, match.capturedStart(), match.capturedEnd()});
    }
    if (commands.back().empty())
        commands.pop_back();
    return commands;
}

QStringList textsOf(const ShellCommand& command)
{
    QStringList texts;
    for (const ShellWord& word : command)
        texts << word.text;
    return texts;
}

QString forShell(QString word)
{
    static const QRegularExpression plain(R"(\A[\w./=,:+-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

} // namespace engine
