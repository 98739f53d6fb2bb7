#pragma once

#include "engine/stages/input/range_reader.h"
#include "engine/stages/input/table_file.h"
#include "engine/stages/task_context.h"

namespace engine {

/// The records of one map's split, through the job's input format.
class MapInput : public RecordSource {
public:
    explicit MapInput(TaskContext& context);

    [[nodiscard]] bool next(Record& record) override;

    /// Call these two instead of `next` when the job's own code reads the input. `done` is the
    /// share of the split that has been read, from 0 to 1.
    void noteRead(const Record& record, double done);
    void noteEnd();

    /// Whether the record that `next` gives next will be in the trace.
    [[nodiscard]] bool isNextTraced() const { return m_context.recorder.keepsInput(m_ordinal); }
    [[nodiscard]] int rangeIndex() const { return m_range; }
    /// The range being read, and its file.
    [[nodiscard]] const FileRange& range() const { return m_split.ranges[m_range]; }
    [[nodiscard]] const InputFile& file() const { return m_context.job.files[range().file]; }

    /// The layout of the file being read. It is looked at only if the job asks.
    [[nodiscard]] const TableFile& table();
    /// Splits the current line into the cells of a table's row. Returns no value if the line is
    /// blank, or is the table's title, header or total. The line must be the one that `next` gave.
    [[nodiscard]] std::optional<QStringList> cellsOf(const QString& line);

    /// Notes in the failure which record is at hand, if one is.
    void locate(Failure& failure) const;
    /// Notes the file and the line of the record that came so many before the latest, if that is of
    /// the same range.
    void locateEarlier(Failure& failure, qint64 records) const;

private:
    void openRange();
    void count(const Record& record);
    void countBytesRead();

    TaskContext& m_context;
    const Split& m_split;
    qint64 m_splitLength;
    int m_range = 0;
    std::unique_ptr<RangeReader> m_reader;
    std::optional<TableFile> m_table;
    qint64 m_bytesInEarlierRanges = 0;
    qint64 m_ordinal = 0;
    bool m_hasRecord = false;
};

} // namespace engine
