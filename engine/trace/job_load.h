#pragma once

#include "engine/model/settings.h"
#include "engine/model/split.h"
#include "engine/trace/task_trace.h"

namespace engine {

/// How much one task of a real run had to do.
struct TaskLoad {
    qint64 records = 0; ///< All that its code read and wrote, the combiner's included.
    qint64 spilledRecords = 0;
    qint64 shuffledRecords = 0; ///< What a map left for the reducers, or what a reducer got.
    qint64 shuffledBytes = 0;
    qint64 outputBytes = 0;
    std::vector<Fate> fates{};            ///< Of the attempts that the settings stage.
    Split split{};                        ///< Of a map.
    std::vector<qint64> partitionBytes{}; ///< Of a map.

    [[nodiscard]] static TaskLoad of(const Counters& counters, std::vector<Fate> fates)
    {
        using enum Counter;
        const qint64 combined = counters[CombineInputRecords] - counters[CombineOutputRecords];
        const qint64 mapped = counters[MapOutputRecords];
        return {counters[MapInputRecords] + mapped + counters[CombineInputRecords]
                    + counters[ReduceInputRecords] + counters[ReduceOutputRecords],
                counters[SpilledRecords],
                mapped > 0 ? mapped - combined : counters[ReduceInputRecords],
                counters[MapOutputMaterializedBytes] + counters[ReduceShuffleBytes],
                counters[BytesWritten],
                std::move(fates)};
    }

    void serialize(auto& archive)
    {
        archive(records, spilledRecords, shuffledRecords, shuffledBytes, outputBytes, fates, split,
                partitionBytes);
    }
};

/// All that the model of a cluster needs to know of one job. Every run has it, traced or not.
struct JobLoad {
    Settings settings{};
    std::vector<InputFile> files{};
    std::vector<TaskLoad> maps{};
    std::vector<TaskLoad> reducers{};

    [[nodiscard]] const std::vector<TaskLoad>& tasks(TaskKind kind) const
    {
        return kind == TaskKind::Map ? maps : reducers;
    }

    void serialize(auto& archive) { archive(settings, files, maps, reducers); }
};

} // namespace engine
