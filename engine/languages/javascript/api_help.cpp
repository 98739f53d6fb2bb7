#include "engine/languages/javascript/api_help.h"

#include "engine/system/text.h"

namespace engine {

QList<ApiEntry> apiEntries()
{
    return {
        {"job.setMapper(map, KeyType, ValueType)",
         Tr::tr("Calls map(key, value, context) for each input record. The types are those that it "
                "writes.")},
        {"job.setCombiner(reduce, KeyType, ValueType)",
         Tr::tr("Reduces a map's sorted output before it is written. It must write the mapper's "
                "types.")},
        {"job.setReducer(reduce, KeyType, ValueType)",
         Tr::tr("Calls reduce(key, values, context) once for each group.")},
        {"job.setPartitioner(partition)",
         Tr::tr("partition(key, value, numReducers) gives the number of the reducer, from 0.")},
        {"job.setSortComparator(compare)",
         Tr::tr("compare(a, b) orders the keys: less than zero puts a first.")},
        {"job.setGroupingComparator(compare)",
         Tr::tr("Neighbours for which compare(a, b) gives zero go to one call of the reducer.")},
        {"job.setInputFormat(Format)",
         Tr::tr("How the input is cut into splits and read as records.")},
        {"job.setOutputFormat(Format)",
         Tr::tr("A format, or task => ({ write(key, value) {…} }), where task.create(name) opens a "
                "file.")},
        {"job.setNumReduceTasks(count)",
         Tr::tr("The number of reducers. With 0, the maps write the output.")},
        {"job.set(name, value)", Tr::tr("Sets one of Hadoop's settings for this job.")},
        {"job.chain()", Tr::tr("Returns a job that reads the output of this one.")},
        {"context.write(key, value)",
         Tr::tr("Writes one pair. It is serialized at once, as the types that the job declares.")},
        {"context.getCounter(group, name)",
         Tr::tr("A counter of your own. Call increment(n) on it.")},
        {"context.getInputSplit()",
         Tr::tr("The fileName, start and length of what this map is reading.")},
        {"context.getCells(line)",
         Tr::tr("The cells of a line of a spreadsheet's CSV, or null if the line is a title, a "
                "header, a total or blank.")},
        {"context.getColumn(name)",
         Tr::tr(
             "The number of the column that has this name in the file's header, from 0, or null.")},
        {"context.getCurrentKey()",
         Tr::tr("The key of the record at hand. In a group it moves on with the values.")},
        {"context.getConfiguration()",
         Tr::tr("The job's settings: get(name, fallback) gives one as a string.")},
        {"context.getNumReduceTasks()", Tr::tr("The number of reducers.")},
        {"context.getCacheFiles()", Tr::tr("The names of the job's cache files.")},
        {"context.readCacheFile(name)", Tr::tr("The lines of a cache file.")},
        {"console.log(value)",
         Tr::tr("Shows a line beside the step that wrote it, and on the Log tab.")},
        {"writable(name, fields, methods)",
         Tr::tr("Makes a bean class. A field is int, long, float, double, boolean or utf; methods "
                "may be toString, compareTo and hashCode.")},
        {"Text", Tr::tr("A string: its length, then its UTF-8.")},
        {"IntWritable", Tr::tr("A whole number in 4 bytes.")},
        {"LongWritable", Tr::tr("A whole number in 8 bytes.")},
        {"FloatWritable", Tr::tr("A number with a fraction, in 4 bytes.")},
        {"DoubleWritable", Tr::tr("A number with a fraction, in 8 bytes.")},
        {"BooleanWritable", Tr::tr("true or false, in 1 byte.")},
        {"NullWritable", Tr::tr("No value at all: write null.")},
        {"TextInputFormat", Tr::tr("Each line is a value, and its byte offset is the key.")},
        {"KeyValueTextInputFormat",
         Tr::tr("Each line is split into key and value at its first tab.")},
        {"NLineInputFormat", Tr::tr("Gives each map a fixed number of lines.")},
        {"CombineTextInputFormat", Tr::tr("Packs many small files into one split.")},
        {"SequenceFileInputFormat",
         Tr::tr("Reads serialized pairs, as an earlier job wrote them.")},
        {"TextOutputFormat", Tr::tr("Writes each pair as a line: key, tab, value.")},
        {"SequenceFileOutputFormat", Tr::tr("Writes serialized pairs, for a later job to read.")},
        {"HashPartitioner(pick)",
         Tr::tr("Partitions by the hash of the key, or of what pick(key, value) gives.")},
        {"RangePartitioner(bounds, pick)", Tr::tr("Partitions by ranges, cut at the bounds.")},
        {"ListPartitioner(lists, pick)",
         Tr::tr("Gives each list a partition, and one more to all the rest.")},
        {"RangeHashPartitioner(bounds, buckets, pickForRange, pickForHash)",
         Tr::tr("Partitions by range, and within each range by hash.")},
        {"RangeListPartitioner(bounds, lists, pickForRange, pickForList)",
         Tr::tr("Partitions by range, and within each range by list.")},
    };
}

} // namespace engine
