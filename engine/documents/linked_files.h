#pragma once

#include "engine/model/failure.h"
#include "engine/model/program.h"

namespace engine {

/// A file on disk that one of a program's files was read from.
struct LinkedFile {
    QString name{}; ///< As in its heading; empty for a first file that has none.
    QString path{};
    QString encoding{};
    QString base{}; ///< Its text when it was last read or written.

    bool operator==(const LinkedFile&) const = default;
};

/// Brings what has changed in the files into the program, and keeps the program's own changes. A
/// file that cannot be read just now is passed over.
[[nodiscard]] Program followFiles(std::vector<LinkedFile>& links, Program program);

/// The listing that the files had when they were last read or written.
[[nodiscard]] QString listingOfFiles(const std::vector<LinkedFile>& links);
[[nodiscard]] bool differsFromFiles(const std::vector<LinkedFile>& links, const Program& program);

/// Writes the program's changes to its files, each in its own encoding and line ends. A new file
/// goes beside the first. It never removes a file, or overwrites a change that it has not followed.
[[nodiscard]] Result<void> saveToFiles(std::vector<LinkedFile>& links, const Program& program);

} // namespace engine
