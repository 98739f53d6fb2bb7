job.setMapper((offset, line, context) => context.write(line > 0, Math.trunc(line % 2e9)), BooleanWritable, IntWritable);
