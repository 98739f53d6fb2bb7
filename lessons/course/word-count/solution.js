function map(offset, line, context) {
  const lower = line.toLowerCase();
  for (const word of lower.split(/[^a-z]+/))
    if (word) context.write(word, 1);
}

function sum(word, counts, context) {
  let total = 0;
  for (const n of counts) total += n;
  context.write(word, total);
}

job.setMapper(map, Text, IntWritable);
job.setReducer(sum, Text, IntWritable);
