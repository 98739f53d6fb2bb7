const Sales = writable("Sales", {
  count: "int", amount: "long",
}, {
  toString() {
    return `${this.count}\t${this.amount}`;
  },
});

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [region, item, amount] = line.split(",");
  context.write(region,
    new Sales({ count: 1, amount: Number(amount) }));
}

function reduce(region, values, context) {
  const total = new Sales();
  for (const sales of values) {
    total.count += sales.count;
    total.amount += sales.amount;
  }
  context.write(region, total);
}

job.setMapper(map, Text, Sales);
job.setReducer(reduce, Text, Sales);
