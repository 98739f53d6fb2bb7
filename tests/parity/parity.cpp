// Compares the engine with real Hadoop on seeded random cases. `./dev parity` runs it.

#include "engine/system/text.h"
#include "tests/parity/random_case.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

#include "engine/stages/compression/streams.h"
#include <QCommandLineParser>
#include <QProcess>
#include <QTextStream>

namespace {

using engine::fill;

/// Each line that Parity.java writes must be among these, or name a counter that we do not keep.
QStringList factsOf(const engine::JobSummary& job)
{
    QStringList facts;
    for (const engine::MapSummary& map : job.maps) {
        QString ranges;
        for (const engine::FileRange& range : map.split.ranges)
            ranges += fill("%1:%2+%3 ", job.files[range.file].name, range.storedStart,
                           range.storedLength);
        QStringList spills;
        for (const qint64 count : map.spills)
            spills << QString::number(count);
        facts << fill("map %1spills [%2]", ranges, spills.join(", "));
    }
    return facts;
}

/// A sequence file's sync marker is random; the rest of it is not. Without its native library,
/// Hadoop has a bzip2 of its own, whose bytes differ from libbz2's.
QByteArray comparable(const QString& name, QByteArray file)
{
    if (name.endsWith(".bz2"))
        return engine::decompressed(engine::Codec::Bzip2, engine::bytesOf(file)).value();
    if (!file.startsWith("SEQ\x06"))
        return file;
    const qsizetype metadata = file.indexOf(QByteArray(4, '\0'));
    const bool isPlain
        = file[metadata + 4] == '\0' && file[metadata + 5] == '\0'; // Its two flags are 0 too.
    return file.replace(file.mid(metadata + (isPlain ? 6 : 4), 16), "sync");
}

QString firstDifference(const LocalRun& ours, const QDir& folder)
{
    const QStringList theirs = QString(readFile(folder.filePath("hadoop.txt"))).split(u'\n');
    if (ours.outcome.failure || theirs.front() == "FAILED")
        return fill("Hadoop: %1; we: %2", theirs.front(), ours.error());
    const engine::JobSummary& job = ours.outcome.jobs.back();
    if (const QStringList own = theirs.filter("Script.");
        !own.isEmpty() && own.size() != job.counters.size() - engine::builtInCounters)
        return "Hadoop has other counters: " + own.join(u' ');
    if (const QStringList maps = theirs.filter("spills ["); maps != factsOf(job))
        return fill("Hadoop:\n%1\nwe:\n%2", maps.join(u'\n'), factsOf(job).join(u'\n'));
    for (int slot = 0; slot < job.counters.size(); ++slot) {
        const QString prefix = job.counters.name(slot).id + u'=';
        const auto line = std::ranges::find_if(
            theirs, [&](const QString& each) { return each.startsWith(prefix); });
        const qint64 value = line == theirs.end() ? 0 : line->mid(prefix.size()).toLongLong();
        const bool isOfBzip2 = prefix == "BYTES_WRITTEN=" && ours.files.lastKey().endsWith(".bz2");
        if (value != job.counters.at(slot) && !isOfBzip2)
            return fill("Hadoop: %1%2; we: %3", prefix, value, job.counters.at(slot));
    }
    const Files files = readFolder(folder.filePath("hadoop"));
    if (files.keys() != ours.files.keys())
        return "the output files have different names";
    for (const QString& name : files.keys()) {
        if (comparable(name, files[name]) != comparable(name, ours.files[name])) {
            writeFile(folder.filePath("ours-" + name), ours.files[name]);
            return name + " differs";
        }
    }
    return {};
}

QString differenceInEitherLanguage(const RandomCase& drawn, const QDir& folder)
{
    engine::Job job{.program = inJavaScript(drawn.code),
                    .inputs = {{.path = folder.filePath("input")}},
                    .overrides = drawn.settings};
    if (QString difference
        = drawn.code.isEmpty() ? QString() : firstDifference(runLocally(job), folder);
        !difference.isEmpty())
        return difference;
    job.program = inJava(readFile(testsFolder() + "/parity/java/Twins.java"));
    const QString difference = firstDifference(runLocally(job), folder);
    return difference.isEmpty() ? difference : "in Java, " + difference;
}

/// A traced script gets its input line by line, and any other in batches, so both are tried.
QString differenceInStreaming(const RandomCase& drawn, const QDir& folder)
{
    const auto call = engine::streamingLanguage().loadCommand(
        drawn.arguments + QStringList{"-input", folder.filePath("input"), "-output", "unused"});
    if (!call)
        return call.error().describe();
    for (const bool traced : {false, true}) {
        const LocalRun ours = runLocally(call->job, traced);
        const bool bothFail
            = ours.outcome.failure && readFile(folder.filePath("hadoop.txt")).startsWith("FAILED");
        if (const QString difference = bothFail ? QString() : firstDifference(ours, folder);
            !difference.isEmpty())
            return (traced ? "traced, " : "") + difference;
    }
    return {};
}

void writeCase(const RandomCase& drawn, const QDir& folder)
{
    QByteArray settings;
    for (const auto& [name, value] : drawn.settings)
        settings += fill("%1=%2\n", name, value).toUtf8();
    writeFile(folder.filePath("settings"), settings);
    if (!drawn.arguments.isEmpty())
        writeFile(folder.filePath("arguments"), drawn.arguments.join(u'\n').toUtf8());
    // Sequence files that Hadoop is not asked to write are written by us, for both to read.
    const bool ourSequence
        = drawn.job == "sequence-input" && !drawn.settings.contains("parity.compression");
    for (const auto& [name, file] : drawn.files.asKeyValueRange()) {
        writeFile(folder.filePath("input/" + name),
                  ourSequence ? runText(testJob("sequence-output"), file).files["part-r-00000"]
                              : file);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"classpath", "Hadoop's jars and the compiled twins.", "PATH"},
                       {"cases", "How many cases to run.", "N", "500"},
                       {"streaming", "How many cases of Streaming to run besides.", "N", "300"},
                       {"seed", "The seed of the first case.", "N", "0"}});
    parser.process(application);

    QTemporaryDir work;
    QProcess hadoop;
    hadoop.setWorkingDirectory(work.path()); // Local mode links the shipped files there.
    hadoop.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    hadoop.start(hadoopJdkTool("java"),
                 {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp",
                  parser.value("classpath"), "Parity", work.filePath("hadoop")});
    QTextStream out(stdout);
    const quint32 first = parser.value("seed").toUInt();
    const quint32 plain = parser.value("cases").toUInt();
    const quint32 count = plain + parser.value("streaming").toUInt();
    quint32 failed = 0;
    quint32 failedOnBoth = 0;
    for (quint32 index = 0; index < count; ++index) {
        const bool streams = index >= plain;
        const quint32 seed = first + (streams ? index - plain : index);
        const RandomCase drawn = streams ? randomStreamingCase(seed) : randomCase(seed);
        QDir folder(work.filePath((streams ? "streaming-" : "") + QString::number(seed)));
        writeCase(drawn, folder);
        hadoop.write(folder.path().toUtf8() + '\n');
        if (!hadoop.waitForReadyRead(120'000) || !hadoop.readAll().contains("done")) {
            out << "Hadoop did not finish case " << seed << Qt::endl;
            return 1;
        }
        if (const QString difference
            = (streams ? differenceInStreaming : differenceInEitherLanguage)(drawn, folder);
            difference.isEmpty()) {
            failedOnBoth += readFile(folder.filePath("hadoop.txt")).startsWith("FAILED") ? 1 : 0;
            folder.removeRecursively();
        } else {
            out << folder.path() << " (" << drawn.job << "): " << difference << Qt::endl;
            work.setAutoRemove(false);
            ++failed;
        }
    }
    hadoop.closeWriteChannel();
    hadoop.waitForFinished();
    out << "parity: " << count - failed << " passed, " << failed << " failed. In " << failedOnBoth
        << " that passed, the job fails on both." << Qt::endl;
    return failed == 0 ? 0 : 1;
}
