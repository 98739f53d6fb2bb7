#include "engine/model/setting_names.h"

#include "engine/model/settings.h"
#include <algorithm>

namespace engine {

namespace {

const std::map<QString, QString>& currentByOldName()
{
    static const std::map<QString, QString> byOldName{
        {"dfs.block.size", setting::blockSize},
        {"io.sort.factor", setting::sortFactor},
        {"io.sort.mb", setting::bufferMegabytes},
        {"io.sort.spill.percent", setting::spillPercent},
        {"key.value.separator.in.input.line",
         "mapreduce.input.keyvaluelinerecordreader.key.value.separator"},
        {"map.input.file", "mapreduce.map.input.file"},
        {"map.input.length", "mapreduce.map.input.length"},
        {"map.input.start", "mapreduce.map.input.start"},
        {"map.output.key.field.separator", "mapreduce.map.output.key.field.separator"},
        {"mapred.compress.map.output", setting::compressMaps},
        {"mapred.input.dir.recursive", "mapreduce.input.fileinputformat.input.dir.recursive"},
        {"mapred.input.pathFilter.class", "mapreduce.input.pathFilter.class"},
        {"mapred.job.id", "mapreduce.job.id"},
        {"mapred.job.name", "mapreduce.job.name"},
        {"mapred.job.reduce.input.buffer.percent", "mapreduce.reduce.input.buffer.percent"},
        {"mapred.job.reduce.memory.mb", "mapreduce.reduce.memory.mb"},
        {"mapred.job.reduce.total.mem.bytes", "mapreduce.reduce.memory.totalbytes"},
        {"mapred.job.shuffle.input.buffer.percent",
         "mapreduce.reduce.shuffle.input.buffer.percent"},
        {"mapred.job.shuffle.merge.percent", "mapreduce.reduce.shuffle.merge.percent"},
        {"mapred.lazy.output.format", "mapreduce.output.lazyoutputformat.outputformat"},
        {"mapred.line.input.format.linespermap", "mapreduce.input.lineinputformat.linespermap"},
        {"mapred.linerecordreader.maxlength", "mapreduce.input.linerecordreader.line.maxlength"},
        {"mapred.map.max.attempts", "mapreduce.map.maxattempts"},
        {"mapred.map.output.compression.codec", setting::mapCodec},
        {"mapred.map.tasks", "mapreduce.job.maps"},
        {"mapred.map.tasks.speculative.execution", "mapreduce.map.speculative"},
        {"mapred.max.map.failures.percent", "mapreduce.map.failures.maxpercent"},
        {"mapred.max.reduce.failures.percent", "mapreduce.reduce.failures.maxpercent"},
        {"mapred.max.split.size", setting::maxSplit},
        {"mapred.min.split.size", setting::minSplit},
        {"mapred.min.split.size.per.node",
         "mapreduce.input.fileinputformat.split.minsize.per.node"},
        {"mapred.min.split.size.per.rack",
         "mapreduce.input.fileinputformat.split.minsize.per.rack"},
        {"mapred.output.compress", setting::compressOutput},
        {"mapred.output.compression.codec", "mapreduce.output.fileoutputformat.compress.codec"},
        {"mapred.output.compression.type", "mapreduce.output.fileoutputformat.compress.type"},
        {"mapred.output.key.comparator.class", "mapreduce.job.output.key.comparator.class"},
        {"mapred.output.value.groupfn.class", "mapreduce.job.output.group.comparator.class"},
        {"mapred.reduce.child.java.opts", "mapreduce.reduce.java.opts"},
        {"mapred.reduce.max.attempts", "mapreduce.reduce.maxattempts"},
        {"mapred.reduce.parallel.copies", "mapreduce.reduce.shuffle.parallelcopies"},
        {"mapred.reduce.slowstart.completed.maps", "mapreduce.job.reduce.slowstart.completedmaps"},
        {"mapred.reduce.tasks", setting::reducers},
        {"mapred.reduce.tasks.speculative.execution", "mapreduce.reduce.speculative"},
        {"mapred.skip.map.max.skip.records", "mapreduce.map.skip.maxrecords"},
        {"mapred.skip.reduce.max.skip.groups", "mapreduce.reduce.skip.maxgroups"},
        {"mapred.task.id", "mapreduce.task.attempt.id"},
        {"mapred.task.is.map", "mapreduce.task.ismap"},
        {"mapred.task.partition", "mapreduce.task.partition"},
        {"mapred.task.timeout", setting::timeout},
        {"mapred.text.key.comparator.options", "mapreduce.partition.keycomparator.options"},
        {"mapred.text.key.partitioner.options", "mapreduce.partition.keypartitioner.options"},
        {"mapred.textoutputformat.separator", "mapreduce.output.textoutputformat.separator"},
        {"mapred.tip.id", "mapreduce.task.id"},
        {"mapreduce.combine.class", "mapreduce.job.combine.class"},
        {"mapreduce.inputformat.class", "mapreduce.job.inputformat.class"},
        {"mapreduce.job.counters.limit", "mapreduce.job.counters.max"},
        {"mapreduce.map.class", "mapreduce.job.map.class"},
        {"mapreduce.outputformat.class", "mapreduce.job.outputformat.class"},
        {"mapreduce.partitioner.class", "mapreduce.job.partitioner.class"},
        {"mapreduce.reduce.class", "mapreduce.job.reduce.class"},
        {"min.num.spills.for.combine", "mapreduce.map.combine.minspills"},
    };
    return byOldName;
}

} // namespace

QString currentNameOf(const QString& name)
{
    const auto found = currentByOldName().find(name);
    return found == currentByOldName().end() ? name : found->second;
}

QString oldNameOf(const QString& name)
{
    const auto found = std::ranges::find_if(currentByOldName(),
                                            [&](const auto& each) { return each.second == name; });
    return found == currentByOldName().end() ? name : found->first;
}

const std::map<QString, QString>& unsupportedSettings()
{
    static const std::map<QString, QString> settings{
        {"map.sort.class", "org.apache.hadoop.util.QuickSort"},
        {"mapreduce.job.cache.limit.max-resources", "0"},
        {"mapreduce.job.cache.limit.max-resources-mb", "0"},
        {"mapreduce.job.cache.limit.max-single-resource-mb", "0"},
        {"mapreduce.job.encrypted-intermediate-data", "false"},
        {"mapreduce.job.local-fs.single-disk-limit.bytes", "-1"},
        {"mapreduce.job.map.output.collector.class",
         "org.apache.hadoop.mapred.MapTask$MapOutputBuffer"},
        {"mapreduce.job.max.map", "-1"},
        {"mapreduce.job.reduce.shuffle.consumer.plugin.class",
         "org.apache.hadoop.mapreduce.task.reduce.Shuffle"},
        {"mapreduce.map.failures.maxpercent", "0"},
        {"mapreduce.map.skip.maxrecords", "0"},
        {"mapreduce.reduce.failures.maxpercent", "0"},
        {"mapreduce.reduce.merge.memtomem.enabled", "false"},
        {"mapreduce.reduce.skip.maxgroups", "0"},
        {"mapreduce.task.local-fs.write-limit.bytes", "-1"},
        {"mapreduce.task.spill.files.count.limit", "-1"},
    };
    return settings;
}

const std::map<QString, QString>& settingsOfHadoopsClasses()
{
    static const std::map<QString, QString> settings{
        {"io.compression.codecs", ""},
        {"mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs", "false"},
        {"mapreduce.input.fileinputformat.split.minsize.per.node", "0"},
        {"mapreduce.input.fileinputformat.split.minsize.per.rack", "0"},
        {"mapreduce.input.linerecordreader.line.maxlength", ""},
        {"mapreduce.input.pathFilter.class", ""},
        {"mapreduce.job.combine.class", ""},
        {"mapreduce.job.combiner.group.comparator.class", ""},
        {"mapreduce.job.inputformat.class", ""},
        {"mapreduce.job.map.class", ""},
        {"mapreduce.job.output.group.comparator.class", ""},
        {"mapreduce.job.output.key.comparator.class", ""},
        {"mapreduce.job.outputformat.class", ""},
        {"mapreduce.job.partitioner.class", ""},
        {"mapreduce.job.reduce.class", ""},
        {"mapreduce.output.lazyoutputformat.outputformat", ""},
        {"mapreduce.outputcommitter.factory.class", ""},
        {"textinputformat.record.delimiter", ""},
        {"zlib.compress.level", "DEFAULT_COMPRESSION"},
        {"zlib.compress.strategy", "DEFAULT_STRATEGY"},
    };
    return settings;
}

} // namespace engine
