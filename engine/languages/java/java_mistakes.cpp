#include "engine/languages/java/java_mistakes.h"

#include "engine/languages/java/java_settings.h"
#include "engine/model/limits.h"
#include "engine/system/text.h"

namespace engine {
namespace {

QString adviceOnArguments(const QString& given)
{
    return fill(Tr::tr("Its main method was given these arguments: %1. If it wants others, give "
                       "them in the setting %2 (in the window, Options ▸ Arguments of main)."),
                given, setting::javaArguments);
}

/// Those that keep a job from starting.
std::map<QString, Failure> startingMistakes(const QStringList& details)
{
    const QString first = details.value(0);
    const QString second = details.value(1);
    const auto call = Failure::Kind::Call;
    return {
        {"compile", {first}},
        {"no package",
         {first,
          Tr::tr("The job imports a library that is not among Hadoop's jars. Put its jar in a "
                 "folder called lib in the job's folder, and open that folder. If a pom.xml lists "
                 "it, open that, and let Maven fetch it (on the command line, add --maven).")}},
        {"mixed APIs",
         {first,
          Tr::tr("Hadoop has two APIs with classes of the same names. With a Job, import them from "
                 "org.apache.hadoop.mapreduce and its lib packages, and none from mapred.")}},
        {"wrong Text", {first, Tr::tr("The Text of Hadoop is org.apache.hadoop.io.Text.")}},
        {"never submitted",
         {fill(Tr::tr("The driver ended with status %1 and submitted no job"), first),
          Tr::tr("A job starts only when job.waitForCompletion(true) is called. If the driver has "
                 "that call, the log may say why it did not get there.")
              + u' ' + adviceOnArguments(second)}},
        {"not a jar", {Tr::tr("The file is damaged, or is not a jar"), {}, call}},
        {"no main",
         {Tr::tr("The job has no class with a main method"),
          Tr::tr("Open the driver, which sets up the Job and submits it, or its whole folder."),
          call}},
        {"which main",
         {fill(Tr::tr("Choose the driver with --main, from: %1"), details.join(", ")), {}, call}},
        {"no job",
         {fill(Tr::tr("The driver ended with status %1 and submitted no job"), first),
          adviceOnArguments(second)}},
        {"input as output",
         {.message = fill("Output directory %1 already exists", first),
          .cause = Cause::InputAsOutput}},
        {"no input",
         {fill("Input path does not exist: %1", first),
          Tr::tr("No earlier job wrote there, and no input file has that name.")}},
        {"which input",
         {fill("Input path does not exist: %1", first),
          fill(
              Tr::tr("Each path of MultipleInputs has its own mapper, so give an input called %1."),
              second)}},
        {"no cache file",
         {fill("File does not exist: %1", first),
          fill(Tr::tr("Give the job a cache file called %1."), second)}},
        {"not writable",
         {fill("Initialization of all the collectors failed. Error in last collector "
               "was:java.lang.ClassCastException: class %1",
               first),
          fill(Tr::tr("A mapper's keys and values must be Writable, and %1 is not. Check the "
                      "imports: Text is org.apache.hadoop.io.Text."),
               first)}},
        {"archive",
         {fill(Tr::tr("ShuffleScope cannot unpack the cache archive %1. Use a zip or a jar."),
               first)}},
        {"no committer",
         {"java.lang.NullPointerException",
          Tr::tr("The output format's getOutputCommitter returns null. Extend FileOutputFormat, "
                 "which has a committer, and leave that method out.")}},
        {"split not writable",
         {"java.lang.NullPointerException",
          fill(Tr::tr(
                   "Hadoop sends each split to its task as bytes, so %1 must implement Writable."),
               first)}},
        {"network",
         {Tr::tr("The job tried to connect to a cluster, and was stopped"),
          Tr::tr("Here, FileSystem.get gives a scratch folder for every path.")}},
        {"exit in task", {fill(Tr::tr("The task called System.exit(%1)"), first)}},
    };
}

std::map<QString, QString> adviceOnMistakes(const QStringList& details)
{
    const QString first = details.value(0);
    return {
        {"no constructor",
         fill(Tr::tr("Hadoop makes its own %1 objects, with a constructor that takes no arguments. "
                     "Once a class has another constructor, Java no longer supplies that one. Add: "
                     "public %1() {}"),
              first)},
        {"needs a subclass",
         fill(Tr::tr("Hadoop cannot make its own %1 objects, since that class has no constructor "
                     "without arguments. Use a subclass of it that has one."),
              first)},

        {"no local file",
         Tr::tr("java.io opens this computer's own files. A cache file is in the working "
                "directory: open it by its name alone.")},
        {"inner class",
         fill(Tr::tr("Hadoop makes its own %1 objects, and an inner class cannot be made without "
                     "an object of the outer one. Declare it static."),
              first)},
        {"no instances",
         fill(Tr::tr("The comparator gets bytes, and has no key objects to read them into. Ask for "
                     "them in its constructor: super(%1.class, true);"),
              first)},
        {"no network",
         Tr::tr("A job here does without the network. Save what it would fetch as a file, and add "
                "that as an input or a cache file.")},
        {"fields disagree",
         fill(Tr::tr("The write and readFields of %1 disagree, so its fields arrive mixed up. "
                     "readFields must read just what write writes, in this order: %2."),
              first, details.value(1))},
        {"overrides nothing",
         fill(Tr::tr("%1.%2 overrides nothing, so Hadoop never calls it and runs its own %3. The "
                     "name and the parameter types must match exactly; add @Override, and the "
                     "compiler checks that."),
              first, details.value(1), details.value(2))},
        {"compare is not called",
         fill(Tr::tr("Hadoop never calls this compare of %1, and uses the key's compareTo. Both "
                     "parameters must be declared as WritableComparable."),
              first)},
        {"parameter types",
         Tr::tr("The first two types in extends Mapper<…> or Reducer<…> must be those that arrive. "
                "For lines of text, a mapper gets LongWritable and Text.")},
        {"map types",
         Tr::tr("A mapper must write just the classes that the driver names in "
                "setMapOutputKeyClass and setMapOutputValueClass, or else in setOutputKeyClass and "
                "setOutputValueClass.")},
        {"combiner types",
         Tr::tr("A combiner's output takes the place of the mapper's, so it must write the "
                "mapper's types.")},
        {"arguments", adviceOnArguments(first)},
        {"shared fields",
         fill(Tr::tr("On a cluster, each task has a JVM of its own, so it does not see what the "
                     "driver or another task has put in a static field (%1). Pass values in the "
                     "Configuration, in records or in counters."),
              details.join(", "))},
        {"shared comparator",
         Tr::tr("On a cluster, each task has a JVM of its own, so it does not see a comparator "
                "that the driver has registered. Use job.setSortComparatorClass, or register it in "
                "a static block of the key's class.")},
        {"no class",
         Tr::tr("The class is neither in the job nor in Hadoop's jars. Add its jar to "
                "HADOOP_CLASSPATH.")},
        {"no file",
         Tr::tr("A path that goes through FileSystem is looked for among the input and cache "
                "files, by its last name.")},
    };
}

} // namespace

Failure javaMistake(const QString& name, const QStringList& details)
{
    Failure failure = name == "memory" ? outOfMemory() : startingMistakes(details)[name];
    const bool isGuess
        = QStringList{"arguments", "no class", "no file", "no local file", "no network"}.contains(
            name);
    if (failure.message.isEmpty())
        (isGuess ? failure.advice : failure.reason) = adviceOnMistakes(details)[name];
    if (name == "read too much")
        failure.cause = Cause::FieldsMisread;
    return failure;
}

Failure failureFromBridge(const QVariantMap& message)
{
    Failure failure = javaMistake(message["mistake"].toString(), message["details"].toStringList());
    if (failure.message.isEmpty())
        failure.message = shortened(message["thrown"].toString(), limits::logLineLength);
    if (!message.contains("mistake"))
        failure.cause = Cause::BadRecord;
    for (const QVariant& each : message["problems"].toList()) {
        const QVariantMap problem = each.toMap();
        failure.problems.push_back({problem["line"].toInt(),
                                    shortened(problem["text"].toString(), limits::logLineLength),
                                    problem["name"].toString()});
    }
    failure.codeLine = message["line"].toInt();
    failure.codeFile = message["file"].toString();
    failure.lineInFile = message["lineInFile"].toInt();
    return failure;
}

} // namespace engine
