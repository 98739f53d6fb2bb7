#include "engine/languages/python/python_text.h"

#include <QRegularExpression>
#include <algorithm>

namespace engine {

namespace {

/// A loop over what `groupby` gives has a turn for the last group, and so is not one of these.
bool loopsOverInput(const QString& statement, const QString& code)
{
    static const QRegularExpression loop(R"(^\s*(?:while\b|for\b.*\bin\s+(\w+)))");
    const QRegularExpressionMatch match = loop.match(statement);
    const QRegularExpression reading(R"(\b)" + match.captured(1) + R"(\b.*\b(stdin|input)\b)");
    return match.hasMatch() && !code.contains("groupby")
        && (statement.contains("stdin") || code.contains(reading));
}

} // namespace

const QStringList& scriptSuffixes()
{
    static const QStringList suffixes{".py", ".sh", ".awk", ".pl", ".rb", ".R", ".php"};
    return suffixes;
}

const CodeFile* fileNamed(const Program& program, const QString& name)
{
    const auto found = std::ranges::find(program.files, name, &CodeFile::name);
    return found == program.files.end() ? nullptr : &*found;
}

bool isPython(const QString& word)
{
    static const QRegularExpression python(R"((^|[/\\])(python[\d.]*|py)(\.exe)?$)");
    return word.contains(python);
}

QStringList interpreterOf(const QString& script)
{
    static const QRegularExpression line(R"(\A#![ \t]*(?:\S*/env[ \t]+(?:-S[ \t]+)?)?([^\n]*))");
    return line.match(script).captured(1).simplified().split(u' ', Qt::SkipEmptyParts);
}

QString declaredEncoding(const QString& script)
{
    static const QRegularExpression line(
        R"(\A(?:[^\n]*\n)?[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+))");
    const QString name = line.match(script).captured(1);
    return name.isEmpty() || name.startsWith("utf", Qt::CaseInsensitive) ? "UTF-8" : name;
}

QString barePython(const QString& code)
{
    static const QRegularExpression aside(
        R"re(#[^\n]*|(?s:("""|\x27{3})(?:\\.|(?!\1).)*+\1)|("|')(?:\\.|(?!\2).)*+\2)re");
    QString bare = code;
    for (const QRegularExpressionMatch& match : aside.globalMatch(code))
        std::replace_if(
            bare.begin() + match.capturedStart(), bare.begin() + match.capturedEnd(),
            [](QChar each) { return each != u'\n'; }, u' ');
    return bare;
}

QStringList importsOf(const QString& code)
{
    static const QRegularExpression statement(
        R"(^[ \t]*(?|from[ \t]+([\w.]+)|import[ \t]+([^\n;]+)))",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    QStringList modules;
    for (const QRegularExpressionMatch& match : statement.globalMatch(barePython(code))) {
        for (const QString& each : match.captured(1).split(u','))
            modules << each.simplified().section(u' ', 0, 0);
    }
    return modules;
}

bool usesMrJob(const QString& code)
{
    return code.contains("mrjob") && importsOf(code).contains("mrjob.job");
}

bool readsStandardInput(const QString& code)
{
    static const QRegularExpression reading(R"(\bstdin\b|\binput\()");
    return code.contains(reading);
}

bool isInFinalLoop(const QString& code, int line)
{
    static const QRegularExpression text(R"(\S)");
    const QString bare = barePython(code);
    const QStringList lines = bare.split(u'\n');
    qsizetype indent = lines.value(line - 1).indexOf(text);
    qsizetype ofLoop = -1;
    for (qsizetype above = std::min<qsizetype>(line - 2, lines.size() - 1); above >= 0; --above) {
        if (const qsizetype own = lines[above].indexOf(text); own >= 0 && own < indent) {
            indent = own;
            ofLoop = loopsOverInput(lines[above], bare) ? own : ofLoop;
        }
    }
    for (const QString& below : lines.mid(line)) {
        if (const qsizetype own = below.indexOf(text); own >= 0 && own <= ofLoop)
            return own < ofLoop && own == 0;
    }
    return ofLoop >= 0;
}

} // namespace engine
