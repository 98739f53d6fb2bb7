#include "engine/model/settings.h"

#include "engine/model/failure.h"
#include "engine/model/property_reader.h"
#include "engine/model/setting_names.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtMath>

namespace engine {
namespace {

constexpr qint64 anySize = std::numeric_limits<qint64>::max();
constexpr qint64 anyCount = std::numeric_limits<int>::max();

void readInputSettings(PropertyReader& read, Settings& settings)
{
    read.whole("fs.local.block.size", settings.blockSize, 1, anySize);
    read.whole(setting::blockSize, settings.blockSize, 1, anySize);
    read.whole(setting::minSplit, settings.minSplit, 0, anySize);
    read.whole(setting::maxSplit, settings.maxSplit, 1, anySize);
    read.whole(setting::maps, settings.wantedMaps, 0, anyCount);
    read.whole("mapreduce.input.lineinputformat.linespermap", settings.linesPerMap, 1, anyCount);
    read.flag("mapreduce.input.fileinputformat.input.dir.recursive", settings.recursive);

    read.whole("io.file.buffer.size", settings.readSize, 1, anyCount);

    const QString separator = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
    settings.keyValueSeparator = read.text(separator).value_or("\t").left(1).toUtf8();
    if (settings.keyValueSeparator.size() != 1)
        read.reject(separator, Tr::tr("Hadoop splits the line at one ASCII character."));

    if (read.text(setting::header))
        read.flag(setting::header, settings.hasHeader.emplace());

    settings.encoding = read.text(setting::encoding).value_or("").trimmed();
    if (!settings.encoding.isEmpty() && !QStringDecoder(qPrintable(settings.encoding)).isValid())
        read.reject(setting::encoding, Tr::tr("It must name an encoding, such as GBK."));
}

void readMapSettings(PropertyReader& read, Settings& settings)
{
    qint64 megabytes = settings.bufferBytes / megabyte;
    read.whole(setting::bufferMegabytes, megabytes, 1, 2047);
    settings.bufferBytes = static_cast<int>(megabytes * megabyte);
    read.whole(setting::bufferBytes, settings.bufferBytes, 64, 2047 * megabyte);
    settings.bufferBytes -= settings.bufferBytes % 16;
    read.fraction(setting::spillPercent, settings.spillPercent, false);
    read.whole(setting::sortFactor, settings.sortFactor, 2, 100'000);
    read.whole("mapreduce.map.combine.minspills", settings.minSpillsToCombine, 0, anyCount);
    read.flag(setting::combiner, settings.useCombiner);
    read.codec(setting::compressMaps, settings.mapCodec);
}

/// A reducer's memory is its heap, which is by default four fifths of its container.
void readReduceMemory(PropertyReader& read, Settings& settings)
{
    static const QRegularExpression heapOption(R"(-Xmx(\w+))");
    constexpr qint64 most = qint64{1} << 50;
    if (const QString name = "mapreduce.reduce.memory.mb"; read.text(name).value_or("-1") != "-1") {
        qint64 megabytes = 0;
        float ratio = 0.8F;
        read.whole(name, megabytes, 1, most / megabyte);
        read.fraction("mapreduce.job.heap.memory-mb.ratio", ratio, false);
        settings.reduceMemory = qCeil(static_cast<float>(megabytes) * ratio) * megabyte;
    }
    const QString options = read.text("mapreduce.reduce.java.opts")
                                .value_or(read.text("mapred.child.java.opts").value_or(""));
    settings.reduceMemory
        = parseSize(heapOption.match(options).captured(1)).value_or(settings.reduceMemory);
    read.whole("mapreduce.reduce.memory.totalbytes", settings.reduceMemory, 16, most);
}

void readReduceSettings(PropertyReader& read, Settings& settings)
{
    const QString single = "mapreduce.reduce.shuffle.memory.limit.percent";
    read.whole(setting::reducers, settings.reducers, 0, limits::reducers);
    readReduceMemory(read, settings);
    read.fraction("mapreduce.reduce.shuffle.input.buffer.percent", settings.copyMemoryPercent,
                  false);
    read.fraction(single, settings.singleCopyPercent, true);
    read.fraction("mapreduce.reduce.shuffle.merge.percent", settings.memoryMergePercent, false);
    read.fraction("mapreduce.reduce.input.buffer.percent", settings.keepInMemoryPercent, true);
    read.flag(setting::reduceSideCombiner, settings.combineOnReduceSide);
    if (settings.largestCopyInMemory() >= settings.memoryMergeThreshold()) {
        refuse("Invalid configuration: maxSingleShuffleLimit should be less than mergeThreshold",
               fill(Tr::tr("%1 must be less than %2."), single,
                    "mapreduce.reduce.shuffle.merge.percent"));
    }
}

void readOutputSettings(PropertyReader& read, Settings& settings)
{
    settings.outputSeparator
        = read.text("mapreduce.output.textoutputformat.separator").value_or("\t").toUtf8();
    settings.outputBaseName = read.text("mapreduce.output.basename").value_or("part");
    read.flag("mapreduce.fileoutputcommitter.marksuccessfuljobs", settings.marksSuccess);
    read.whole("mapreduce.job.counters.max", settings.mostCounters, 0, anyCount);
    read.codec(setting::compressOutput, settings.outputCodec);

    const QString typeName = setting::compressOutput + QString(".type");
    const QString type = read.text(typeName).value_or("RECORD");
    if (type != "RECORD" && type != "BLOCK")
        read.reject(typeName,
                    fill(Tr::tr("%1 must be one of: %2."), typeName, QString("RECORD, BLOCK")));
    if (type == "BLOCK") {
        settings.sequenceBlockBytes = 1'000'000;
        read.whole("io.seqfile.compress.blocksize", settings.sequenceBlockBytes, 1, anyCount);
    }
}

void readAttemptSettings(PropertyReader& read, Settings& settings)
{
    settings.tracedKey = read.text(setting::tracedKey);
    read.whole(setting::timeout, settings.timeoutMs, 0, anyCount);
    read.whole("mapreduce.map.maxattempts", settings.maxMapAttempts, 1, 100);
    read.whole("mapreduce.reduce.maxattempts", settings.maxReduceAttempts, 1, 100);
    read.flag("mapreduce.map.speculative", settings.speculateMaps);
    read.flag("mapreduce.reduce.speculative", settings.speculateReduces);
    bool ofLanguage = false; // The languages act on these two themselves.
    read.flag(setting::tasksApart, ofLanguage);
    read.flag(setting::freshObjects, ofLanguage);
    read.tasks("shufflescope.attempt.fail", settings.failingAttempts);
    read.tasks("shufflescope.attempt.slow", settings.slowAttempts);
}

/// Hadoop would give other bytes or counters under these, so ignoring them would be a wrong result.
void rejectUnsupported(PropertyReader& read)
{
    for (const Properties* settings : {&unsupportedSettings(), &settingsOfHadoopsClasses()}) {
        for (const auto& [name, harmless] : *settings) {
            if (read.text(name).value_or(harmless) != harmless)
                refuse(fill(Tr::tr("ShuffleScope does not support the setting %1"), name));
        }
    }
}

/// Java multiplies in single precision and truncates.
qint64 share(qint64 amount, float fraction)
{
    return static_cast<qint64>(static_cast<float>(amount) * fraction);
}

} // namespace

std::optional<qint64> parseSize(const QString& text)
{
    static const QRegularExpression form(R"(^\s*(\d+) ?([kmg]?)b?\s*$)");
    const auto match = form.match(text.toLower());
    bool ok = false;
    const qint64 number = match.captured(1).toLongLong(&ok);
    const qint64 unit = match.capturedLength(2) == 0
        ? 1
        : kilobyte << (10 * QString("kmg").indexOf(match.captured(2)));
    return ok && number <= anySize / unit ? std::optional(number * unit) : std::nullopt;
}

Properties overlay(Properties base, const Properties& top)
{

    // The buffer has two names, and the upper layer's must win.
    if (top.contains(setting::bufferMegabytes) || top.contains("io.sort.mb"))
        base.erase(setting::bufferBytes);
    for (const auto& [name, value] : top)
        base[currentNameOf(name)] = value;
    return base;
}

bool isSameSetting(const QString& a, const QString& b)
{
    return overlay(overlay({}, {{a, {}}}), {{b, {}}}).size() == 1
        || overlay(overlay({}, {{b, {}}}), {{a, {}}}).size() == 1;
}

Properties inHadoopsTerms(const Properties& ours)
{
    Properties settings;
    for (const auto& [name, value] : overlay({}, ours)) {
        if (name.startsWith("shufflescope.") || name == setting::blockSize)
            continue;
        const auto alone
            = catchFailure([one = Properties{{name, value}}] { return Settings::parse(one); });
        settings[name]
            = alone && alone->withUnits.contains(name) ? alone->withUnits.at(name) : value;
    }
    return settings;
}

Settings Settings::parse(const Properties& properties, const QStringList& ofLanguages)
{
    Settings settings;
    PropertyReader read(properties);
    readInputSettings(read, settings);
    readMapSettings(read, settings);
    readReduceSettings(read, settings);
    readOutputSettings(read, settings);
    readAttemptSettings(read, settings);
    settings.cluster = readClusterSettings(read);
    rejectUnsupported(read);
    for (const QString& name : ofLanguages)
        read.text(name);
    read.rejectUnknownNames();
    settings.withUnits = read.withUnits;
    return settings;
}

qint64 Settings::splitSize() const
{
    return std::max(
        {qint64{1}, minSplit, maxSplit > 0 ? std::min(maxSplit, blockSize) : blockSize});
}

int Settings::softLimit() const
{
    return static_cast<int>(share(bufferBytes, spillPercent));
}

qint64 Settings::copyMemory() const
{
    return share(reduceMemory, copyMemoryPercent);
}

qint64 Settings::largestCopyInMemory() const
{
    return std::min(share(copyMemory(), singleCopyPercent), anyCount);
}

qint64 Settings::memoryMergeThreshold() const
{
    return share(copyMemory(), memoryMergePercent);
}

qint64 Settings::keptInMemory() const
{
    return share(copyMemory(), keepInMemoryPercent);
}

} // namespace engine
