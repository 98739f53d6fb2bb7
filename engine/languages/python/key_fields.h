#pragma once

#include "engine/model/bytes.h"
#include <QString>
#include <vector>

namespace engine {

/// The parts of a key that options such as `-k2,2nr -k1.3` pick, as in Unix's `sort`. This is what
/// Hadoop's KeyFieldBasedPartitioner and KeyFieldBasedComparator do, odd cases included.
class KeyFields {
public:
    /// Throws a FailureError if an option is malformed.
    KeyFields(const QString& options, QByteArray separator);

    // Each takes the UTF-8 of a key.
    [[nodiscard]] int partition(Bytes key, int reducers) const;
    [[nodiscard]] int compare(Bytes a, Bytes b) const;
    /// The number of the first field that an option names and the key lacks, or 0.
    [[nodiscard]] int missingField(Bytes key) const;

private:
    /// Fields and characters count from 1. A last field or character of 0 means "to the end".
    struct Pick {
        int firstField = 1;
        int firstCharacter = 1;
        int lastField = 0;
        int lastCharacter = 0;
        bool isNumber = false;
        bool isReversed = false;
    };
    /// The start is -1 if the key ends before it. The length is negative if the end comes first.
    struct Stretch {
        qsizetype start = -1;
        qsizetype length = 0;
    };

    [[nodiscard]] Stretch fieldOf(Bytes key, int number) const;
    [[nodiscard]] Stretch stretchOf(Bytes key, const Pick& pick) const;

    std::vector<Pick> m_picks;
    QByteArray m_separator;
};

} // namespace engine
