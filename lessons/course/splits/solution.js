function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [time, item, sold] =
    line.split(",");
  context.write(item, Number(sold));
}

function sum(item, amounts, context) {
  let total = 0;
  for (const n of amounts) total += n;
  context.write(item, total);
}

job.setMapper(map, Text, IntWritable);
job.setReducer(sum, Text, IntWritable);
job.set(
  "mapreduce.input.fileinputformat.split.maxsize", 48);
