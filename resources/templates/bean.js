const Sales = writable("Sales", {
  count: "int", amount: "long",
}, {
  toString() {
    return `${this.count}\t${this.amount}`;
  },
});

function map(offset, line, context) {
  const cells = context.getCells(line);
  if (!cells) return; // header or blank row
  // By the header's name, or else by place.
  const cell = (name, place) =>
    cells[context.getColumn(name) ?? place];
  const amount = Number(cell("amount", 2));
  context.write(cell("region", 0),
    new Sales({ count: 1, amount }));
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
