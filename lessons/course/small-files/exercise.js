function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [item, sold] = line.split(",");
  context.write(item, Number(sold));
}

function sum(item, sales, context) {
  let total = 0;
  for (const sold of sales) total += sold;
  context.write(item, total);
}

job.setMapper(map, Text, IntWritable);
job.setReducer(sum, Text, IntWritable);
