#pragma once

#include "engine/model/source.h"

#include <QStringList>

#include <vector>

namespace engine {

struct CodeFile {
    QString name{};
    QString text{};
    /// Whether the listing has a line such as `//// WordMapper.java` above it. Only the first file
    /// can do without.
    bool hasHeading = false;

    bool operator==(const CodeFile&) const = default;
    void serialize(auto& archive) { archive(name, text, hasHeading); }
};

/// A job's code, as a set of named files. Laid end to end they are its *listing*, which is what
/// the editor shows and a work file stores. A `codeLine` anywhere is a line of the listing.
struct Program {
    static constexpr auto headingMark = "//// ";

    /// Starts the first line of a part in which two versions of the code stand side by side.
    static constexpr auto conflictMark = "<<<<<<< ";

    QString language{}; ///< The id of a Language.
    std::vector<CodeFile> files{};
    /// Compiled code that the program uses. If `files` is empty, the first library is the program.
    std::vector<Source> libraries{};

    struct Place {
        QString file{};
        int line = 0;
    };

    [[nodiscard]] QString listing() const;
    /// For each file, the lines of the listing that come before its text.
    [[nodiscard]] std::vector<int> linesBeforeFiles() const;
    /// Turns a line of the listing into a file and a line in that file. The file's name is empty if
    /// the listing has no heading above that line.
    [[nodiscard]] Place placeOf(int codeLine) const;
    /// The line of the listing that has the first `conflictMark`, or 0.
    [[nodiscard]] int lineOfConflict() const;
    /// The index of the file that has this line of the listing. Requires that there are files.
    [[nodiscard]] int fileOf(int codeLine) const;
    [[nodiscard]] bool isCompiled() const { return files.empty() && !libraries.empty(); }

    bool operator==(const Program&) const = default;
    void serialize(auto& archive) { archive(language, files, libraries); }
};

/// Cuts a listing at the headings of files with these suffixes. Text above the first heading
/// becomes a file with no name yet.
[[nodiscard]] std::vector<CodeFile> filesOfListing(const QString& listing,
                                                   const QStringList& suffixes);

} // namespace engine
