#pragma once

#include "engine/model/cluster_settings.h"
#include "engine/model/codec.h"
#include "engine/model/limits.h"

#include <QByteArray>
#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace engine {

/// Settings as text, by Hadoop's names.
using Properties = std::map<QString, QString>;

namespace setting {
constexpr auto reducers = "mapreduce.job.reduces";
constexpr auto maps = "mapreduce.job.maps";
constexpr auto maxSplit = "mapreduce.input.fileinputformat.split.maxsize";
constexpr auto bufferMegabytes = "mapreduce.task.io.sort.mb";
constexpr auto bufferBytes = "shufflescope.sort.bytes";
constexpr auto spillPercent = "mapreduce.map.sort.spill.percent";
constexpr auto sortFactor = "mapreduce.task.io.sort.factor";
constexpr auto encoding = "shufflescope.input.encoding";
constexpr auto header = "shufflescope.input.header";
constexpr auto timeout = "mapreduce.task.timeout";
constexpr auto tracedKey = "shufflescope.trace.key";
constexpr auto combiner = "shufflescope.combiner";
constexpr auto reduceSideCombiner = "shufflescope.reduce.combine";
constexpr auto blockSize = "dfs.blocksize";
constexpr auto minSplit = "mapreduce.input.fileinputformat.split.minsize";
constexpr auto compressMaps = "mapreduce.map.output.compress";
constexpr auto mapCodec = "mapreduce.map.output.compress.codec";
constexpr auto compressOutput = "mapreduce.output.fileoutputformat.compress";
constexpr auto freshObjects = "shufflescope.objects.fresh";
constexpr auto tasksApart = "shufflescope.tasks.apart";
} // namespace setting

/// From "300", "4k" or "8 MB".
[[nodiscard]] std::optional<qint64> parseSize(const QString& text);

/// Merges two sets of settings, where `top` overrides `base`. Older names of settings are replaced
/// by their current names.
[[nodiscard]] Properties overlay(Properties base, const Properties& top);

/// Whether two names set the same thing, as an older and a current name do.
[[nodiscard]] bool isSameSetting(const QString& a, const QString& b);

/// Without our own settings, and with plain numbers where Hadoop takes no units.
[[nodiscard]] Properties inHadoopsTerms(const Properties& ours);

/// The settings that the engine acts on. docs/settings.md describes each.
struct Settings {
    qint64 blockSize = 128 * megabyte;
    qint64 minSplit = 1;
    qint64 maxSplit = 0; ///< 0 if there is no maximum.
    int wantedMaps = 1;  ///< Only the old API takes notice of it.
    int reducers = 1;
    int linesPerMap = 1;
    QByteArray keyValueSeparator = "\t";
    QString encoding;
    /// Whether the input's tables have a header. Unless it is set, each file shows.
    std::optional<bool> hasHeader;
    bool recursive = false;
    qint64 readSize = 4096; ///< How many bytes a reader of lines asks for at once.

    int bufferBytes = 100 * megabyte; ///< A multiple of 16.
    float spillPercent = 0.8F;
    int sortFactor = 10;
    int minSpillsToCombine = 3;
    bool useCombiner = true;
    Codec mapCodec = Codec::None;

    qint64 reduceMemory = 820 * megabyte;
    float copyMemoryPercent = 0.7F;
    float singleCopyPercent = 0.25F;
    float memoryMergePercent = 0.66F;
    float keepInMemoryPercent = 0.0F;
    bool combineOnReduceSide = false;

    QByteArray outputSeparator = "\t";
    QString outputBaseName = "part";
    Codec outputCodec = Codec::None;
    /// A compressed sequence file has blocks of this many bytes. With 0, each value is compressed
    /// alone.
    qint64 sequenceBlockBytes = 0;
    bool marksSuccess = true;
    int mostCounters = 120;

    std::optional<QString> tracedKey; ///< A sampled trace keeps the records with this key too.
    int timeoutMs = 5000;             ///< 0 if there is none.
    int maxMapAttempts = 4;
    int maxReduceAttempts = 4;
    bool speculateMaps = true;
    bool speculateReduces = true;
    /// Task names such as `m0` and `r2`, once for each failure.
    std::vector<QString> failingAttempts;
    std::vector<QString> slowAttempts;

    ClusterSettings cluster;

    /// The settings whose values have a unit, as `4m` has, where Hadoop reads only a plain number.
    Properties withUnits;

    /// Fails, naming the setting, if a value is out of range or the engine could not honour it.
    /// `ofLanguages` lists further `shufflescope.*` names to accept, which a language acts on.
    [[nodiscard]] static Settings parse(const Properties& properties,
                                        const QStringList& ofLanguages = {});

    [[nodiscard]] qint64 splitSize() const;
    [[nodiscard]] int softLimit() const;     ///< The bytes at which a spill starts.
    [[nodiscard]] qint64 copyMemory() const; ///< What a reducer may fill with map outputs.
    [[nodiscard]] qint64 largestCopyInMemory() const;
    [[nodiscard]] qint64 memoryMergeThreshold() const;
    [[nodiscard]] qint64 keptInMemory() const; ///< What may stay in memory while `reduce` runs.

    void serialize(auto& archive)
    {
        archive(reducers, wantedMaps, blockSize, minSplit, maxSplit, linesPerMap, recursive,
                keyValueSeparator, encoding, hasHeader, bufferBytes, spillPercent, sortFactor,
                minSpillsToCombine, useCombiner, reduceMemory, copyMemoryPercent, singleCopyPercent,
                memoryMergePercent, keepInMemoryPercent, combineOnReduceSide, outputSeparator,
                outputBaseName, tracedKey, timeoutMs, maxMapAttempts, maxReduceAttempts,
                speculateMaps, speculateReduces, failingAttempts, slowAttempts, readSize, mapCodec,
                outputCodec, sequenceBlockBytes, marksSuccess, mostCounters, cluster);
    }
};

} // namespace engine
