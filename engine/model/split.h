#pragma once

#include "engine/model/codec.h"

#include <vector>

namespace engine {

/// How a compressed file is stored.
struct Packing {
    /// A reader can start at the start of any of a bzip2 file's blocks.
    struct Block {
        qint64 storedStart = 0;
        qint64 start = 0;
    };

    Codec codec = Codec::None;
    QString path{};
    qint64 size = 0;
    std::vector<Block> blocks{};

    void serialize(auto& archive) { archive(codec, size); }
};

struct InputFile {
    QString name{}; ///< Without its folder.
    QString path{}; ///< Where its bytes are; for text, in UTF-8.
    qint64 size = 0;
    /// If there is one, `path` and `size` are those of a copy that has been unpacked.
    std::optional<Packing> packing{};

    [[nodiscard]] const QString& storedPath() const { return packing ? packing->path : path; }
    [[nodiscard]] qint64 storedSize() const { return packing ? packing->size : size; }
    [[nodiscard]] bool isSplittable() const { return !packing || packing->codec == Codec::Bzip2; }
    void serialize(auto& archive) { archive(name, size, packing); }
};

inline qint64 totalSize(const std::vector<InputFile>& files)
{
    qint64 total = 0;
    for (const InputFile& file : files)
        total += file.size;
    return total;
}

/// A byte range of one file.
struct FileRange {
    int file = 0;
    qint64 start = 0;
    qint64 length = 0;
    /// The range as Hadoop knows it. In a compressed file it is one of the compressed bytes, and
    /// `start` and `length` say what those unpack to.
    qint64 storedStart = start;
    qint64 storedLength = length;

    [[nodiscard]] qint64 end() const { return start + length; }
    [[nodiscard]] qint64 storedEnd() const { return storedStart + storedLength; }
    void serialize(auto& archive) { archive(file, start, length, storedStart, storedLength); }
};

/// What one map reads. Only `CombineTextInputFormat` gives it several ranges.
struct Split {
    std::vector<FileRange> ranges{};

    [[nodiscard]] qint64 length() const { return total(&FileRange::length); }
    [[nodiscard]] qint64 storedLength() const { return total(&FileRange::storedLength); }

    void serialize(auto& archive) { archive(ranges); }

private:
    [[nodiscard]] qint64 total(qint64 FileRange::* member) const
    {
        qint64 sum = 0;
        for (const FileRange& range : ranges)
            sum += range.*member;
        return sum;
    }
};

} // namespace engine
