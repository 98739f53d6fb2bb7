const Order = writable("Order", {
  id: "int", price: "int",
}, {
  compareTo(other) {
    return this.id - other.id
      || other.price - this.price;
  },
});

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [id, , price] =
    line.split(",").map(Number);
  const order = new Order({ id, price });
  context.write(order, null);
}

function reduce(order, values, context) {
  let written = 0;
  for (const value of values) {
    context.write(order.id, order.price);
    if (++written === 2) break;
  }
}

const byId = (order, value, n) =>
  order.id % n;
const sameId = (a, b) => a.id - b.id;

job.setMapper(map, Order, NullWritable);
job.setPartitioner(byId);
job.setGroupingComparator(sameId);
job.setReducer(reduce,
  IntWritable, IntWritable);
