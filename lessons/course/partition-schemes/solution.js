function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [city, amount] = line.split(",");
  context.write(city, Number(amount));
}

function sum(city, amounts, context) {
  let total = 0;
  for (const amount of amounts)
    total += amount;
  context.write(city, total);
}

const lists = [["Oslo"], ["Doha", "Graz"]];

job.setMapper(map, Text, IntWritable);
job.setPartitioner(ListPartitioner(lists));
job.setReducer(sum, Text, IntWritable);
