const Employee = writable("Employee", {
  name: "utf",
  salary: "int",
  title: "utf",
}, {
  toString() {
    const { name, salary, title } = this;
    return `${name},${salary},${title}`;
  },
});

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const fields = line.split(",");
  const employee = new Employee({
    name: fields[1],
    salary: Number(fields[5]),
    title: fields[2],
  });
  const dept = Number(fields[7]);
  context.write(dept, employee);
}

function list(dept, employees, context) {
  for (const employee of employees)
    context.write(dept, employee);
}

job.setMapper(map, IntWritable, Employee);
job.setReducer(list, IntWritable, Employee);
