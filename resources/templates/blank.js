function map(offset, line, context) {
  context.write(line, 1);
}

function reduce(key, values, context) {
  for (const value of values)
    context.write(key, value);
}

job.setMapper(map, Text, IntWritable);
job.setReducer(reduce, Text, IntWritable);
