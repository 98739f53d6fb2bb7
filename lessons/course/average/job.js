function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const fields = line.split(",");
  const salary = Number(fields[5]);
  context.write(fields[7], salary);
}

function mean(dept, salaries, context) {
  let total = 0, count = 0;
  for (const salary of salaries) {
    total += salary;
    count++;
  }
  context.write(dept, total / count);
}

job.setMapper(map, Text, DoubleWritable);
job.setCombiner(mean, Text, DoubleWritable);
job.setReducer(mean, Text, DoubleWritable);
