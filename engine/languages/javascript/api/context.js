// What a running function is handed: its context and its values.

/** The task that is running, as js_task.cpp describes it. */
let task;

const configuration = {
  get: (name, fallback = null) => Object.hasOwn(task.properties, name) ? task.properties[name] : fallback,
};

/** By group, then name.
 * @type {Map<string, Map<string, object>>} */
const counters = new Map();

/** @type {(group: string, name: string) => {increment: Function, getValue: Function}} */
function getCounter(group, name) {
  const known = counters.get(group)?.get(name);
  if (known) return known;
  for (const text of [group, name])
    if (typeof text !== "string") badArgument("context.getCounter", qsTranslate("engine", "a group and a name"), text);
  const slot = host.counterSlot(group, name);
  const counter = {
    increment(amount = 1) {
      if (typeof amount !== "number" || !Number.isSafeInteger(amount))
        badArgument("increment", qsTranslate("engine", "a whole number"), amount);
      host.count(slot, amount);
    },
    getValue: () => host.count(slot, 0),
  };
  counters.set(group, (counters.get(group) ?? new Map()).set(name, counter));
  return counter;
}

let split = { range: -1 };

/** @returns {{fileName: string, start: number, length: number}} */
function getInputSplit() {
  const changed = host.inputSplit(split.range);
  if (changed !== undefined) split = Object.freeze(JSON.parse(changed));
  return split;
}

/** @type {(line: string) => string[] | null} */
const getCells = line => typeof line === "string" ? host.cells(line)
  : badArgument("context.getCells", qsTranslate("engine", "the line that the mapper was given"), line);

/** @type {(name: string) => number | null} */
const getColumn = name => host.column(String(name));

/** @type {(name: string) => string[]} */
function readCacheFile(name) {
  const index = task.cacheFiles.indexOf(name);
  if (index < 0) {
    host.fail(fill(qsTranslate("engine", "There is no cache file called %1"), brief(name)),
      qsTranslate("engine", "A job reads only the cache files that it is given: with --cache on the command line, or on the Input tab."));
  }
  return host.cacheFile(index).split("\n").slice(0, -1);
}

/** @type {(write: Function, getCurrentKey: Function) => object} */
const newContext = (write, getCurrentKey) => ({
  write, getCurrentKey, getCounter, getInputSplit, getCells, getColumn, readCacheFile,
  getConfiguration: () => configuration,
  getCacheFiles: () => [...task.cacheFiles],
  getNumReduceTasks: () => task.reducers,
});

/** The values of the current group. They can be gone through once, since they come from a stream. */
class Values {
  /** @param {() => unknown} read Reads the record that the engine has moved to. */
  constructor(read) {
    this.read = read;
    this.usedUp = false;
  }

  [Symbol.iterator]() {
    if (this.usedUp) host.iteratedTwice();
    return this;
  }

  next() {
    const done = this.usedUp = !host.nextValue();
    return { done, value: done ? undefined : this.read() };
  }

  forEach(visit) {
    for (const value of this) visit(value);
  }
}

for (const name of ["length", "map", "filter", "reduce", "join", "sort", "slice", "0"]) {
  Object.defineProperty(Values.prototype, name, {
    get: () => host.fail(fill(qsTranslate("engine", "The values are a stream, not an array: they have no \"%1\""), name),
      qsTranslate("engine", "Go through them once with for (const value of values), or copy them with Array.from(values).")),
  });
}
