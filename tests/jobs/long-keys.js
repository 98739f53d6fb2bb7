job.setMapper((offset, line, context) => context.write(Math.trunc(line % 1e15), line > 0), LongWritable, BooleanWritable);
