function fault(offset, fields) {
  if (offset === 0) return "header";
  if (fields.length !== 3) return "fields";
  return null;
}

function map(offset, line, context) {
  if (!line.trim()) return;
  const fields = line.split(",");
  const reason = fault(offset, fields);
  context
    .getCounter("Rows", reason ?? "kept")
    .increment(1);
  if (!reason) context.write(line, null);
}

job.setMapper(map, Text, NullWritable);
