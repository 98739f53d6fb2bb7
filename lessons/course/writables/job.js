const Employee = writable("Employee", {
  name: "utf",
  salary: "int",
}, {
  toString() {
    return `${this.name},${this.salary}`;
  },
});

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const fields = line.split(",");
  const employee = new Employee({
    name: fields[1],
    salary: Number(fields[5]),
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
