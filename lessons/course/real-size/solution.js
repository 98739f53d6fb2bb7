function map(offset, line, context) {
  for (const word of line.split(" "))
    if (word) context.write(word, 1);
}

function sum(word, counts, context) {
  let total = 0;
  for (const count of counts)
    total += count;
  context.write(word, total);
}

job.setMapper(map, Text, IntWritable);
job.setCombiner(sum, Text, IntWritable);
job.setReducer(sum, Text, IntWritable);
job.set("mapreduce.task.io.sort.mb", 8);
job.set(
  "mapreduce.input.fileinputformat.split.maxsize",
  1024 * 1024);
