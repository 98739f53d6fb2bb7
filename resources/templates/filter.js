function map(offset, line, context) {
  const cells = context.getCells(line);
  if (!cells) return; // header or blank row
  // By the header's name, or else by place.
  const cell = (name, place) =>
    cells[context.getColumn(name) ?? place];
  const amount = Number(cell("amount", 2));
  if (Number.isNaN(amount))
    throw Error(`${cell("amount", 2)} is no number`);
  if (amount >= 10)
    context.write(cell("region", 0),
      `${cell("item", 1)}\t${amount}`);
  else
    context.getCounter("Rows", "dropped").increment(1);
}

job.setMapper(map, Text, Text);
job.setNumReduceTasks(0);
