#include "tests/parity/random_case.h"

#include "engine/system/text.h"
#include "tests/support/jobs.h"

#include <QRandomGenerator>

#include "engine/stages/compression/streams.h"
#include <cmath>

namespace {

using engine::fill;

QString shortWord(Dice& dice)
{
    return dice.pick({"a", "the", "map", "mapper", "mappers-all", "mappers-any", "é", "数据",
                      "分区", "😀", "Ａ", "z"})
        + (dice.oneIn(3) ? QString::number(dice.between(0, 30)) : QString());
}

QString shortWords(Dice& dice)
{
    QStringList words;
    for (int count = dice.between(0, 7); count > 0; --count)
        words << shortWord(dice);
    return words.join(u' ');
}

QString number(Dice& dice)
{
    const double sign = dice.oneIn(4) ? -1 : 1;
    const std::array kinds{static_cast<double>(dice.between(0, 5)),
                           dice.between(0, 99999) / 100.0,
                           std::ldexp(1.0, dice.between(-149, 126)),
                           dice.between(1, 99) * std::pow(10.0, dice.between(-30, 30)),
                           dice.fraction() * std::pow(10.0, dice.between(-44, 37)),
                           dice.fraction() * std::pow(10.0, dice.between(-4, 20))};
    const double magnitude = kinds.at(dice.between(0, kinds.size() - 1));
    return (sign < 0 ? "-" : "") + QString::number(magnitude, 'g', 17);
}

QString employee(Dice& dice)
{
    return fill("%1,%2,CLERK,7902,1980/12/17,%3,0,%4", dice.between(1000, 9999), shortWord(dice),
                dice.between(800, 5000), 10 * dice.between(1, 4));
}

QString order(Dice& dice)
{
    return fill("%1\titem\t%2.%3", dice.between(1, 12), dice.between(1, 30), dice.between(0, 3));
}

QString pay(Dice& dice)
{
    return fill("%1\t%2", shortWord(dice), dice.between(1, 9000));
}

QString keyAndValue(Dice& dice)
{
    return dice.oneIn(8) ? shortWords(dice) : shortWord(dice) + u'\t' + anyWords(dice);
}

struct Kind {
    const char* job;
    LineMaker line;
    bool runsMapOnly = true;
};

constexpr std::array<Kind, 29> kinds{{
    {"word-count", anyWords},
    {"word-count-combined", anyWords},
    {"word-count-combined", shortWords},
    {"positions", anyWords},
    {"positions", shortWords},
    {"identity", anyWords},
    {"n-line", anyWords},
    {"combine-text", anyWords},
    {"never-equal", shortWords},
    {"always-greater", shortWords},
    {"in-mapper", anyWords},
    {"key-value", keyAndValue},
    {"sequence-input", anyWords},
    {"sequence-input", shortWords},
    {"sequence-output", anyWords},
    {"doubles", number},
    {"float-keys", number},
    {"long-keys", number},
    {"int-keys", number},
    {"boolean-keys", number},
    {"null-keys", number},
    {"average-combined", employee},
    {"departments", employee},
    {"orders", order, false},
    {"surnames", pay},
    {"chain-mapper", anyWords},
    {"chain-reducer", shortWords},
    {"old-word-count", anyWords},
    {"old-positions", anyWords},
}};

QByteArray randomFile(Dice& dice, LineMaker line, int mostLines)
{
    const QString lineEnd = dice.pick({"\n", "\n", "\r\n", "\r"});
    QStringList lines;
    for (int count = dice.oneIn(20) ? 0 : dice.between(1, mostLines); count > 0; --count)
        lines << line(dice);
    if (lines.isEmpty())
        return {};
    return ((dice.oneIn(8) ? "\uFEFF" : "") + lines.join(lineEnd) + (dice.oneIn(4) ? "" : lineEnd))
        .toUtf8();
}

engine::Codec anyCodec(Dice& dice, bool mayBeBzip2 = true)
{
    return static_cast<engine::Codec>(dice.between(1, mayBeBzip2 ? 3 : 2));
}

/// Several streams, cut at any byte, stand in for the blocks of a large bzip2 file.
QByteArray inStreams(Dice& dice, engine::Codec codec, QByteArray text)
{
    QByteArray file;
    for (int streams = codec == engine::Codec::Deflate ? 1 : dice.between(1, 6); streams > 0;
         --streams) {
        const QByteArray piece = text.left(text.size() / streams);
        if (!piece.isEmpty() || (streams == 1 && file.isEmpty()))
            file += engine::compressed(codec, engine::bytesOf(piece));
        text.remove(0, piece.size());
    }
    return file;
}

void addCompression(Dice& dice, engine::Properties& settings)
{
    for (const QString name : {engine::setting::compressMaps, engine::setting::compressOutput}) {
        if (dice.oneIn(4)) {
            settings[name] = "true";
            // Without its native library, Hadoop's bzip2 gives other sizes, which would change the
            // merges.
            const bool mayBeBzip2 = name == engine::setting::compressOutput
                && settings["parity.job"] != "sequence-output";
            settings[name + ".codec"] = engine::classOf(anyCodec(dice, mayBeBzip2));
        }
    }
    settings["mapreduce.output.fileoutputformat.compress.type"] = dice.pick({"RECORD", "BLOCK"});
    settings["io.seqfile.compress.blocksize"] = QString::number(dice.between(100, 3000));
}

void addReduceMemory(Dice& dice, RandomCase& drawn)
{
    drawn.settings["mapreduce.reduce.memory.totalbytes"] = QString::number(dice.between(200, 6000));
    drawn.settings["mapreduce.reduce.input.buffer.percent"] = dice.pick({"0", "0", "0.3", "1"});
    if (drawn.job == "word-count-combined" && dice.oneIn(2))
        drawn.settings["shufflescope.reduce.combine"] = "true";
}

} // namespace

