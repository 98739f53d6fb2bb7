#include "tests/parity/random_case.h"

namespace {

using engine::fill;

QString numberLike(Dice& dice)
{
    return dice.pick({"", "", "", "-", "0", "-0"})
        + dice.pick({"0", "1", "2", "10", "12", "19", "120", ""})
        + dice.pick({"", "", "", ".", ".0", ".5", ".50", ".05", "x", "é"});
}

QString fieldsOfNumbers(Dice& dice)
{
    QString line = numberLike(dice);
    for (int fields = dice.oneIn(6) ? dice.between(0, 2) : 3; fields > 0; --fields)
        line += (dice.oneIn(12) ? dice.pick({",", "::"}) : "\t") + numberLike(dice);
    return line;
}

QString aggregateLine(Dice& dice)
{
    const QString kind
        = dice.pick({"LongValueSum", "longvaluemax", "LongValueMin", "DoubleValueSum",
                     "StringValueMax", "StringValueMin", "UniqValueCount", "ValueHistogram"});
    QString value = dice.pick({"a", "b", "Ａ", "😀", "é", "a\t3", ""});
    if (kind.contains("long", Qt::CaseInsensitive))
        value = dice.pick({"1", "+7", "-30", "007", "9223372036854775807"});
    else if (kind.startsWith("Double"))
        value = dice.pick({"0.1", "-2", "1e7", " 3.5 ", "2f", ".25", "-0.0"});
    return fill("%1:%2\t%3", kind, dice.pick({"k", "k:2", "数", ""}), value);
}

QString keyOptions(Dice& dice)
{
    QStringList options{dice.pick({"", "", "", "-n", "-r", "-nr"})};
    for (int count = dice.between(0, 3); count > 0; --count) {
        const int field = dice.between(1, 3);
        options << dice.pick({"-k", "-k", "-k "}) + QString::number(field)
                + dice.pick({"", "", "", ".2", "n"})
                + dice.pick({fill(",%1", field), fill(",%1", field), ",3", ",2.1", ""})
                + dice.pick({"", "n", "nr", "r"});
    }
    return options.join(u' ').trimmed();
}

void addKeyFields(Dice& dice, RandomCase& drawn)
{
    const QString separator = dice.pick({"\t", "\t", ",", "::"});
    for (QByteArray& file : drawn.files)
        file.replace('\t', separator.toUtf8());
    engine::Properties& settings = drawn.settings;
    settings["stream.map.output.field.separator"] = separator;
    settings[dice.pick(
        {"map.output.key.field.separator", "mapreduce.map.output.key.field.separator"})]
        = dice.oneIn(8) ? "." : separator;
    settings["stream.num.map.output.key.fields"] = dice.pick({"1", "2", "3", "3", "4"});
    settings["stream.reduce.input.field.separator"] = dice.pick({"\t", "|"});
    settings["stream.reduce.output.field.separator"] = dice.pick({"\t", separator});
    settings["stream.num.reduce.output.key.fields"] = dice.pick({"1", "2"});
    if (!dice.oneIn(4)) {
        settings["mapreduce.job.output.key.comparator.class"] = "org.apache.hadoop."
            + dice.pick({"mapred.lib", "mapreduce.lib.partition"}) + ".KeyFieldBasedComparator";
        settings["mapreduce.partition.keycomparator.options"] = keyOptions(dice);
    }
    if (dice.oneIn(6))
        settings["num.key.fields.for.partition"] = dice.pick({"0", "1", "2"});
    settings["mapred.text.key.partitioner.options"] = keyOptions(dice);
    if (!dice.oneIn(4))
        drawn.arguments << "-partitioner"
                        << "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner";
}

struct StreamingKind {
    const char* name;
    LineMaker line;
    QStringList mappers;
    QStringList combiners;
    QStringList reducers;
};

const StreamingKind& kindOf(quint32 seed)
{
    static const QStringList untidy{"untidy.py ends 0",    "untidy.py whole 0",
                                    "untidy.py wrapped 0", "python3 -u untidy.py descriptors 0",
                                    "untidy.py child 0",   "untidy.py first 0",
                                    "untidy.py ends 3"};
    static const std::vector<StreamingKind> all{
        {"word-count",
         anyWords,
         {"words.py", "python3 words.py"},
         {"", "sum.py"},
         {"./sum.py", "python3 'sum.py'"}},
        {"key-fields",
         fieldsOfNumbers,
         {"cat", "/bin/cat", "cat -"},
         {""},
         {"", "cat", "org.apache.hadoop.mapred.lib.IdentityReducer"}},
        {"aggregate", aggregateLine, {"cat"}, {""}, {"aggregate"}},
        {"environment", anyWords, {"environment.py"}, {""}, {"NONE", "environment.py"}},
        {"key-fields", fieldsOfNumbers, {"cat"}, {"", "cat"}, {"cat"}},
        {"tools",
         anyWords,
         {"tr \" \" \\n", "awk '{ print $2 \"\\t\" $1 }'", "sh -c 'cut -c1-3 | sort'", "grep a"},
         {"", "", "uniq"},
         {"uniq -c", "/usr/bin/wc", "NONE"}},
        {"untidy", anyWords, untidy, {"", "", "untidy.py whole 0"}, untidy},
        {"formats",
         anyWords,
         {"cat", "words.py", "org.apache.hadoop.mapred.lib.IdentityMapper"},
         {""},
         {"", "cat", "NONE"}}};
    return all[seed % all.size()];
}

} // namespace

RandomCase randomStreamingCase(quint32 seed)
{
    Dice dice(seed);
    const StreamingKind& kind = kindOf(seed);
    RandomCase drawn{.job = kind.name, .code = {}, .files = {}, .settings = {}};
    for (const auto& [option, choices] :
         {std::pair("-mapper", kind.mappers), std::pair("-combiner", kind.combiners),
          std::pair("-reducer", kind.reducers)}) {
        if (const QString command = dice.pick(choices); !command.isEmpty())
            drawn.arguments << option << command;
    }
    addInputAndSettings(dice, drawn, kind.line, true);

    engine::Properties& settings = drawn.settings;
    settings.erase("parity.job");
    settings["my.own-setting"] = "two words";
    settings["stream.non.zero.exit.is.failure"] = dice.pick({"true", "false", "false"});
    settings["mapreduce.output.textoutputformat.separator"] = dice.pick({"\t", "\t", ";"});
    if (dice.oneIn(4))
        settings[engine::setting::minSplit] = QString::number(dice.between(1, 3000));
    drawn.arguments << "-cmdenv" << dice.pick({"GREETING=a=b", "GREETING=good day"});
    if (dice.oneIn(6))
        drawn.arguments << "-lazyOutput";
    if (dice.oneIn(6))
        drawn.arguments << "-numReduceTasks" << dice.pick({"0", "4"});
    if (drawn.job == "key-fields")
        addKeyFields(dice, drawn);
    if (drawn.job == "formats") {
        settings["stream.map.input.field.separator"] = dice.pick({"\t", "="});
        drawn.arguments << "-inputformat"
                        << "org.apache.hadoop.mapred."
                + dice.pick({"TextInputFormat", "KeyValueTextInputFormat", "lib.NLineInputFormat"});
    }

    QStringList generic{
        "-files",
        QStringList{"words.py", "sum.py", "environment.py", "untidy.py", "stop.txt#stop"}
            .replaceInStrings(QRegularExpression("^"), testsFolder() + "/parity/streaming/")
            .join(u',')};
    for (const auto& [name, value] : settings)
        generic << "-D" << name + u'=' + value;
    drawn.arguments = generic + drawn.arguments;
    return drawn;
}
