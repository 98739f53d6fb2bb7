function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const fields = line.split(",");
  context.write(fields[0], 1);
}

function reduce(key, counts, context) {
  let total = 0;
  for (const count of counts) total += count;
  context.write(key, total);
}

job.setMapper(map, Text, IntWritable);
job.setReducer(reduce, Text, IntWritable);
