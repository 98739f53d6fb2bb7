function map(offset, line, context) {
  line.split(" ").filter(word => word).forEach((word, i) => context.write(word, offset + i));
}

job.setMapper(map, Text, LongWritable);
job.setOutputFormat(SequenceFileOutputFormat);
