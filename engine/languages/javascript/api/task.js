// The loops of a task: they pull records and groups from the engine and call the job's functions.

/** The job that the task belongs to. */
let current;

/** @type {(json: string) => void} */
function startTask(json) {
  task = JSON.parse(json);
  current = jobs[task.job];
  const [input, mapOutput, reduceOutput] =
    [task.input, task.mapOutput, task.reduceOutput].map(names => names.map(name => types.get(name)));
  Object.assign(task, { input, mapOutput, reduceOutput });
  mapOutputTypes = mapOutput;
  randomState = Math.imul(task.partition * 2 + Number(task.isMap) + 1, 0x632be5ab) + task.job;
}

/** Hadoop words a wrong class differently after a mapper and after a reducer.
 * @type {(pairTypes: Type[], fromMap: boolean) => Function[]} */
const writersOf = (pairTypes, fromMap) => pairTypes.map((type, side) => {
  const what = side === 0 ? "key" : "value";
  return writerOf(type, side, received => fromMap
    ? `Type mismatch in ${what} from map: expected ${type.className}, received ${received}`
    : `wrong ${what} class: class ${received} is not class ${type.className}`);
});

/** @type {(bean: object) => string} */
function textOfBean(bean) {
  const text = bean.toString();
  return typeof text === "string" ? text
    : host.fail(fill(qsTranslate("engine", "toString must return a string, but returned %1"), brief(text)));
}

/** A mapper's `context.write` when the job has reducers. With one, no partitioner is asked.
 * @returns {(key: unknown, value: unknown) => void} */
function writeToBuffer() {
  const [putKey, putValue] = writersOf(task.mapOutput, true);
  const { reducers } = task;
  const keyIsBean = Boolean(task.mapOutput[0].Bean);
  const partitioner = reducers > 1 ? current.partitioner?.run : undefined;
  const hashesBean = keyIsBean && reducers > 1 && !partitioner;
  return (key, value) => {
    putKey(key);
    putValue(value);
    if (!partitioner) return host.write(undefined, hashesBean ? hashOfBean(key) : undefined, undefined, undefined);
    const partition = partitioner(key, value, reducers);
    if (typeof partition !== "number" || partition !== (partition | 0)) {
      host.fail(`Illegal partition for ${key} (${brief(partition)})`,
        qsTranslate("engine", "The partitioner must return a whole number."), true);
    }
    const illegal = partition < 0 || partition >= reducers;
    host.write(partition | 0, undefined, illegal && keyIsBean ? textOfBean(key) : undefined, undefined);
  };
}

/** @returns {{write: Function, close?: Function}} The job's own record writer. */
function openRecordWriter() {
  const create = name => {
    if (typeof name !== "string") badArgument("task.create", qsTranslate("engine", "a file name"), name);
    const file = host.createFile(name);
    return {
      write(text) {
        if (typeof text !== "string") badArgument(`${name}: write`, qsTranslate("engine", "a string"), text);
        host.writeFile(file, text);
      },
      close() {},
    };
  };
  const writer = current.recordWriter.run({
    create, partition: task.partition, partFile: task.partFile, getCounter, getConfiguration: () => configuration,
  });
  plainFunction("job.setOutputFormat(task => ({ write }))", writer?.write);
  return writer;
}

/** Calls `stage` with the `context.write` that leads to the output format.
 * @type {(pairTypes: Type[], stage: (write: Function) => void) => void} */
function withOutput(pairTypes, stage) {
  const [putKey, putValue] = writersOf(pairTypes, task.isMap);
  const [keyAsText, valueAsText] = pairTypes.map(type => Boolean(type.Bean) && current.outputFormat === "TextOutputFormat");
  const writer = current.recordWriter && openRecordWriter();
  stage((key, value) => {
    putKey(key);
    putValue(value);
    host.write(undefined, undefined, keyAsText ? textOfBean(key) : undefined, valueAsText ? textOfBean(value) : undefined);
    if (!writer) return;
    writer.write(key, value);
    host.pairWritten();
  });
  writer?.close?.();
}

/** @type {(write: Function) => void} */
function mapInto(write) {
  const { run, owner } = current.mapper ?? { run: (key, value) => write(key, value) };
  const [readKey, readValue] = task.input.map(readerOf);
  let key = null;
  const context = newContext(write, () => key);
  owner?.setup?.(context);
  while (host.nextRecord()) run.call(owner, key = readKey(), readValue(), context);
  owner?.cleanup?.(context);
}

