#include "engine/system/text.h"
#include "tests/bench/bench.h"
#include "tests/bench/workshop.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"
#include "tests/support/python.h"

#include <QProcess>
#include <QTemporaryFile>

namespace {

using engine::fill;

/// The order of equal keys from different maps is not fixed, so lines are summed in any order.
QByteArray fingerprint(const QString& folder)
{
    QByteArray print;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"part-*"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        size_t sum = 0;
        while (!file.atEnd())
            sum += qHash(file.readLine(), 1);
        print += fill("%1 %2 %3\n", entry.fileName(), entry.size(), sum).toUtf8();
    }
    return print;
}

double median(const Timings& samples)
{
    return percentile(samples, 0.5);
}

} // namespace

void benchAgainstHadoop(const QString& classPath, int rounds)
{
    printHeader({"128 MB, 2 maps, 2 reducers", "Hadoop, s", "JavaScript, s", "Faster by", "Java, s",
                 "Faster by", "Hadoop, MB", "JavaScript, MB", "Java, MB", "Outputs"});
    const QString settings
        = "mapreduce.job.reduces=2 mapreduce.input.fileinputformat.split.maxsize=67108864";
    const Workshop shop;
    for (const auto& [title, job, recipe] :
         {std::tuple("Word count with combiner", "word-count-combined", "words 128m"),
          std::tuple("Employee beans, custom partitioner", "departments", "employees 128m"),
          std::tuple("Phone traffic, grouping comparator", "phone-prefix", "phones 128m"),
          std::tuple("Secondary sort on a bean key", "orders", "orders 128m skew 0")}) {
        const QString input = shop.input(recipe);
        std::array<Timings, 3> seconds;
        std::array<Timings, 3> megabytes;
        QSet<QByteArray> outputs;
        const auto note = [&](size_t engine, const Cost& cost, const QString& output) {
            seconds.at(engine).push_back(cost.seconds);
            megabytes.at(engine).push_back(cost.megabytes);
            outputs.insert(fingerprint(shop.path(output)));
        };
        for (int round = 0; round < rounds; ++round) {
            QDir(shop.path("theirs")).removeRecursively();
            note(0,
                 measure(hadoopJdkTool("java"),
                         QStringList{"-cp", classPath, "Timed"}
                             + defines(settings + " hadoop.tmp.dir=" + shop.path("tmp"))
                             + QStringList{job, input, shop.path("theirs")}),
                 "theirs");
            note(1, shop.run(testJob(job), input, settings), "ours");
            note(2,
                 shop.run(readFile(testsFolder() + "/parity/java/Twins.java"), input,
                          settings + " parity.job=" + job, "Twins.java"),
                 "ours");
        }
        QStringList cells{title, decimal(median(seconds[0]), 1)};
        for (const Timings& ours : std::span(seconds).subspan(1))
            cells << decimal(median(ours), 1)
                  << decimal(median(seconds[0]) / median(ours), 1) + u'×';
        for (const Timings& peaks : megabytes)
            cells << decimal(median(peaks), 0);
        printRow(cells << (outputs.size() == 1 ? "agree" : "DIFFER"));
    }
}

void benchStreaming(const QString& classPath, int rounds)
{
    printHeader({"Python, 128 MB, 2 maps, 2 reducers", "Hadoop, s", "ShuffleScope, s", "Faster by",
                 "Hadoop, MB", "ShuffleScope, MB", "Outputs"});
    const Workshop shop;
    const QString input = shop.input("words 128m");
    const QString mapper = writeFile(shop.path("mapper.py"), wordsScript().toUtf8());
    const QString reducer = writeFile(shop.path("reducer.py"), sumScript().toUtf8());
    qunsetenv("PYTHONUNBUFFERED"); // Hadoop would pass it on, and its scripts would crawl.
    QDir().mkdir(shop.path("run"));
    QDir::setCurrent(shop.path("run")); // Local mode links the shipped files there.
    for (const bool combines : {false, true}) {
        const auto command = [&](const QString& output) {
            QDir(shop.path(output)).removeRecursively();
            return QStringList{"streaming"}
            + defines("mapreduce.job.reduces=2 mapreduce.job.maps=2")
                + QStringList{"-files",   mapper + u',' + reducer, "-mapper", "python3 mapper.py",
                              "-reducer", "python3 reducer.py",    "-input",  input,
                              "-output",  shop.path(output)}
            + (combines ? QStringList{"-combiner", "python3 reducer.py"} : QStringList());
        };
        std::array<Timings, 2> seconds;
        std::array<Timings, 2> megabytes;
        for (int round = 0; round < rounds; ++round) {
            const QStringList hadoop{"-cp", classPath, "Timed", "-Dfs.local.block.size=67108864",
                                     "-Dhadoop.tmp.dir=" + shop.path("tmp")};
            for (size_t side = 0;
                 const Cost cost : {measure(hadoopJdkTool("java"), hadoop + command("theirs")),
                                    measure(programPath(), command("ours"))}) {
                seconds.at(side).push_back(cost.seconds);
                megabytes.at(side++).push_back(cost.megabytes);
            }
        }
        printRow({combines ? "Word count with combiner" : "Word count",
                  decimal(median(seconds[0]), 1), decimal(median(seconds[1]), 1),
                  decimal(median(seconds[0]) / median(seconds[1]), 1) + u'×',
                  decimal(median(megabytes[0]), 0), decimal(median(megabytes[1]), 0),
                  fingerprint(shop.path("ours")) == fingerprint(shop.path("theirs")) ? "agree"
                                                                                     : "DIFFER"});
    }
    QDir::setCurrent(QDir::tempPath());
}

