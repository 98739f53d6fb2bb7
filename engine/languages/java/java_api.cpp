#include "engine/languages/java/java_api.h"

#include "engine/system/text.h"

#include <QRegularExpression>

namespace engine {
namespace {

constexpr auto oldApi = "org.apache.hadoop.mapred";

const std::map<QString, QString>& packagesOfClasses()
{
    static const auto packages = [] {
        const std::map<QString, QString> classes{
            {"java.io",
             "BufferedReader DataInput DataOutput File FileInputStream FileReader IOException "
             "InputStreamReader"},
            {"java.math", "BigDecimal BigInteger RoundingMode"},
            {"java.net", "URI URISyntaxException"},
            {"java.nio.charset", "StandardCharsets"},
            {"java.text", "DecimalFormat ParseException SimpleDateFormat"},
            {"java.time", "LocalDate LocalDateTime"},
            {"java.util",
             "ArrayDeque ArrayList Arrays Collection Collections Comparator Date Deque HashMap "
             "HashSet Iterator LinkedHashMap LinkedHashSet LinkedList List Locale Map Objects "
             "Optional PriorityQueue Queue Random Set StringJoiner StringTokenizer TreeMap "
             "TreeSet"},
            {"java.util.regex", "Matcher Pattern"},
            {"java.util.stream", "Collectors"},
            {"org.apache.hadoop.conf", "Configurable Configuration Configured"},
            {"org.apache.hadoop.fs",
             "FSDataInputStream FSDataOutputStream FileStatus FileSystem Path"},
            {"org.apache.hadoop.io",
             "ArrayWritable BooleanWritable BytesWritable DoubleWritable FloatWritable IOUtils "
             "IntWritable LongWritable MapWritable NullWritable RawComparator SequenceFile Text "
             "VIntWritable VLongWritable Writable WritableComparable WritableComparator "
             "WritableUtils"},
            {"org.apache.hadoop.io.compress", "BZip2Codec CompressionCodec DefaultCodec GzipCodec"},
            {oldApi, "JobClient JobConf MapReduceBase OutputCollector Reporter"},
            {"org.apache.hadoop.mapreduce",
             "Counter Counters InputSplit Job JobContext Mapper Partitioner RecordReader "
             "RecordWriter Reducer TaskAttemptContext TaskCounter"},
            {"org.apache.hadoop.mapreduce.lib.chain", "ChainMapper ChainReducer"},
            {"org.apache.hadoop.mapreduce.lib.input",
             "CombineTextInputFormat FileInputFormat FileSplit KeyValueTextInputFormat "
             "LineRecordReader MultipleInputs NLineInputFormat SequenceFileInputFormat "
             "TextInputFormat"},
            {"org.apache.hadoop.mapreduce.lib.output",
             "FileOutputFormat LazyOutputFormat MultipleOutputs NullOutputFormat "
             "SequenceFileOutputFormat TextOutputFormat"},
            {"org.apache.hadoop.mapreduce.lib.partition",
             "HashPartitioner InputSampler TotalOrderPartitioner"},
            {"org.apache.hadoop.mapreduce.lib.reduce", "IntSumReducer LongSumReducer"},
            {"org.apache.hadoop.util", "GenericOptionsParser Tool ToolRunner"}};
        std::map<QString, QString> byClass;
        for (const auto& [package, names] : classes) {
            for (const QString& name : names.split(u' '))
                byClass[name] = package;
        }
        return byClass;
    }();
    return packages;
}

/// Empty if the class is not known. A file of the old API gets that API's class of the name.
QString importFor(const QString& name, const QString& text)
{
    static const QRegularExpression usesOldApi(R"(\b(JobConf|MapReduceBase|OutputCollector)\b)");
    static const QRegularExpression hasOldTwin(
        "^(Mapper|Reducer|Partitioner|Counters|Record(Reader|Writer)|(Input|File)Split|(File|Text|"
        "KeyValueText|SequenceFile)(In|Out)putFormat)$");
    const auto found = packagesOfClasses().find(name);
    if (found == packagesOfClasses().end())
        return {};
    return fill("import %1.%2;\n",
                name.contains(hasOldTwin) && text.contains(usesOldApi) ? QString(oldApi)
                                                                       : found->second,
                name);
}

/// After the last import, or else after the package's line.
qsizetype placeForImports(const QString& text)
{
    static const QRegularExpression line(R"(^[ \t]*(import|package)\s[^;]*;[^\S\n]*\n?)",
                                         QRegularExpression::MultilineOption);
    qsizetype end = 0;
    for (const auto& match : line.globalMatch(withoutCommentsAndLiterals(text, Dialect::Java)))
        end = match.capturedEnd();
    return end;
}

} // namespace

QList<ApiEntry> javaApiEntries()
{
    QList<ApiEntry> entries{
        {"Job.getInstance(conf)", Tr::tr("Makes a job with a copy of these settings.")},
        {"Job.getConfiguration()", Tr::tr("The job's own settings.")},
        {"Job.setJarByClass(Driver.class)", Tr::tr("Tells a cluster which jar holds the job.")},
        {"Job.setMapperClass(MyMapper.class)", Tr::tr("Its map is called for each input record.")},
        {"Job.setCombinerClass(MyReducer.class)",
         Tr::tr("Reduces a map's sorted output before it is written. It must write the mapper's "
                "types.")},
        {"Job.setReducerClass(MyReducer.class)",
         Tr::tr("Its reduce is called once for each group.")},
        {"Job.setPartitionerClass(MyPartitioner.class)",
         Tr::tr("Its getPartition gives the number of the reducer, from 0.")},
        {"Job.setSortComparatorClass(MyComparator.class)",
         Tr::tr("compare(a, b) orders the keys: less than zero puts a first.")},
        {"Job.setGroupingComparatorClass(MyComparator.class)",
         Tr::tr("Neighbours for which compare(a, b) gives zero go to one call of the reducer.")},
        {"Job.setInputFormatClass(Format.class)",
         Tr::tr("How the input is cut into splits and read as records.")},
        {"Job.setOutputFormatClass(Format.class)", Tr::tr("How the pairs are written to files.")},
        {"Job.setNumReduceTasks(count)",
         Tr::tr("The number of reducers. With 0, the maps write the output.")},
        {"Job.addCacheFile(uri)", Tr::tr("Puts a file into each task's working folder.")},
        {"Job.waitForCompletion(true)", Tr::tr("Runs the job, and returns whether it succeeded.")},
        {"Job.getCounters()", Tr::tr("The job's counters, once it has run.")},
        {"Context.write(key, value)",
         Tr::tr("Writes one pair. It is serialized at once, as the types that the job declares.")},
        {"Context.getCounter(group, name)",
         Tr::tr("A counter of your own. Call increment(n) on it.")},
        {"Context.getConfiguration()", Tr::tr("The job's own settings.")},
        {"Context.getInputSplit()",
         Tr::tr("What this map is reading. Cast it to a FileSplit for its path.")},
        {"Context.getCacheFiles()", Tr::tr("The files that the driver added with addCacheFile.")},
        {"Context.getNumReduceTasks()",
         Tr::tr("The number of reducers. With 0, the maps write the output.")},
        {"FileInputFormat.addInputPath(job, path)",
         Tr::tr("Adds a file or a folder to the job's input.")},
        {"FileInputFormat.setInputPaths(job, path)",
         Tr::tr("Adds a file or a folder to the job's input.")},
        {"FileOutputFormat.setOutputPath(job, path)",
         Tr::tr("The folder to create. It must not exist.")},
        {"MultipleInputs.addInputPath(job, path, Format.class, MyMapper.class)",
         Tr::tr("Adds a file or a folder to the job's input.")},
        {"WritableUtils.clone(object, conf)",
         Tr::tr("A copy that keeps its contents when Hadoop refills the object.")},
        {"Text.toString()",
         Tr::tr("A copy that keeps its contents when Hadoop refills the object.")}};
    const auto addAll = [&](const QString& owners, const QString& methods, const QString& help) {
        for (const QString& owner : owners.split(u' ')) {
            for (const QString& method : methods.split(u'|'))
                entries.append({owner + u'.' + method, help});
        }
    };
    addAll("Job", "setMapOutputKeyClass(Type.class)|setMapOutputValueClass(Type.class)",
           Tr::tr("What the mapper writes, if that differs from the job's output."));
    addAll("Job", "setOutputKeyClass(Type.class)|setOutputValueClass(Type.class)",
           Tr::tr("What the reducer writes. Unless they are set apart, these are the mapper's "
                  "types too."));
    addAll("Configuration",
           "set(name, value)|setInt(name, value)|setLong(name, value)|setBoolean(name, value)",
           Tr::tr("Sets one of Hadoop's settings for this job."));
    addAll("Configuration",
           "get(name, usual)|getInt(name, usual)|getLong(name, usual)|getBoolean(name, usual)",
           Tr::tr("Reads a setting."));
    addAll("IntWritable LongWritable FloatWritable DoubleWritable BooleanWritable", "get()",
           Tr::tr("The plain value."));
    addAll("Text IntWritable LongWritable FloatWritable DoubleWritable BooleanWritable",
           "set(value)", Tr::tr("Refills the object."));
    addAll("NullWritable", "get()", Tr::tr("Stands for no key, or no value."));
    addAll("DataOutput",
           "writeInt(value)|writeLong(value)|writeDouble(value)|writeBoolean(value)|writeUTF(text)",
           Tr::tr("readFields must read the fields in the order in which write writes them."));
    addAll("DataInput", "readInt()|readLong()|readDouble()|readBoolean()|readUTF()",
           Tr::tr("readFields must read the fields in the order in which write writes them."));
    for (const auto& [name, package] : packagesOfClasses())
        entries.append({name, package});
    return entries;
}

std::optional<Program> withMissingImports(Program program, const std::vector<CodeProblem>& problems)
{
    const Program original = program;
    bool hasAdded = false;
    for (const CodeProblem& problem : problems) {
        QString& text = program.files[original.fileOf(problem.codeLine)].text;
        if (const QString line = importFor(problem.unknownName, text); !text.contains(line)) {
            text.insert(placeForImports(text), line);
            hasAdded = true;
        }
    }
    return hasAdded ? std::optional(program) : std::nullopt;
}

} // namespace engine
