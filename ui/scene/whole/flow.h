#pragma once

#include "engine/trace/timeline.h"

namespace ui {

/// A record's stay in one column of the whole picture. Its times are events of its lane's attempt.
struct Stay {
    static constexpr int never = engine::Landmarks::never;

    engine::RecordRef record{};
    int born = 0;
    int dies = never;   ///< A combiner replaces it.
    int leaves = never; ///< It moves on to the next column, and a pale copy stays.
    int taken = never;  ///< The map's last merge takes it.
    int family = -1;    ///< An index into `Flow::families`, or -1 for a line of input.
    int row = 0;
    qint64 count = 1; ///< How many records it stands for.
    /// Names the row, in this column and the next. In a folded picture, records share a spot.
    engine::RecordRef spot{};
    engine::RecordRef source{}; ///< The spot, in the column before, that it was made from.
};

/// One task's part of one column.
struct Lane {
    int attempt = 0; ///< The one whose work counts.
    std::vector<Stay> stays{};
    int rows = 0;
    /// In the columns that are cards: what each row says in the end. A group has its key first.
    std::vector<std::pair<QString, QString>> texts{};
};

/// The records that light up together: those of one key, or of the keys that form one group.
struct Family {
    engine::RecordRef example{}; ///< False for the family of all keys that have no row.
    bool hasSeveralKeys = false;
};

/// Where each record of one job is drawn in the whole picture, and when.
struct Flow {
    enum Column { Lines, Pairs, Sorted, Copy, Groups, Output, ColumnCount };

    int job = 0;
    bool isFolded = false; ///< A row then stands for all of a task's records of one family.
    std::vector<Family> families{};
    /// By column, then by task. Without reducers, the three in the middle have no lanes.
    std::array<std::vector<Lane>, ColumnCount> columns{};
    /// The length of each column's longest text, in the widths of a digit.
    std::array<qreal, ColumnCount> lengths{};

    [[nodiscard]] bool hasShuffle() const { return !columns[Groups].empty(); }
};

/// Nothing if the job is too large to draw by records or by keys.
[[nodiscard]] std::optional<Flow> flowOf(const engine::Timeline& timeline, int job);

/// The values of a group, in a row.
[[nodiscard]] QString valuesText(const QStringList& values);

/// False for the bookkeeping of buffers and files, which only the inside of a task shows.
[[nodiscard]] bool showsInWholePicture(const engine::Timeline& timeline, engine::EventRef moment);

/// The records that `record` was combined from, back to those that `isWanted` accepts.
[[nodiscard]] std::vector<engine::RecordRef>
uncombined(const engine::Trace& trace, engine::RecordRef record,
           const std::function<bool(engine::RecordRef)>& isWanted);

} // namespace ui
