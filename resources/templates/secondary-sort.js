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
  if (!/[^\s,]/.test(line)) return; // blank
  const [region, item, amount] = line.split(",");
  context.write(
    new Sale({ region, amount: Number(amount) }), item);
}

function reduce(sale, items, context) {
  const list = Array.from(items).join(",");
  context.write(sale.region, list);
}

job.setMapper(map, Sale, Text);
job.setPartitioner(HashPartitioner(sale => sale.region));
job.setGroupingComparator((a, b) => order(a.region, b.region));
job.setReducer(reduce, Text, Text);
