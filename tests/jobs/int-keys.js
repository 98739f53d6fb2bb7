job.setMapper((offset, line, context) => context.write(Math.trunc(line % 2e9), null), IntWritable, NullWritable);
