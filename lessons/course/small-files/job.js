function copy(offset, line, context) {
  if (!line.trim()) return;
  context.write(line, null);
}

job.setInputFormat(KeyValueTextInputFormat);

const second = job.chain();
second.setInputFormat(
  CombineTextInputFormat);
second.setMapper(copy, Text, NullWritable);

const third = second.chain();
third.setInputFormat(NLineInputFormat);
third.setMapper(copy, Text, NullWritable);
