#pragma once

#include <QString>

#include <vector>

namespace engine {

struct InputFile {
    QString name{}; ///< Without its folder.
    QString path{}; ///< Where its bytes are; for text, in UTF-8.
    qint64 size = 0;

    void serialize(auto& archive) { archive(name, size); }
};

/// A byte range of one file.
struct FileRange {
    int file = 0;
    qint64 start = 0;
    qint64 length = 0;

    [[nodiscard]] qint64 end() const { return start + length; }
    void serialize(auto& archive) { archive(file, start, length); }
};

/// What one map reads. Only `CombineTextInputFormat` gives it several ranges.
struct Split {
    std::vector<FileRange> ranges{};

    [[nodiscard]] qint64 length() const
    {
        qint64 total = 0;
        for (const FileRange& range : ranges)
            total += range.length;
        return total;
    }

    void serialize(auto& archive) { archive(ranges); }
};

} // namespace engine
