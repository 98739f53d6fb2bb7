function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [child, parent] = line.split(",");
  context.write(parent, "C:" + child);
  context.write(child, "P:" + parent);
}

function join(person, relatives, context) {
  const children = [], parents = [];
}

job.setMapper(map, Text, Text);
job.setReducer(join, Text, Text);
