job.setMapper((offset, line, context) => context.write(Number(line), Number(line)), FloatWritable, DoubleWritable);
