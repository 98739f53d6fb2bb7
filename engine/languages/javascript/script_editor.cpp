#include "engine/languages/javascript/script_editor.h"

#include "engine/languages/common/lexer.h"
#include "engine/system/text.h"

#include <boost/range/adaptor/reversed.hpp>

namespace engine {

ScriptEditor::ScriptEditor(QString code, int job)
    : m_code(std::move(code)), m_calls(methodCallsIn(m_code, Dialect::JavaScript))
{
    for (const MethodCall& call : m_calls) {
        if (call.method == "chain" && !call.assignedTo.isEmpty() && job-- > 0)
            m_variable = call.assignedTo;
    }
    std::erase_if(m_calls, [this](const MethodCall& call) { return call.receiver != m_variable; });
}

std::vector<MethodCall> ScriptEditor::callsOf(const QString& method) const
{
    std::vector<MethodCall> calls;
    std::ranges::copy_if(m_calls, std::back_inserter(calls), [&](const MethodCall& call) {
        return call.method == method && !call.isCommentedOut;
    });
    return calls;
}

std::pair<qsizetype, qsizetype> ScriptEditor::lineOf(const MethodCall& call) const
{
    const qsizetype start = m_code.lastIndexOf(u'\n', call.start) + 1;
    const qsizetype end = m_code.indexOf(u'\n', call.start);
    return {start, (end < 0 ? m_code.size() : end) - start};
}

bool ScriptEditor::ownsItsLine(const MethodCall& call) const
{
    const auto [start, length] = lineOf(call);
    if (!call.isStatement || !call.isTopLevel || call.end > start + length)
        return false;
    const qsizetype first = call.isCommentedOut ? call.statementStart : call.start;
    const QString after = m_code.sliced(call.end, start + length - call.end).trimmed();
    return m_code.sliced(start, first - start).trimmed().isEmpty()
        && (after.isEmpty() || after.startsWith("//"));
}

QString ScriptEditor::withLastLine(const QString& text) const
{
    return m_code + (m_code.isEmpty() || m_code.endsWith(u'\n') ? "" : "\n") + text + u'\n';
}

QString ScriptEditor::withSetting(const QString& name, const QString& value) const
{
    bool isNumber = false;
    value.toDouble(&isNumber);
    const QString statement = name == setting::reducers
        ? fill("%1.setNumReduceTasks(%2);", m_variable, value)
        : fill(R"(%1.set("%2", %3);)", m_variable, name, isNumber ? value : asLiteral(value));

    for (const MethodCall& call : boost::adaptors::reverse(m_calls)) {
        const bool setsReducers = call.method == "setNumReduceTasks";
        if (call.isCommentedOut || (call.method != "set" && !setsReducers))
            continue;
        const QString named = setsReducers ? setting::reducers : call.firstString();
        if (isSameSetting(named, name) && ownsItsLine(call)) {
            const auto [start, length] = lineOf(call);
            return QString(m_code).replace(start, length, statement);
        }
        if (isSameSetting(named, name)
            || named.isEmpty()) // A name that is worked out may be this one.
            break;
    }
    return withLastLine(statement);
}

std::optional<QString> ScriptEditor::withRole(Role role, bool on) const
{
    const QString method
        = std::map<Role, QString>{{Role::Combiner, "setCombiner"},
                                  {Role::Partitioner, "setPartitioner"},
                                  {Role::GroupingComparator, "setGroupingComparator"}}
              .at(role);
    const std::vector<MethodCall> calls = callsOf(method);
    const bool lastIsPlain = !calls.empty() && ownsItsLine(calls.back());
    if (!on) {
        return lastIsPlain && calls.size() == 1
            ? QString(m_code).insert(calls.back().start, "// ")
            : withLastLine(fill("%1.%2(null);", m_variable, method));
    }
    if (lastIsPlain && calls.size() > 1 && calls.back().firstArgument == "null") {
        const auto [start, length] = lineOf(calls.back());
        return QString(m_code).remove(start, length + 1);
    }
    const qsizetype lastCall = calls.empty() ? -1 : calls.back().start;
    for (const MethodCall& call : boost::adaptors::reverse(m_calls)) {
        if (call.method == method && call.isCommentedOut && call.start > lastCall
            && ownsItsLine(call))
            return QString(m_code).remove(call.statementStart, call.start - call.statementStart);
    }

    const std::vector<MethodCall> reducers = callsOf("setReducer");
    if (role != Role::Combiner || reducers.empty() || !ownsItsLine(reducers.back())
        || reducers.back().firstArgument == "null")
        return std::nullopt;
    const MethodCall& reducer = reducers.back();
    const QString combiner
        = m_code.sliced(reducer.start, reducer.length())
              .replace(reducer.methodStart - reducer.start, reducer.method.size(), method);
    return lastCall > reducer.start
        ? withLastLine(combiner)
        : QString(m_code).insert(lineOf(reducer).first, combiner + u'\n');
}

} // namespace engine
