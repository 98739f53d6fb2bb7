function map(offset, line, context) {
  const cells = context.getCells(line);
  if (!cells) return; // header or blank row
  // The column of this name, or else the first.
  const column = context.getColumn("region") ?? 0;
  context.write(cells[column], 1);
}

function reduce(key, counts, context) {
  let total = 0;
  for (const count of counts) total += count;
  context.write(key, total);
}

job.setMapper(map, Text, IntWritable);
job.setReducer(reduce, Text, IntWritable);