void benchScaling()
{
    printHeader({"Growth, with 64 MB splits and 2 reducers", "Seconds", "Peak MB"});
    const QString settings = "mapreduce.job.reduces=2 dfs.blocksize=64m";
    const Workshop shop;
    for (const char* size : {"128m", "1300m"}) {
        printCost(
            fill("Word count with combiner, %1", size),
            shop.run(testJob("word-count-combined"), shop.input(fill("words %1", size)), settings));
        printCost(
            fill("Employee beans, %1", size),
            shop.run(testJob("departments"), shop.input(fill("employees %1", size)), settings));
    }
    printCost("One key with 10,000,000 values",
              shop.run(testJob("word-count"),
                       writeFile(shop.path("one"), QByteArray("a a a a a\n").repeated(2'000'000)),
                       settings));
}

void benchCommands()
{
    printHeader({"On the command line", "Seconds", "Peak MB"});
    const Workshop shop;
    const QString count = testJob("word-count");
    printCost("`run`, 14 rows",
              shop.run(testJob("departments"),
                       writeFile(shop.path("emp"), conformanceInput("emp/emp.csv")), {}));
    const QString javaCount = readFile(":/course/word-count/job.java");
    printCost("`run`, Java, 40 lines",
              shop.run(javaCount,
                       writeFile(shop.path("words"), conformanceInput("words/words.txt")), {},
                       "job.java"));
    for (int file = 0; file < 1000; ++file)
        writeFile(shop.path(fill("small/%1.txt", file)), conformanceInput("words/words.txt"));
    printCost("`run`, 1,000 small files", shop.run(count, shop.path("small"), {}));
    printCost("`run`, the same in Java", shop.run(javaCount, shop.path("small"), {}, "job.java"));
    printCost(
        "`run`, the same with `CombineTextInputFormat`",
        shop.run(count + "job.setInputFormat(CombineTextInputFormat);", shop.path("small"), {}));

    const QString input = shop.input("phones 32m seed 5");
    const QString pairs
        = "job.setMapper((key, value, context) => context.write(String(key), value), Text, Text);";
    printCost("`run`, 32 MB, 200 reducers", shop.run(pairs, input, "mapreduce.job.reduces=200"));
    for (const char* format : {"TextInputFormat", "KeyValueTextInputFormat", "NLineInputFormat"}) {
        printCost(fill("`run`, 32 MB, `%1`", format),
                  shop.run(pairs + fill("job.setInputFormat(%1);", format), input,
                           "mapreduce.input.lineinputformat.linespermap=100000"));
    }
    printCost("`run`, 32 MB, a record writer",
              shop.run(pairs
                           + "job.setOutputFormat(task => { const file = task.create('all'); "
                             "return { write: (k, v) => file.write(v + '\\n') }; });",
                       input, {}));
    printCost("`run`, 32 MB, `SequenceFileOutputFormat`",
              shop.run(pairs + "job.setOutputFormat(SequenceFileOutputFormat);", input, {}));
    QDir().rename(shop.path("ours"), shop.path("sequence"));
    printCost("`run`, that file through `SequenceFileInputFormat`",
              shop.run(testJob("sequence-input"), shop.path("sequence"), {}));

    QStringList solutions;
    for (int file = 0; file < 100; ++file)
        solutions << writeFile(shop.path(fill("class/%1.js", file)),
                               readFile(":/course/word-count/solution.js")
                                   + QByteArray(file, '\n'));
    printCost("`check`, 100 files",
              measure(programPath(), QStringList{"check", "word-count"} + solutions));
    printCost("`render --storyboard`, in Chinese",
              measure(programPath(),
                      {"render", "word-count", shop.path("story.pdf"), "--storyboard", "--lang",
                       "zh_CN"}));
    for (const char* suffix : {"png", "svg", "pdf"})
        printCost(fill("`render` to %1: start, run, draw and save", suffix),
                  measure(programPath(), {"render", "word-count", shop.path("picture.") + suffix}));
}
