function map(offset, line, context) {
  if (!line.trim()) return;
  context.write(line.trim(), null);
}

job.setMapper(map, Text, NullWritable);
