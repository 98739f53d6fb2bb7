function byDepartment(deptno, employee,
                      numReducers) {
  if (deptno === 10) return 1;
  if (deptno === 20) return 2;
  return 3;
}

const Employee = writable("Employee", {
  empno: "int", ename: "utf", job: "utf",
  mgr: "int", hiredate: "utf", sal: "int",
  comm: "int", deptno: "int",
}, {
  toString() {
    const shown = [this.empno, this.ename,
      this.sal, this.deptno];
    return `[${shown.join("\t")}]`;
  },
});

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [empno, ename, job, mgr, hiredate,
    sal, comm, deptno] = line.split(",");
  const employee = new Employee({
    empno: Number(empno), ename, job,
    mgr: Number(mgr), hiredate,
    sal: Number(sal), comm: Number(comm),
    deptno: Number(deptno),
  });
  context.write(employee.deptno, employee);
}

job.setMapper(map, LongWritable, Employee);
job.setPartitioner(byDepartment);
