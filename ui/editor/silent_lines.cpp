#include "ui/editor/silent_lines.h"

#include "ui/scene/drawing/words.h"

#include <Qsci/qsciscintilla.h>

namespace ui {

using namespace engine;

namespace {

enum SilentMarker { SilentRow, SilentSign };

/// The index among the first job's files of the one with this name, after so many others; or -1.
int indexOfFile(const JobTrace& job, const QString& name, int namesakes)
{
    for (int index = 0; index < std::ssize(job.files); ++index) {
        if (QFileInfo(job.files[index].name).fileName() == QFileInfo(name).fileName()
            && namesakes-- == 0)
            return index;
    }
    return -1;
}

} // namespace

SilentLines::SilentLines(Document& document, QsciScintilla& editor, const Theme& theme)
    : TextView(theme, 60), m_document(document), m_editor(editor)
{
    setObjectName("silentLines");
    setAccessibleName(tr("Lines that wrote nothing"));
    editor.markerDefine(QsciScintilla::Background, SilentRow);
    editor.setMarkerBackgroundColor(theme.color(Tone::WarningSoft), SilentRow);
    editor.markerDefine('?', SilentSign);
    editor.setMarkerForegroundColor(theme.color(Tone::OnStrong), SilentSign);
    editor.setMarkerBackgroundColor(theme.color(Tone::Warning), SilentSign);
    editor.setMarginMarkerMask(1, 1 << SilentSign);
    editor.setMarginWidth(1, 14);
    for (const int margin : {0, 1}) {
        editor.setMarginSensitivity(margin, true);
        editor.SendScintilla(QsciScintilla::SCI_SETMARGINCURSORN, margin, 8L); // A pointing hand.
    }
    connect(&editor, &QsciScintilla::marginClicked, this,
            [this](int /*margin*/, int line) { showWhy(line + 1); });
    connect(&document.player(), &Player::traceChanged, this, &SilentLines::refresh);
    connect(&document.player(), &Player::horizonChanged, this, &SilentLines::refresh);
}

void SilentLines::setFile(const QString& name, int namesakes)
{
    m_name = name;
    m_namesakes = namesakes;
    refresh();
}

void SilentLines::showWhy(qint64 line)
{
    if (m_lines.contains(line))
        m_document.stepper().stepInto(birthOf(*m_document.player().timeline(), m_lines.at(line)),
                                      Stepper::Aim::Leaving);
}

void SilentLines::findLines(const Timeline& timeline, qint64& read, qint64& silent)
{
    const Trace& trace = timeline.trace();
    const JobTrace& job = trace.jobs.front();
    const int file = job.spec.readsLines() ? indexOfFile(job, m_name, m_namesakes) : -1;
    for (int map = 0; map < timeline.taskCount(0, TaskKind::Map); ++map) {
        const int attempt = timeline.countedAttempt(0, TaskKind::Map, map);
        const TaskTrace& task = trace.task(attempt);
        read += task.counters[Counter::MapInputRecords];
        silent += task.silentInputs;
        for (RecordRef ref{attempt, 0};
             task.silentInputs > 0 && ref.index < std::ssize(task.records); ++ref.index) {
            if (trace.record(ref).isSilent
                && job.splits[map].ranges[trace.record(ref).range].file == file)
                m_lines[lineNumberOf(trace, ref)] = ref;
        }
    }
}

void SilentLines::refresh()
{
    const Player& player = m_document.player();
    const Session& session = m_document.session();
    m_lines.clear();
    m_editor.markerDeleteAll();
    qint64 read = 0;
    qint64 silent = 0;
    if (player.timeline() != nullptr && !player.hasHorizon() && session.shown() != nullptr
        && session.shown()->job.inputs == session.job().inputs)
        findLines(*player.timeline(), read, silent);
    for (const auto& [line, record] : m_lines) {
        if (line > m_editor.lines())
            continue;
        for (const SilentMarker marker : {SilentRow, SilentSign})
            m_editor.markerAdd(static_cast<int>(line) - 1, marker);
    }
    setVisible(silent > 0);
    if (silent == 0)
        return;
    const Trace& trace = player.timeline()->trace();
    const bool isOfSample = trace.isSampled() && trace.jobs.front().spec.isStreaming;
    QString html
        = inked(fill(isOfSample ? tr("The mapper wrote nothing for at least %1 of %2 lines.")
                                : tr("The mapper wrote nothing for %1 of %2 lines."),
                     countText(silent), countText(read)),
                Tone::Warning, true);
    if (!m_lines.empty())
        html += u' '
            + inked(trace.isSampled() ? tr("Those in the sample have a ? to click.")
                                      : tr("Click a ? to see why."),
                    Tone::Muted)
            + u' ' + link(fill(tr("Why line %1?"), m_lines.begin()->first), [this] {
                    showWhy(m_lines.begin()->first);
                });
    showHtml(html);
}

} // namespace ui
