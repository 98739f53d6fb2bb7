job.setMapper((offset, line, context) => context.write(null, Math.trunc(line % 1e15)), NullWritable, LongWritable);
