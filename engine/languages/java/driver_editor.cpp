#include "engine/languages/java/driver_editor.h"

#include "engine/languages/common/lexer.h"
#include "engine/system/text.h"

#include <QMap>
#include <boost/range/adaptor/reversed.hpp>

namespace engine {

DriverEditor::DriverEditor(QString code, int job)
    : m_code(std::move(code)), m_calls(methodCallsIn(m_code, Dialect::Java))
{
    qsizetype from = 0;
    for (const MethodCall& call : m_calls) {
        const bool submits = call.method == "waitForCompletion"
            || (call.method == "submit"
                && m_code.sliced(call.methodStart, call.end - call.methodStart)
                       .startsWith("submit()"));
        const bool followsElse
            = tokensOf(QStringView(m_code).mid(call.statementStart, 5), Dialect::Java)
                  .front()
                  .is("else");
        if (!submits || call.isCommentedOut || followsElse || job-- < 0)
            continue;
        from = call.receiver == m_variable ? m_submit : 0;
        m_variable = call.receiver;
        m_submit = call.statementStart;
    }
    std::erase_if(m_calls, [&](const MethodCall& call) {
        return call.start < from || call.start >= m_submit;
    });
}

std::optional<MethodCall>
DriverEditor::lastCall(const std::function<bool(const MethodCall&)>& matches) const
{
    for (const MethodCall& call : boost::adaptors::reverse(m_calls)) {
        if (call.receiver == m_variable && !call.isCommentedOut && matches(call))
            return call.isStatement && call.blockEnd > m_submit ? std::optional(call)
                                                                : std::nullopt;
    }
    return std::nullopt;
}

QString DriverEditor::withStatementAt(qsizetype position, const QString& statement) const
{
    const QString before = m_code.left(position).section(u'\n', -1);
    return QString(m_code).insert(position,
                                  statement + (before.trimmed().isEmpty() ? u'\n' + before : " "));
}

std::optional<QString> DriverEditor::withSetting(const QString& name, const QString& value) const
{
    if (m_submit < 0)
        return std::nullopt;
    const QString statement = name == setting::reducers
        ? fill("%1.setNumReduceTasks(%2);", m_variable, value)
        : fill(R"(%1.getConfiguration().set("%2", %3);)", m_variable, name, asLiteral(value));
    const auto setsIt = [&](const MethodCall& call) {
        static const QMap<QString, QString> shorthands{{"setNumReduceTasks", setting::reducers},
                                                       {"setMaxInputSplitSize", setting::maxSplit},
                                                       {"setMinInputSplitSize", setting::minSplit}};
        return call.method.startsWith("set")
            && isSameSetting(shorthands.value(call.method, call.firstString()), name);
    };
    // A later call, on the job or on anything else, may set the same thing and would win.
    const std::optional<MethodCall> old = lastCall(setsIt);
    if (!old || std::ranges::any_of(m_calls, [&](const MethodCall& call) {
            return call.start > old->start && !call.isCommentedOut && setsIt(call);
        }))
        return withStatementAt(m_submit, statement);
    return QString(m_code).replace(old->start, old->length(), statement);
}

std::optional<QString> DriverEditor::withRole(Role role, bool on) const
{
    const QString method
        = std::map<Role, QString>{{Role::Combiner, "setCombinerClass"},
                                  {Role::Partitioner, "setPartitionerClass"},
                                  {Role::GroupingComparator, "setGroupingComparatorClass"}}
              .at(role);
    if (!on) {
        const auto active = lastCall([&](const MethodCall& call) { return call.method == method; });
        if (!active)
            return std::nullopt;
        const QString bare = withoutCommentsAndLiterals(m_code, Dialect::Java);
        const bool endsLine = bare.mid(active->end).section(u'\n', 0, 0).trimmed().isEmpty();
        const QString call
            = bare.mid(active->start, active->length()).simplified().replace("( ", "(");
        return QString(m_code).replace(active->start, active->length(),
                                       "// " + call + (endsLine ? "" : "\n"));
    }
    for (const MethodCall& call : boost::adaptors::reverse(m_calls)) {
        if (call.isCommentedOut && call.receiver == m_variable && call.method == method)
            return QString(m_code).remove(call.statementStart, call.start - call.statementStart);
    }
    const auto reducer
        = lastCall([](const MethodCall& call) { return call.method == "setReducerClass"; });
    if (role != Role::Combiner || !reducer)
        return std::nullopt;
    return withStatementAt(
        reducer->start,
        m_code.sliced(reducer->start, reducer->length())
            .replace(reducer->methodStart - reducer->start, reducer->method.size(), method));
}

} // namespace engine
