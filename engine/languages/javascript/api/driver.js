// The `job` object, and what the engine learns from it.

const inputFormats = ["TextInputFormat", "KeyValueTextInputFormat", "NLineInputFormat",
  "CombineTextInputFormat", "SequenceFileInputFormat"];
const outputFormats = ["TextOutputFormat", "SequenceFileOutputFormat"];
const roles = ["mapper", "partitioner", "sortComparator", "combiner", "groupingComparator", "reducer", "recordWriter"];

for (const name of [...inputFormats, ...outputFormats]) globalThis[name] = Object.freeze({ name });

/**
 * @typedef {object} Part One function that a job supplies.
 * @property {Function} run
 * @property {object} [owner] The object that has it, with `setup` and `cleanup`.
 * @property {Type[]} [types] What it writes.
 */

/** Each has its formats, its properties and a Part under the name of each role that is set.
 * @type {object[]} */
const jobs = [];

/** @type {(call: string, run: unknown) => Function} */
function plainFunction(call, run) {
  // What an async function or a generator writes after its first pause would be lost.
  if (typeof run !== "function" || Object.prototype.toString.call(run) !== "[object Function]")
    badArgument(call, qsTranslate("engine", "a plain function, neither async nor a generator"), run);
  return run;
}

/** @type {(call: string, method: string, code: unknown, declared: unknown[]) => Part | undefined} */
function stagePart(call, method, code, declared) {
  if (code === null) return undefined;
  const owner = typeof code === "object" ? code : undefined;
  const run = plainFunction(owner ? `${call}({ ${method} })` : call, owner ? owner[method] : code);
  for (const hook of [owner?.setup, owner?.cleanup]) if (hook !== undefined) plainFunction(call, hook);
  const wanted = qsTranslate("engine", "the key type and the value type that it writes, such as Text and IntWritable");
  return { run, owner, types: declared.map(type => types.get(type) ?? badArgument(call, wanted, type)) };
}

/** @type {(call: string, run: unknown) => Part | undefined} */
const functionPart = (call, run) => run === null ? undefined : { run: plainFunction(call, run) };

/** @type {(call: string, names: string[], format: unknown) => string} */
function formatName(call, names, format) {
  return names.includes(format?.name) ? format.name : badArgument(call, names.join(" | "), format);
}

/** @returns {object} The next job of the chain. */
function newJob() {
  const job = { inputFormat: "TextInputFormat", outputFormat: "TextOutputFormat", properties: [] };
  jobs.push(job);
  const driver = {
    setMapper(code, K, V) { job.mapper = stagePart("job.setMapper", "map", code, [K, V]); },
    setCombiner(code, K, V) { job.combiner = stagePart("job.setCombiner", "reduce", code, [K, V]); },
    setReducer(code, K, V) { job.reducer = stagePart("job.setReducer", "reduce", code, [K, V]); },
    setPartitioner(run) {
      job.partitioner = functionPart("job.setPartitioner", Object.values(partitioners).includes(run) ? run() : run);
    },
    setSortComparator(run) { job.sortComparator = functionPart("job.setSortComparator", run); },
    setGroupingComparator(run) { job.groupingComparator = functionPart("job.setGroupingComparator", run); },
    setInputFormat(format) { job.inputFormat = formatName("job.setInputFormat", inputFormats, format); },
    setOutputFormat(format) {
      job.recordWriter = typeof format === "function" ? functionPart("job.setOutputFormat", format) : undefined;
      job.outputFormat = job.recordWriter ? "" : formatName("job.setOutputFormat", outputFormats, format);
    },
    setNumReduceTasks(count) { driver.set("mapreduce.job.reduces", count); },
    set(name, value) {
      if (typeof name !== "string") badArgument("job.set", qsTranslate("engine", "the name of a setting"), name);
      if (!["string", "number", "boolean"].includes(typeof value))
        badArgument(name, qsTranslate("engine", "a string or a number"), value);
      job.properties.push([name, String(value)]);
    },
    chain() {
      if (jobs.at(-1) !== job) host.fail(qsTranslate("engine", "Only the last job of a chain can be followed by another"));
      return newJob();
    },
  };
  return driver;
}

globalThis.job = newJob();

/** @returns {string} JSON for js_job.cpp. */
function describe() {
  const describePart = part => part && {
    name: part.run.name, text: Function.prototype.toString.call(part.run), types: part.types?.map(type => type.name),
  };
  return JSON.stringify({
    beans: [...new Set(types.values())].filter(type => type.Bean).map(({ name, fields, Bean }) => ({
      name, fields,
      hasOrder: typeof Bean.prototype.compareTo === "function",
      hasHash: typeof Bean.prototype.hashCode === "function",
    })),
    jobs: jobs.map(job => ({
      inputFormat: job.inputFormat, outputFormat: job.outputFormat, properties: job.properties,
      functions: Object.fromEntries(roles.map(role => [role, describePart(job[role])])),
    })),
  });
}
