// Runs a job at each large limit of docs/settings.md, and one just past it, which must be refused.

#include "engine/system/text.h"
#include "tests/bench/workshop.h"

void benchLimits()
{
    using namespace engine;
    printHeader({"At the limit", "Seconds", "Peak MB", "Refused one past it in, s"});
    const Workshop shop;
    const auto cost = [&](const QString& code, const QStringList& arguments, int status) {
        QDir(shop.path("out")).removeRecursively();
        return measure(programPath(),
                       QStringList{"run", writeFile(shop.path("job.js"), code.toUtf8())} + arguments
                           + QStringList{shop.path("out")},
                       status);
    };
    /// `argumentsFor` gets 0 at the limit, and 1 past it.
    const auto reach = [&](const QString& what, const QString& code, int refusal,
                           const std::function<QStringList(int)>& argumentsFor) {
        const Cost at = cost(code, argumentsFor(0), 0);
        printRow({what, decimal(at.seconds, 1), decimal(at.megabytes, 0),
                  decimal(cost(code, argumentsFor(1), refusal).seconds, 2)});
    };
    const QString count = testJob("word-count");
    const auto lines = [&](qint64 number) {
        return QStringList{writeFile(shop.path("lines"), QByteArray("a b\n").repeated(number))};
    };
    const auto tasks = [](qint64 reducers) {
        return defines(fill("dfs.blocksize=4 mapreduce.job.reduces=%1", reducers));
    };

    reach("10,000 reducers", count, 2,
          [&](int past) { return lines(1) + tasks(limits::reducers + past); });
    reach("2,000 maps × 1,000 reducers", count, 2,
          [&](int past) { return lines(limits::segments / 1000 + past) + tasks(1000); });
    reach("2,000 spills × 1,000 reducers", count, 1, [&](int past) {
        const QByteArray tooLargeForTheBuffer = QByteArray(70, 'k') + '\n';
        return QStringList{writeFile(shop.path("lines"),
                                     tooLargeForTheBuffer.repeated(limits::segments / 1000 + past))}
        + defines("shufflescope.sort.bytes=64 mapreduce.job.reduces=1000");
    });
    reach("100,000 input files, each a split", count, 1, [&](int past) {
        for (int file = past == 0 ? 0 : limits::splits; file < limits::splits + past; ++file)
            writeFile(shop.path(fill("files/%1.txt", file)), "a b\n");
        return QStringList{shop.path("files")};
    });
    reach("A line of 64 MB", count, 1, [&](int past) {
        return QStringList{
            writeFile(shop.path("line"), QByteArray(limits::lineBytes + past, 'x') + '\n')};
    });
    reach("A cache file of 256 MB",
          "job.setMapper((o, l, c) => c.write(l, c.readCacheFile('cache').length), Text, "
          "IntWritable);",
          2, [&](int past) {
              const QByteArray cache
                  = (QByteArray(127, 'x') + '\n').repeated(limits::cacheFileBytes / 128)
                  + QByteArray(past, 'x');
              return lines(1) + QStringList{"--cache", writeFile(shop.path("cache"), cache)};
          });
    reach("900 MB of the job's own; 2 GB is refused",
          "job.setMapper((o, l, c) => { const all = []; for (let n = 0; n < "
          "c.getConfiguration().get('mb'); n++) all.push(new Uint8Array(1 << 20).fill(1)); }, "
          "Text, Text);",
          1, [&](int past) { return lines(1) + defines(past == 0 ? "mb=900" : "mb=2048"); });
}
