const order = (a, b) => a < b ? -1 : a > b ? 1 : 0;

const Sale = writable("Sale", {
  region: "utf", amount: "int",
}, {
  compareTo(other) {
    return order(this.region, other.region)
      || other.amount - this.amount;
  },
});

function map(offset, line, context) {
  const cells = context.getCells(line);
  if (!cells) return; // header or blank row
  // By the header's name, or else by place.
  const cell = (name, place) =>
    cells[context.getColumn(name) ?? place];
  const region = cell("region", 0);
  const amount = Number(cell("amount", 2));
  context.write(new Sale({ region, amount }),
    cell("item", 1));
}

function reduce(sale, items, context) {
  const list = Array.from(items).join(",");
  context.write(sale.region, list);
}

job.setMapper(map, Sale, Text);
job.setPartitioner(HashPartitioner(sale => sale.region));
job.setGroupingComparator((a, b) => order(a.region, b.region));
job.setReducer(reduce, Text, Text);
