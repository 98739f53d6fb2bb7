function map(offset, line, context) {
  if (!line.trim()) return;
  context.write(Number(line), null);
}

job.setMapper(map,
  IntWritable, NullWritable);
job.setPartitioner(
  RangePartitioner([33, 66]));
