const Pay = writable("Pay",
  { total: "double", count: "int" });

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const fields = line.split(",");
  const total = Number(fields[5]);
  context.write(fields[7],
    new Pay({ total, count: 1 }));
}

function add(parts) {
  const all = new Pay();
  for (const part of parts) {
    all.total += part.total;
    all.count += part.count;
  }
  return all;
}

function combine(dept, parts, context) {
  context.write(dept, add(parts));
}

function mean(dept, parts, context) {
  const { total, count } = add(parts);
  context.write(dept, total / count);
}

job.setMapper(map, Text, Pay);
job.setCombiner(combine, Text, Pay);
job.setReducer(mean, Text, DoubleWritable);
