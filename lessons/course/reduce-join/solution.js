function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [child, parent] = line.split(",");
  context.write(parent, "C:" + child);
  context.write(child, "P:" + parent);
}

function join(person, relatives, context) {
  const children = [], parents = [];
  for (const relative of relatives) {
    const name = relative.slice(2);
    if (relative[0] === "C")
      children.push(name);
    else parents.push(name);
  }
  for (const child of children)
    for (const parent of parents)
      context.write(child, parent);
}

job.setMapper(map, Text, Text);
job.setReducer(join, Text, Text);
