function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [a, b, c] = line.split(",");
  const file =
    context.getInputSplit().fileName;
  if (file === "products.csv")
    context.write(a, "P:" + b);
  else
    context.write(b, `O:${a},${c}`);
}

function join(productId, rows, context) {
  let name = null;
  const orders = [];
  for (const row of rows) {
    const rest = row.slice(2);
    if (row[0] === "P") name = rest;
    else orders.push(rest);
  }
  if (name === null) return;
  for (const order of orders) {
    const [id, qty] = order.split(",");
    context.write(id, `${name},${qty}`);
  }
}

job.setMapper(map, Text, Text);
job.setReducer(join, Text, Text);
