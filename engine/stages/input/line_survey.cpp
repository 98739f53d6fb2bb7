#include "engine/stages/input/line_survey.h"

#include "engine/stages/input/line_reader.h"

namespace engine {
namespace {

/// Lines that start this close to a border of their range are kept.
constexpr qint64 nearBytes = 1500;

struct OwnedRange {
    FileRange range;
    int map = 0;
    int index = 0;
};

void surveyFile(JobTrace& job, int file, std::vector<OwnedRange> ranges, qint64 near)
{
    std::ranges::sort(ranges, {}, [](const OwnedRange& owned) { return owned.range.start; });
    LineReader reader(job.files[file], 0, job.files[file].size);
    auto owner = ranges.begin();
    qint64 number = 0;
    for (Bytes line; owner != ranges.end() && reader.next(line);) {
        ++number;
        const qint64 offset = reader.lineOffset();
        while (offset > owner->range.end() && owner + 1 != ranges.end())
            ++owner;
        qint64& first = job.firstLines[owner->map][owner->index];
        first = first == 0 ? number : first;
        if (first == number || offset < owner->range.start + near
            || reader.position() > owner->range.end() - near) {
            job.lines[file].push_back({number, offset, reader.position() - offset, owner->map,
                                       copyOf(line.substr(0, TracedRecord::keptBytes))});
        }
    }
}

} // namespace

void surveyLines(JobTrace& job)
{
    std::vector<std::vector<OwnedRange>> byFile(job.files.size());
    for (int map = 0; const Split& split : job.splits) {
        job.firstLines.emplace_back(split.ranges.size());
        for (int index = 0; const FileRange& range : split.ranges)
            byFile[range.file].push_back({range, map, index++});
        ++map;
    }
    job.lines.resize(job.files.size());
    if (!job.spec.readsLines())
        return;
    const qint64 near = job.splits.size() + job.files.size() > 200 ? 0 : nearBytes;
    for (int file = 0; file < std::ssize(job.files); ++file)
        surveyFile(job, file, std::move(byFile[file]), near);
}

} // namespace engine
