#include "tests/support/java.h"

#include "engine/languages/java/java_tools.h"
#include "tests/support/jobs.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

bool lacksJava()
{
    const auto tools = engine::JavaTools::find();
    if (!tools && qEnvironmentVariableIsSet("SHUFFLESCOPE_NEEDS_JAVA"))
        qFatal("%s", qPrintable(tools.error().message));
    if (!tools)
        std::puts(qPrintable("Skipped: " + tools.error().message
                             + ". ./dev java installs what these tests need."));
    return !tools;
}

QString javaDriver(const QString& classes, const QString& setUp)
{
    QString imports
        = "import java.io.*; import java.util.*; import org.apache.hadoop.fs.FileSystem; ";
    for (const char* package :
         {"conf", "fs", "io", "util", "mapreduce", "mapreduce.lib.input", "mapreduce.lib.output"})
        imports += QString("import org.apache.hadoop.%1.*; ").arg(package);
    return imports + "public class Homework {\n" + classes
        + "\npublic static void main(String[] args) throws Exception { Configuration conf = new "
          "Configuration(); "
          "Job job = Job.getInstance(conf); Path in = new Path(args[0]), out = new Path(args[1]);\n"
        + setUp
        + "\nFileInputFormat.addInputPath(job, in); FileOutputFormat.setOutputPath(job, out); "
          "System.exit(job.waitForCompletion(true) ? 0 : 1); } }\n";
}

QString wordCountClasses()
{
    return "static class Words extends Mapper<Object, Text, Text, IntWritable> { "
           "protected void map(Object k, Text v, Context c) throws IOException, "
           "InterruptedException { "
           "for (String w : v.toString().split(\" \")) c.write(new Text(w), new IntWritable(1)); } "
           "} "
           "static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> { "
           "protected void reduce(Text k, Iterable<IntWritable> vs, Context c) throws IOException, "
           "InterruptedException { "
           "int n = 0; for (IntWritable v : vs) n += v.get(); c.write(k, new IntWritable(n)); } } ";
}

QString wordCountSetUp()
{
    return "job.setMapperClass(Words.class); job.setReducerClass(Sum.class); "
           "job.setOutputKeyClass(Text.class); job.setOutputValueClass(IntWritable.class); ";
}

QString wordCountWith(const QString& setUp, const QString& classes)
{
    return javaDriver(wordCountClasses() + classes, wordCountSetUp() + setUp);
}

QString javaMapping(const QString& body, const QString& setUp, const QString& classes)
{
    return javaDriver(
        classes
            + "static class M extends Mapper<LongWritable, Text, Text, Text> { protected void "
              "map(LongWritable k, Text v, Context c) throws IOException, InterruptedException { "
            + body + " } }",
        "job.setMapperClass(M.class); job.setOutputKeyClass(Text.class); "
        "job.setOutputValueClass(Text.class); "
            + setUp);
}

engine::Job javaJob(const QString& code, const QString& settings)
{
    return {.program = inJava(code),
            .inputs = {{.name = "in.txt", .content = "a b\na\n"}},
            .cacheFiles = {{.name = "names.txt", .content = "Ann\n"}},
            .overrides = parseSettings(settings)};
}

QByteArray wordCountSolutionThat(const QString& statement)
{
    return QString(readFile(":/course/word-count/solution.java"))
        .replace(QRegularExpression(R"((void main\([^{]*\{))"), "\\1 " + statement)
        .toUtf8();
}

QString hadoopJdkTool(const QString& tool)
{
    return qEnvironmentVariable("HADOOP_JDK", engine::JavaTools::find()->jdkFolder) + "/bin/"
        + tool;
}

std::optional<QString> runJdkTool(const QString& tool, const QStringList& arguments,
                                  const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(
        hadoopJdkTool(tool),
        QStringList{tool == "java" ? "-XX:TieredStopAtLevel=1" : "-J-XX:TieredStopAtLevel=1"}
            + arguments);
    const bool succeeded = process.waitForFinished(120'000) && process.exitCode() == 0;
    const QString printed = process.readAll();
    if (!succeeded)
        qWarning("%s", qPrintable(printed.right(2000)));
    return succeeded ? std::optional(printed) : std::nullopt;
}

QString hadoopClassPath()
{
    return engine::JavaTools::find()->jars.join(QDir::listSeparator());
}
