#include "engine/languages/java/driver_editor.h"

#include "engine/languages/java/java_listing.h"
#include "engine/system/text.h"

#include <QRegularExpression>

namespace ui {
namespace {

QRegularExpression javaPattern(const QString& pattern)
{
    return QRegularExpression(pattern,
                              QRegularExpression::UseUnicodePropertiesOption
                                  | QRegularExpression::MultilineOption);
}

bool leavesItsBlock(QStringView text)
{
    int depth = 0;
    return std::ranges::any_of(text, [&](QChar each) {
        depth += static_cast<int>(each == u'{') - static_cast<int>(each == u'}');
        return depth < 0;
    });
}

} // namespace

using namespace engine;

JavaText::JavaText(const QString& code, int job) : m_code(code), m_bare(JavaOutline(code).bare)
{
    static const QRegularExpression submits = javaPattern(
        R"([;{}]\s*+\K(?!else\b)[^;{}]*?(?<![\w$.])([\w$]+)\s*\.\s*(?:waitForCompletion\s*\(|submit\s*\(\s*\)))");
    auto matches = submits.globalMatch(m_bare);
    for (int count = 0; count <= job && matches.hasNext(); ++count) {
        const QRegularExpressionMatch match = matches.next();
        m_from = match.captured(1) == m_variable ? m_submit : 0;
        m_variable = match.captured(1);
        m_submit = match.capturedStart();
    }
}

JavaText::Statement JavaText::lastCall(const QString& pattern) const
{
    const QRegularExpression call = javaPattern(
        fill(R"((?<=[;{}])\s*+\K%1\s*\.[^;{}]*;)", QRegularExpression::escape(m_variable)));
    Statement last;
    for (const QRegularExpressionMatch& match :
         call.globalMatch(m_bare.left(std::max(m_submit, qsizetype{0})), m_from)) {
        if (m_code.mid(match.capturedStart(), match.capturedLength())
                .contains(javaPattern(pattern)))
            last = {match.capturedStart(), match.capturedLength()};
    }
    return last.start < 0
            || leavesItsBlock(QStringView(m_bare).sliced(last.start, m_submit - last.start))
        ? Statement{}
        : last;
}

QString JavaText::withStatementAt(qsizetype position, const QString& statement) const
{
    const QString before = m_code.left(position).section(u'\n', -1);
    return QString(m_code).insert(position,
                                  statement + (before.trimmed().isEmpty() ? u'\n' + before : " "));
}

std::optional<QString> JavaText::withSetting(const QString& name, const QString& value) const
{
    if (m_submit < 0)
        return std::nullopt;
    const bool isBuffer = name == setting::bufferBytes || name == setting::bufferMegabytes;
    const bool isReducers = name == setting::reducers;
    const QString names = isBuffer
        ? fill("%1|%2", QString(setting::bufferBytes), QString(setting::bufferMegabytes))
        : name;
    const QString statement = isReducers
        ? fill("%1.setNumReduceTasks(%2);", m_variable, value)
        : fill(R"(%1.getConfiguration().set("%2", "%3");)", m_variable, name, value);
    const Statement old
        = lastCall(isReducers ? R"(\.\s*setNumReduceTasks\b)" : fill(R"x(\(\s*"(%1)")x", names));
    // A later call that may set the same thing under another name would win.
    const QString between = m_bare.mid(old.start + old.length, m_submit - old.start - old.length);
    if (old.start < 0
        || between.contains(javaPattern(isReducers ? "setNumReduceTasks" : "InputSplitSize")))
        return withStatementAt(m_submit, statement);
    return QString(m_code).replace(old.start, old.length, statement);
}

std::optional<QString> JavaText::withRole(Role role, bool on) const
{
    const QString method
        = std::map<Role, QString>{{Role::Combiner, "setCombinerClass"},
                                  {Role::Partitioner, "setPartitionerClass"},
                                  {Role::GroupingComparator, "setGroupingComparatorClass"}}
              .at(role);
    if (m_submit < 0)
        return std::nullopt;
    if (!on) {
        const Statement active = lastCall(method);
        if (active.start < 0)
            return std::nullopt;
        const bool endsLine
            = m_bare.mid(active.start + active.length).section(u'\n', 0, 0).trimmed().isEmpty();
        const QString call
            = m_bare.mid(active.start, active.length).simplified().replace("( ", "(");
        return QString(m_code).replace(active.start, active.length,
                                       "// " + call + (endsLine ? "" : "\n"));
    }
    QRegularExpressionMatch commented;
    const QRegularExpression comment = javaPattern(
        fill(R"((//\s*)%1\.%2\([\w$.]+\);)", QRegularExpression::escape(m_variable), method));
    if (m_code.left(m_submit).lastIndexOf(comment, &commented) >= m_from)
        return QString(m_code).remove(commented.capturedStart(), commented.capturedLength(1));
    const Statement reducer = lastCall("setReducerClass");
    if (role != Role::Combiner || reducer.start < 0)
        return std::nullopt;
    return withStatementAt(
        reducer.start,
        m_code.mid(reducer.start, reducer.length).replace("setReducerClass", method));
}

} // namespace ui
