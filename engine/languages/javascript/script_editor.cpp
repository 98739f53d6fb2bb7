#include "engine/languages/javascript/script_editor.h"

#include "engine/system/text.h"

#include <QRegularExpression>

namespace ui {

using namespace engine;

JobText::JobText(const QString& code, int job) : m_lines(code.split(u'\n'))
{
    static const QRegularExpression chained(R"(^[^/\n]*?([\p{L}\w$]+)\s*=\s*[\p{L}\w$]+\.chain\()",
                                            QRegularExpression::MultilineOption);
    auto matches = chained.globalMatch(code);
    for (int count = 0; count < job && matches.hasNext(); ++count)
        m_variable = matches.next().captured(1);
}

qsizetype JobText::lastCall(const QString& call, const QString& prefix) const
{
    // Balanced brackets up to the end of the line, so that a call that goes on below is left alone.
    const QRegularExpression whole(fill(R"(^%1%2\.(?=%3)\w+(\((?:[^()]++|(?1))*\));?\s*(?://.*)?$)",
                                        prefix, QRegularExpression::escape(m_variable), call));
    const qsizetype line = m_lines.lastIndexOf(whole);
    const QString before = m_lines.mid(0, std::max(line, qsizetype{0})).join(u'\n');
    const bool nested
        = before.count("/*") > before.count("*/") || before.count(u'{') > before.count(u'}');
    return nested ? -1 : line;
}

bool JobText::isMentionedAfter(qsizetype line, const QString& pattern) const
{
    const QRegularExpression mention(fill(R"(^(?!\s*//).*(?<![\w$])%1\s*\.\s*(?:%2).*$)",
                                          QRegularExpression::escape(m_variable), pattern));
    return m_lines.indexOf(mention, line + 1) >= 0;
}

QString JobText::withLine(qsizetype line, const QString& text) const
{
    QStringList lines = m_lines;
    if (text.isEmpty())
        lines.removeAt(line);
    else
        lines[line] = text;
    return lines.join(u'\n');
}

QString JobText::withLastLine(const QString& text) const
{
    const QString code = m_lines.join(u'\n');
    return code + (code.isEmpty() || code.endsWith(u'\n') ? "" : "\n") + text + u'\n';
}

QString JobText::withSetting(const QString& name, const QString& value) const
{
    const bool isBuffer = name == setting::bufferBytes || name == setting::bufferMegabytes;
    QStringList names = isBuffer ? QStringList{setting::bufferBytes, setting::bufferMegabytes}
                                 : QStringList{name};
    for (QString& each : names)
        each = QRegularExpression::escape(each);
    QString call = fill(R"(set\(\s*["'](?:%1)["'])", names.join(u'|'));
    bool isNumber = false;
    value.toDouble(&isNumber);
    QString statement
        = fill(R"(%1.set("%2", %3);)", m_variable, name, isNumber ? value : u'"' + value + u'"');
    if (name == setting::reducers) {
        call += "|setNumReduceTasks\\(";
        statement = fill("%1.setNumReduceTasks(%2);", m_variable, value);
    }
    // A later call that may set the same thing, by an older name or one that is worked out, would
    // win.
    const qsizetype line = lastCall(call);
    const bool decisive = line >= 0
        && !isMentionedAfter(line, call + R"(|set\(\s*(?!["'](?:mapreduce|shufflescope)\.))");
    return decisive ? withLine(line, statement) : withLastLine(statement);
}

std::optional<QString> JobText::withRole(Role role, bool on) const
{
    const QString method
        = std::map<Role, QString>{{Role::Combiner, "setCombiner"},
                                  {Role::Partitioner, "setPartitioner"},
                                  {Role::GroupingComparator, "setGroupingComparator"}}
              .at(role);
    const QString call = method + "\\(";
    const qsizetype active = lastCall(call);
    const bool isLast = active >= 0 && !isMentionedAfter(active, call);
    const bool hasEarlier = JobText(m_lines.mid(0, std::max(active, qsizetype{0})), m_variable)
                                .isMentionedAfter(-1, call);
    if (!on) {
        return isLast && !hasEarlier ? withLine(active, "// " + m_lines[active])
                                     : withLastLine(fill("%1.%2(null);", m_variable, method));
    }
    if (isLast && active == lastCall(call + "null\\)") && hasEarlier)
        return withLine(active, {});
    if (const qsizetype commented = lastCall(call, "//\\s*");
        commented >= 0 && !isMentionedAfter(commented, call))
        return withLine(commented, m_lines[commented].mid(2).trimmed());
    const qsizetype reducer = lastCall("setReducer\\((?!null)");
    if (role != Role::Combiner || reducer < 0)
        return std::nullopt;
    const QString combiner = QString(m_lines[reducer]).replace("setReducer", method);
    return isMentionedAfter(reducer, call) ? withLastLine(combiner)
                                           : withLine(reducer, combiner + u'\n' + m_lines[reducer]);
}

} // namespace ui
