function map(offset, line, context) {
  if (Number(line.split(",")[2]) >= 10)
    context.write(line, null);
  else
    context.getCounter("Rows", "dropped").increment(1);
}

job.setMapper(map, Text, NullWritable);
job.setNumReduceTasks(0);
