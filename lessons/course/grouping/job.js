const Flow = writable("Flow", {
  up: "long", down: "long", total: "long",
});

function map(offset, line, context) {
  if (!line.trim()) return;
  const [phone, ...fields] =
    line.split("\t");
  const [up, down, total] =
    fields.map(Number);
  context.write(phone,
    new Flow({ up, down, total }));
}

const prefix = phone => phone.slice(0, 3);

function byPrefix(a, b) {
  return Number(prefix(a)) -
    Number(prefix(b));
}

function reduce(phone, flows, context) {
  let total = 0;
  for (const flow of flows)
    total += flow.total;
  context.write(prefix(phone), total);
}

job.setMapper(map, Text, Flow);
job.setGroupingComparator(byPrefix);
job.setReducer(reduce, Text, LongWritable);
