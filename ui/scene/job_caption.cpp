#include "ui/scene/job_caption.h"

#include "engine/stages/input/splitter.h"
#include "ui/scene/drawing/words.h"

namespace ui {
namespace {

using namespace engine;

QString openingCaption(const TaskState& state)
{
    const auto& files = state.job.files;
    qint64 size = 0;
    for (const InputFile& file : files)
        size += file.storedSize();
    const QString input
        = files.size() == 1 ? quoted(files.front().name) : fill(Tr::tr("%1 files"), files.size());
    if (state.jobIndex > 0)
        return fill(Tr::tr("Job %1 starts. Its input is what the job before it wrote: %2, %3."),
                    state.jobIndex + 1, input, bytesText(size));
    return fill(Tr::tr("The job has not started yet. Its input is %1, %2."), input,
                bytesText(size));
}

QString splittingCaption(const TaskState& state)
{
    const JobTrace& job = state.job;
    const qsizetype splits = std::ssize(job.splits);
    const QString size = bytesText(splitSizeFor(job.spec.inputFormat, job.settings));
    if (splits == 0)
        return Tr::tr("The input has no splits, so no map runs.");
    if (job.spec.inputFormat == InputFormat::Custom)
        return fill(
            Tr::tr("The job's input format decides how the input is cut. Splits, and so maps: %1."),
            splits);
    if (job.spec.inputFormat == InputFormat::NLine)
        return fill(
            Tr::tr("NLineInputFormat gives each map %1 of the lines. Splits, and so maps: %2."),
            job.settings.linesPerMap, splits);
    size_t ranges = 0;
    for (const Split& split : job.splits)
        ranges += split.ranges.size();
    if (job.spec.inputFormat == InputFormat::CombineText && ranges > job.files.size())
        return fill(
            Tr::tr("CombineTextInputFormat cuts a file that is larger than %1, and packs the "
                   "pieces and the small files into splits. Splits, and so maps: %2."),
            size, splits);
    if (job.spec.inputFormat == InputFormat::CombineText)
        return fill(Tr::tr("CombineTextInputFormat packs whole files into a split until it is "
                           "large enough. Splits, and so maps: %1."),
                    splits);
    if (const auto whole = std::ranges::find_if_not(job.files, &InputFile::isSplittable);
        whole != job.files.end())
        return fill(Tr::tr("%1 can be unpacked only from its start, so it is one split, however "
                           "large it is. Splits, and so maps: %2."),
                    quoted(whole->name), splits);
    if (splits > std::ssize(job.files) && job.files.front().packing)
        return fill(
            Tr::tr("A bzip2 file is a row of pieces that can each be unpacked alone. Cut every %1, "
                   "it makes %2 splits, and each map reads the pieces that start in its split."),
            size, splits);
    if (splits == 1)
        return fill(Tr::tr("The file is at most 1.1 times the split size of %1, so it is one "
                           "split, and one map reads it all."),
                    size);
    if (splits == std::ssize(job.files))
        return fill(
            Tr::tr("A split never spans two files, so %1 files make %1 splits and %1 maps."),
            splits);
    return fill(Tr::tr("Cut every %1, the input makes %2 splits, one for each map. A line that "
                       "crosses a border, or starts on it, is read by the earlier split."),
                size, splits);
}

QString committedCaption(const TaskState& state)
{
    const Counters counters = state.timeline.countersAt(state.step);
    const qint64 written
        = counters[state.job.settings.reducers == 0 ? Counter::MapOutputRecords
                                                    : Counter::ReduceOutputRecords];
    if (!state.job.marksSuccess())
        return fill(Tr::tr("The job is done: %1 in, %2 out."),
                    recordsText(counters[Counter::MapInputRecords]), recordsText(written));
    return fill(Tr::tr("The job is done: %1 in, %2 out. The empty file _SUCCESS says that the "
                       "output is complete."),
                recordsText(counters[Counter::MapInputRecords]), recordsText(written));
}

} // namespace

QString jobCaption(const TaskState& state)
{
    const Cue cue = state.timeline.cue(state.step);
    if (cue == Cue::Opening)
        return openingCaption(state);
    return cue == Cue::Splitting ? splittingCaption(state) : committedCaption(state);
}

} // namespace ui
