const Rank = writable("Rank", {
  heat: "int", time: "int",
}, {
  compareTo(other) {
    return this.heat - other.heat
      || this.time - other.time;
  },
  hashCode() { return this.heat; },
  toString() {
    return `${this.heat}, ${this.time}`;
  },
});
const Runner = writable("Runner", {
  name: "utf",
}, {
  toString() { return this.name; },
});

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [heat, name, time] =
    line.split(",");
  context.write(
    new Rank({ heat: +heat, time: +time }),
    new Runner({ name }));
}

function reduce(rank, runners, context) {
  const best = rank;
  const kept = [];
  for (const runner of runners)
    kept.push(runner);
  context.write(best, kept.join(","));
}

const sameHeat = (a, b) => a.heat - b.heat;

job.setMapper(map, Rank, Runner);
job.setGroupingComparator(sameHeat);
job.setReducer(reduce, Rank, Text);
