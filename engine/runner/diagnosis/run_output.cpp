#include "engine/runner/diagnosis/run_output.h"

namespace engine {

std::vector<OutputFile> outputFiles(const Run& run)
{
    const Trace& trace = run.outcome.trace;
    std::vector<OutputFile> files;
    for (int task = 0; !run.outcome.failure && task < std::ssize(trace.tasks); ++task) {
        if (trace.task(task).id.job + 1 < std::ssize(trace.jobs) || !trace.task(task).succeeded())
            continue;
        for (int index = 0; const TracedFile& file : trace.task(task).files)
            files.push_back({file.name, file.size, task, index++});
    }
    std::ranges::sort(files, {}, &OutputFile::name);
    return files;
}

OutputReader::OutputReader(RunPtr run, const OutputFile& file)
    : m_run(std::move(run)), m_file(m_run->outcome.trace.task(file.task).files[file.index])
{
    if (m_run->outcome.trace.jobs.back().spec.outputFormat == OutputFormat::SequenceFile)
        return;
    // The names come from the job's process, and must not lead out of its output.
    const QString path = QDir::cleanPath(m_run->outputFolder + u'/' + m_run->outcome.lastJobFolder
                                         + u'/' + file.name);
    if (path.startsWith(m_run->outputFolder + u'/'))
        std::ignore = catchFailure([&] {
            m_lines.emplace(InputFile{file.name, path, file.size}, 0, file.size);
        });
}

std::vector<OutputLine> OutputReader::read(qsizetype most)
{
    const Trace& trace = m_run->outcome.trace;
    std::vector<OutputLine> lines;
    for (; !m_lines && m_number < std::ssize(m_file.pieces) && std::ssize(lines) < most;
         ++m_number) {
        const RecordRef record = m_file.pieces[m_number].record;
        lines.push_back({trace.keyText(record) + u'\t' + trace.valueText(record), record});
    }
    const Result<void> result = catchFailure([&] {
        for (Bytes line; m_lines && std::ssize(lines) < most && m_lines->next(line);) {
            const auto piece
                = std::ranges::lower_bound(m_file.pieces, ++m_number, {}, &OutputPiece::line);
            const bool traced = piece != m_file.pieces.end() && piece->line == m_number;
            lines.push_back({fromUtf8(line), traced ? piece->record : RecordRef{}});
        }
    });
    if (!result)
        lines.push_back({result.error().message});
    return lines;
}

std::map<QString, std::vector<OutputLine>> readOutput(const RunPtr& run, qsizetype most)
{
    std::map<QString, std::vector<OutputLine>> output;
    for (const OutputFile& file : outputFiles(*run)) {
        output[file.name] = OutputReader(run, file).read(most);
        most -= std::ssize(output[file.name]);
    }
    return output;
}

EventRef outputMoment(const Trace& trace, RecordRef record)
{
    if (!record)
        return {};
    const auto& events = trace.task(record.task).events;
    const auto found = std::ranges::find(events, record, &Event::record);
    return found == events.end() ? EventRef{}
                                 : EventRef{record.task, static_cast<int>(found - events.begin())};
}

} // namespace engine