QString anyWords(Dice& dice)
{
    return shortWords(dice)
        + (dice.oneIn(25) ? u' ' + QString(dice.between(20, 700), u'x') : QString());
}

void addInputAndSettings(Dice& dice, RandomCase& drawn, LineMaker line, bool runsMapOnly)
{
    const bool large = dice.oneIn(drawn.job.startsWith("sequence") ? 2 : 12);
    const bool mayBePacked = drawn.job != "sequence-input" && drawn.job != "n-line"
        && drawn.job != "formats" && drawn.job != "key-fields";
    qsizetype bytes = 0;
    for (int count = dice.oneIn(3) ? dice.between(2, 4) : 1; count > 0; --count) {
        const engine::Codec codec
            = mayBePacked && dice.oneIn(4) ? anyCodec(dice) : engine::Codec::None;
        QByteArray file = randomFile(dice, line, large ? 6000 : 200);
        file = codec == engine::Codec::None ? file : inStreams(dice, codec, file);
        drawn.files[fill("%1.txt%2", drawn.files.size(), engine::suffixOf(codec))] = file;
        bytes += file.size();
    }

    engine::Properties& settings = drawn.settings;
    settings[engine::setting::reducers]
        = dice.pick({runsMapOnly ? "0" : "1", "1", "1", "2", "2", "3", "6"});
    settings[engine::setting::sortFactor] = dice.pick({"2", "3", "4", "5", "10"});
    settings[engine::setting::spillPercent]
        = dice.pick({"0.3", "0.6", "0.8", "0.8", "0.8", "0.9", "0.97"});
    settings["mapreduce.map.combine.minspills"] = dice.pick({"1", "3", "3", "5"});
    settings["mapreduce.input.lineinputformat.linespermap"]
        = QString::number(dice.between(20, 90) * (large ? 20 : 1));
    // With fewer than four index entries' room above the threshold, Hadoop corrupts its own buffer.
    const int least
        = static_cast<int>(80 / (1 - settings[engine::setting::spillPercent].toDouble()));
    settings[engine::setting::bufferBytes] = QString::number(
        dice.oneIn(8) ? engine::megabyte : dice.between(least, least + 2000) * (large ? 20 : 1));
    if (!dice.oneIn(3))
        settings[engine::setting::maxSplit]
            = QString::number(std::max<qsizetype>(8, bytes / dice.between(2, 9)));
    if (dice.oneIn(2))
        addReduceMemory(dice, drawn);
    if (drawn.job == "sequence-input" && !dice.oneIn(4))
        settings["parity.compression"] = dice.pick({"NONE", "RECORD", "BLOCK"});
    if (drawn.job.startsWith("old-") || !drawn.arguments.isEmpty())
        settings["mapreduce.job.maps"] = QString::number(dice.between(1, 7));
    addCompression(dice, settings);
}

RandomCase randomCase(quint32 seed)
{
    Dice dice(seed);
    const Kind& kind = kinds.at(seed % kinds.size());
    const bool isOldApi = QString(kind.job).startsWith("old-");
    const bool hasScript = !isOldApi && !QString(kind.job).startsWith("chain-");
    RandomCase drawn{
        kind.job, hasScript ? testJob(kind.job) : QString(), {}, {{"parity.job", kind.job}}};
    addInputAndSettings(dice, drawn, kind.line, kind.runsMapOnly);
    return drawn;
}
