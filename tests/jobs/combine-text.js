function map(offset, line, context) {
  line.split(" ").filter(word => word).forEach((word, i) => context.write(word, offset + i));
}

function reduce(word, positions, context) {
  context.write(word, Array.from(positions).join(","));
}

job.setMapper(map, Text, LongWritable);
job.setReducer(reduce, Text, Text);

job.setInputFormat(CombineTextInputFormat);
