#pragma once

#include <QtGlobal>

namespace engine {

constexpr qint64 kilobyte = 1024;
constexpr qint64 megabyte = 1024 * kilobyte;

/// Each limit is listed in docs/settings.md.
namespace limits {
constexpr int reducers = 10'000;
constexpr int splits = 100'000;
/// Limits both the number of maps times reducers, and one map's spills times reducers.
constexpr qint64 segments = 2'000'000;
constexpr int nodes = 100;
constexpr qint64 modelledBlocks = 200'000;
constexpr int spills = 50'000;
constexpr qint64 lineBytes = 64 * megabyte;
constexpr qint64 jobBytes = megabyte;
constexpr qint64 cacheFileBytes = 256 * megabyte;
constexpr qint64 unpackedBytes = 4096 * megabyte; ///< Of one compressed file.
constexpr qint64 codeMemory = 1024 * megabyte;
constexpr int javaFiles = 5000;    ///< In a folder that is opened.
constexpr int shippedFiles = 5000; ///< Of a Streaming job.
constexpr int chainedJobs = 100;
constexpr int userCounters = 1000; ///< Unless a setting raises it, Hadoop's own limit is lower.
constexpr int filesPerTask = 500;
constexpr int logLines = 1000; ///< For each task.
constexpr int logLineLength = 2000;
constexpr qint64 wholeTraceBytes = megabyte; ///< Of a larger input, the trace has a sample.
constexpr int stepsOfCall = 5000;            ///< That can be stepped through.
constexpr qint64 debuggerHits = 200'000;     ///< For each task of a run that records its lines.
} // namespace limits

} // namespace engine