/** The readers of a group's key and value, and what to call before each group. A trial may ask for
 * a new key for each group and a new value for each record, where Hadoop refills one of each.
 * @returns {Function[]} */
function readersOfGroups() {
  const [readKey, readValue] = task.mapOutput.map(readerOf);
  if (configuration.get("shufflescope.objects.fresh") !== "true") return [readKey, readValue, () => {}];
  const [Key, Value] = task.mapOutput.map(type => type.Bean);
  let key;
  return [Key ? () => Object.assign(key, readKey()) : readKey,
    Value ? () => Object.assign(new Value(), readValue()) : readValue,
    () => { key = Key && new Key(); }];
}

/** @type {(run: Function, write: Function) => (owner?: object) => void} */
function groupLoop(run, write) {
  const [readKey, readValue, nextKey] = readersOfGroups();
  const readBoth = () => { readKey(); return readValue(); };
  const values = new Values(task.mapOutput[0].Bean ? readBoth : readValue);
  let started = false;
  const context = newContext(write, () => started ? (host.reread(), readKey()) : null);
  return owner => {
    started = false;
    owner?.setup?.(context);
    while (host.nextGroup()) {
      started = true;
      values.usedUp = false;
      nextKey();
      run.call(owner, readKey(), values, context);
    }
    if (started) readBoth(); // The two objects end up holding the last record, read or not.
    owner?.cleanup?.(context);
  };
}

function runMapper() {
  if (task.reducers > 0) mapInto(writeToBuffer());
  else withOutput(task.mapOutput, mapInto);
}

let combine;

function runCombiner() {
  const { run, owner, types: written } = current.combiner;
  if (!combine) {
    const [putKey, putValue] = writersOf(written, false);
    combine = groupLoop(run, (key, value) => {
      putKey(key);
      putValue(value);
      host.write(undefined, undefined, undefined, undefined);
    });
  }
  combine(owner && Object.create(owner)); // Hadoop makes a new combiner for each run.
}

/** With no reducer and no record writer, a pair's bytes go on as they are; only a bean's text is needed. */
function passPairsOn() {
  const [keyText, valueText] = task.mapOutput.map((type, side) => {
    const read = readerOf(type, side);
    return type.Bean && current.outputFormat === "TextOutputFormat" ? () => textOfBean(read()) : () => undefined;
  });
  while (host.nextGroup()) while (host.nextValue()) host.passOn(keyText(), valueText());
}

function runReducer() {
  if (!current.reducer && !current.recordWriter) return passPairsOn();
  const writeEach = (key, values, context) => {
    for (const value of values) context.write(key, value);
  };
  withOutput(task.reduceOutput, write => groupLoop(current.reducer?.run ?? writeEach, write)(current.reducer?.owner));
}

/** @type {(order: unknown) => number} */
function signOf(order) {
  if (typeof order === "number" && order === order) return (order > 0) - (order < 0);
  host.fail(fill(qsTranslate("engine", "A comparator must return a number, but returned %1"), brief(order)),
    qsTranslate("engine", "Return less than zero if the first key comes first, zero if the two are equal, and more than zero otherwise. Strings cannot be subtracted: compare them with < and >."));
}

/** Gives the sign of `compare` for the two keys that the engine offers. Each comparator gets code of
 * its own, into which the JIT can inline it.
 * @type {(compare: Function) => () => number} */
const comparing = compare => generate("() => signOf(compare(first(), second()))",
  { signOf, compare, first: readerOf(task.mapOutput[0], 0), second: readerOf(task.mapOutput[0], 1) });

/** @type {() => (a: unknown, b: unknown) => number} */
const sortOrder = () => current.sortComparator?.run ?? ((a, b) => a.compareTo(b));

/** What the engine calls. */
const entryPoints = {
  describe, startTask, runMapper, runCombiner, runReducer, loadKeys,
  enclose: () => host.resume(),
  sortComparator: () => (current.sortComparator || task.mapOutput[0].Bean) && comparing(sortOrder()),
  groupingComparator: () => current.groupingComparator && comparing(current.groupingComparator.run),
};
