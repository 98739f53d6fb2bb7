#pragma once

#include <QStringList>

#include <vector>

// A Java job's code is one listing, so that one line number names a place in any of its files.
// Where there are several, each starts with a line such as `//// WordMapper.java`.

namespace engine {

struct ListedFile {
    QString name{};
    QString text{};
    int linesBefore = 0; ///< In the listing.
};

[[nodiscard]] QString listingOf(const std::vector<ListedFile>& files);
/// A file without a heading is named after its class. Blank ones are left out.
[[nodiscard]] std::vector<ListedFile> filesOfListing(const QString& listing);

/// The file that has this line of the listing; with no name if the listing is all one file.
[[nodiscard]] ListedFile fileAtLine(const QString& listing, int line);

/// What a Java file declares, as far as its text shows without compiling it.
struct JavaOutline {
    explicit JavaOutline(const QString& text);

    QString bare; ///< The text with its comments and the insides of its strings blanked.
    QString package;
    QStringList topClasses; ///< The public one first.
    QStringList allClasses;
    QString mainClass; ///< The top class in which there is a `main`, with its package; or empty.
};

} // namespace engine
