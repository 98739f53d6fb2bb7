#include "engine/stages/input/splitter.h"

#include "engine/model/failure.h"
#include "engine/stages/compression/compressed_files.h"
#include "engine/stages/input/line_reader.h"
#include "engine/stages/input/sequence_reader.h"
#include "engine/system/text.h"

namespace engine {
namespace {

void addRange(std::vector<FileRange>& ranges, FileRange range)
{
    if (std::ssize(ranges) == limits::splits) {
        refuse(fill(Tr::tr("The input makes more than %1 splits"), limits::splits),
               fill(Tr::tr("Raise %1, or the number of lines for each map."), setting::maxSplit));
    }
    ranges.push_back(range);
}

void cutBySize(std::vector<FileRange>& ranges, FileRange rest, qint64 size)
{
    constexpr double slack = 1.1;
    while (static_cast<double>(rest.length) / static_cast<double>(size) > slack) {
        addRange(ranges, {rest.file, rest.start, size});
        rest = {rest.file, rest.start + size, rest.length - size};
    }
    addRange(ranges, rest);
}

/// Each range ends one byte before its last line does, since a reader takes the line that starts
/// right at its end.
void cutByLines(std::vector<FileRange>& ranges, const InputFile& file, int index, int linesPerMap)
{
    LineReader reader(file, 0, file.size);
    qint64 start = 0;
    int lines = 0;
    for (Bytes line; reader.next(line);) {
        if (++lines < linesPerMap && reader.position() < file.size)
            continue;
        addRange(ranges, {index, start, reader.position() - 1 - start});
        start = reader.position() - 1;
        lines = 0;
    }
}

/// A file of between one and two times the maximum is halved, which avoids a tiny last piece.
void cutForCombining(std::vector<FileRange>& ranges, FileRange rest, qint64 maximum)
{
    while (maximum > 0 && rest.length > maximum) {
        const qint64 piece = rest.length / 2 < maximum ? rest.length / 2 : maximum;
        addRange(ranges, {rest.file, rest.start, piece});
        rest = {rest.file, rest.start + piece, rest.length - piece};
    }
    addRange(ranges, rest);
}

} // namespace

qint64 splitSizeFor(InputFormat format, const Settings& settings)
{
    const qint64 least = format == InputFormat::SequenceFile ? sequence_file::syncInterval : 1;
    return std::max(least, settings.splitSize());
}

std::vector<Split> makeSplits(const std::vector<InputFile>& files, InputFormat format,
                              const Settings& settings)
{
    std::vector<FileRange> ranges;
    for (int index = 0; const InputFile& file : files) {
        const FileRange whole{index++, 0, file.storedSize()};
        if (format == InputFormat::NLine && file.packing)
            fail(fill(Tr::tr("NLineInputFormat cannot split the compressed file %1"), file.name),
                 Tr::tr("Unpack it first, and use the files that come out of it."));
        if (!file.isSplittable())
            addRange(ranges, whole);
        else if (format == InputFormat::NLine)
            cutByLines(ranges, file, whole.file, settings.linesPerMap);
        else if (format == InputFormat::CombineText)
            cutForCombining(ranges, whole, settings.maxSplit);
        else
            cutBySize(ranges, whole, splitSizeFor(format, settings));
    }

    // An empty file is on no machine, so it joins only what is left over when those have their
    // splits.
    if (format == InputFormat::CombineText)
        std::ranges::stable_partition(ranges,
                                      [](const FileRange& range) { return range.length > 0; });
    std::vector<std::pair<qint64, Split>> sized;
    for (const FileRange& range : ranges) {
        const bool joins = format == InputFormat::CombineText && !sized.empty()
            && (settings.maxSplit == 0 || sized.back().first < settings.maxSplit);
        if (!joins)
            sized.emplace_back();
        sized.back().first += range.length;
        sized.back().second.ranges.push_back(unpackedRange(files[range.file], range));
    }
    if (!sized.empty())
        std::ranges::stable_sort(sized.back().second.ranges, {}, &FileRange::file);
    std::ranges::stable_sort(sized, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<Split> splits;
    splits.reserve(sized.size());
    for (auto& [length, split] : sized)
        splits.push_back(std::move(split));
    return splits;
}

} // namespace engine
