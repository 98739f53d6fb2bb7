#include "ui/inspect/record_tab.h"

#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_view.h"

#include <QLineEdit>

namespace ui {
namespace {

using namespace engine;

QString stopText(const Trace& trace, const Stop& stop)
{
    const TaskTrace& task = trace.task(stop.moment.task);
    const QString who = taskName(task.id.kind, task.id.task);
    switch (stop.kind) {
    case Stop::Kind::Read: return fill(Tr::tr("Line %1, read by %2"), stop.line, who);
    case Stop::Kind::Written:
        return fill(Tr::tr("Written to the buffer of %1"), who) + " · "
            + partitionArithmetic(trace, stop.record);
    case Stop::Kind::Spilled: return fill(Tr::tr("Spilled to %1"), runName(task.runs[stop.item]));
    case Stop::Kind::Combined: return Tr::tr("Into the combiner");
    case Stop::Kind::Merged: return fill(Tr::tr("Merged into %1"), runName(task.runs[stop.item]));
    case Stop::Kind::Copied: return fill(Tr::tr("Copied by %1"), who);
    case Stop::Kind::Reduced: return fill(Tr::tr("Into %1"), stopName(trace, stop));
    case Stop::Kind::Output: break;
    }
    return stopName(trace, stop);
}

QString originText(const Trace& trace, RecordRef record)
{
    if (trace.record(record).origin == Origin::Input)
        return fill(Tr::tr("line %1"), lineNumberOf(trace, record));
    if (const TracedFile* file = trace.task(record.task).pieceOf(record).first)
        return oneLine(file->name);
    return trace.record(record).origin == Origin::Combine
        ? Tr::tr("Combined")
        : taskName(trace.task(record.task).id.kind, trace.task(record.task).id.task);
}

QString matchText(const Trace& trace, RecordRef record)
{
    return trace.record(record).origin == Origin::Input ? inputText(trace, record)
                                                        : outputText(trace, record);
}

} // namespace

RecordTab::RecordTab(Player& player, Stepper& stepper, const Theme& theme)
    : Follower(player), m_stepper(stepper), m_search(new QLineEdit), m_text(new TextView(theme))
{
    m_search->setObjectName("keySearch");
    m_search->setPlaceholderText(tr("Search lines, keys, values and output"));
    m_search->setClearButtonEnabled(true);
    m_search->setAccessibleName(m_search->placeholderText());
    m_text->setObjectName("record");
    m_text->setAccessibleName(tr("The record that is followed"));
    setContent(newColumn({m_search, m_text}, 2, {4, 4, 4, 0}));
    connect(&player, &Player::journeyChanged, this, &RecordTab::invalidate);
    connect(m_search, &QLineEdit::textChanged, this, &RecordTab::invalidate);
    connect(m_search, &QLineEdit::returnPressed, this, [this, &player] {
        for (const RecordRef record : findRecords(player.timeline()->trace(), m_search->text(), 1))
            followKey(record);
    });
}

void RecordTab::followKey(RecordRef record)
{
    m_search->clear();
    player().follow(record);
    const std::vector<Stop>& path = player().view().journey->path;
    if (const auto first = std::ranges::find(path, record, &Stop::record); first != path.end())
        player().reveal(playheadAt(*player().timeline(), first->moment));
}

void RecordTab::showRun(const Timeline& timeline, int /*job*/)
{
    const auto& journey = player().view().journey;
    if (!m_search->text().isEmpty())
        m_text->showHtml(matchesHtml(timeline));
    else if (journey)
        m_text->showHtml(codeHtml(timeline, journey->record)
                         + detailsHtml(timeline.trace(), journey->record)
                         + stopsHtml(timeline, *journey));
    else
        m_text->showHtml(m_text->inked(tr("Click any record or output line to follow it, from its "
                                          "input line to its output line."),
                                       Tone::Muted));
}

QString RecordTab::matchesHtml(const Timeline& timeline)
{
    QStringList links;
    for (const RecordRef record : findRecords(timeline.trace(), m_search->text(), 40))
        links << m_text->inked(originText(timeline.trace(), record) + u' ', Tone::Muted)
                + m_text->link(shortened(matchText(timeline.trace(), record), 120),
                               [this, record] { followKey(record); });
    const Trace& trace = timeline.trace();
    if (trace.isSampled() && trace.jobs.front().settings.tracedKey != m_search->text()) {
        links.prepend(m_text->inked(tr("Only a sample of the records is here."), Tone::Muted) + u' '
                      + m_text->link(tr("Run again and keep this key"),
                                     [this] { emit keyWanted(m_search->text()); }));
    }
    return links.isEmpty() ? m_text->inked(tr("Nothing in the run contains that."), Tone::Muted)
                           : links.join("<br>");
}

QString RecordTab::codeHtml(const Timeline& timeline, RecordRef record)
{
    const TracedRecord& traced = timeline.trace().record(record);
    const EventRef moment = birthOf(timeline, record);
    const QString usual = traced.origin == Origin::Input
        ? tr("Step through the code for this line")
        : tr("Step through the call that wrote it");
    return m_text->link(
        traced.isSilent ? tr("The mapper wrote nothing for this line. Show where it left") : usual,
        [this, moment, aim = traced.isSilent ? Stepper::Aim::Leaving : Stepper::Aim::Start] {
            m_stepper.stepInto(moment, aim);
        });
}

QString RecordTab::detailsHtml(const Trace& trace, RecordRef record) const
{
    const TracedRecord& traced = trace.record(record);
    QString html = "<table cellspacing=0 cellpadding=1>";
    for (const bool isKey : {true, false}) {
        const WritableType& type = isKey ? trace.typesOf(record).key : trace.typesOf(record).value;
        html += "<tr><td colspan=3>"
            + m_text->inked(fill(isKey ? tr("Key: %1, %2") : tr("Value: %1, %2"), type.name,
                                 bytesText(isKey ? traced.keySize : traced.valueSize)),
                            Tone::Text, true)
            + "</td></tr>";
        const QByteArray& bytes = isKey ? traced.key : traced.value;
        const QString& shown = isKey ? traced.shown.key : traced.shown.value;
        std::vector<FieldValue> values{{{}, shown, bytes}};
        if (shown.isEmpty())
            values = type.decode(bytesOf(bytes));
        for (const FieldValue& value : values) {
            const QString hex = QString::fromLatin1(value.bytes.left(64).toHex(' '))
                + (value.bytes.size() > 64 ? " …" : "");
            html += fill("<tr><td>%1&nbsp;</td><td>%2&nbsp;&nbsp;</td><td>%3</td></tr>",
                         m_text->inked(value.field.name, Tone::Muted),
                         asHtml(shortened(oneLine(value.text), 60)),
                         m_text->inked(hex, Tone::Muted));
        }
    }
    return html + "</table>";
}

QString RecordTab::stopsHtml(const Timeline& timeline, const Journey& journey)
{
    QString html = "<p style=\"margin-top: 6px\">"
        + m_text->inked(tr("Its way through the job"), Tone::Text, true) + " · "
        + m_text->link(tr("Stop following"), [this] { player().follow({}); }) + "</p>";
    for (const RecordRef record : journey.related) {
        if (const QString why = whyUntied(timeline.trace(), record);
            !why.isEmpty() && !html.contains(asHtml(why)))
            html += m_text->inked(why, Tone::Warning) + "<br>";
    }
    if (const qint64 lines = inputsOf(timeline.trace(), journey); lines > 1)
        html += asHtml(fill(timeline.trace().isSampled()
                                ? tr("At least %1 lines of input went into it.")
                                : tr("%1 lines of input went into it."),
                            countText(lines)))
            + "<br>";
    for (const Stop& stop : journey.stops) {
        const Playhead position = playheadAt(timeline, stop.moment);
        const bool isInput = stop.kind == Stop::Kind::Read;
        html += m_text->link(stopText(timeline.trace(), stop),
                             [this, position] { player().reveal(position); })
            + u' '
            + m_text->inked(isInput ? QString() : pairText(timeline.trace(), stop.record),
                            Tone::Muted)
            + "<br>";
    }
    return html;
}

} // namespace ui
