const Sale = writable("Sale", {
  item: "utf", amount: "long",
});

function map(offset, line, context) {
  const cells = context.getCells(line);
  if (!cells) return; // header or blank row
  // By the header's name, or else by place.
  const cell = (name, place) =>
    cells[context.getColumn(name) ?? place];
  const item = cell("item", 1);
  const amount = Number(cell("amount", 2));
  context.write(cell("region", 0),
    new Sale({ item, amount }));
}

function reduce(region, sales, context) {
  // Hadoop refills one Sale, so keep its fields.
  const totals = new Map();
  for (const { item, amount } of sales)
    totals.set(item, (totals.get(item) ?? 0) + amount);
  const ranked = [...totals].sort((a, b) =>
    b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  for (const [item, total] of ranked.slice(0, 3))
    context.write(region, `${item}\t${total}`);
}

job.setMapper(map, Text, Sale);
job.setReducer(reduce, Text, Text);
