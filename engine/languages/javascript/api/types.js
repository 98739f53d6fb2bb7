// Hadoop's types and the job's beans, and how each crosses to and from the engine's bytes.

/** In the order of FieldKind. */
const kinds = { text: 0, int: 1, long: 2, float: 3, double: 4, boolean: 5, utf: 6, null: 7 };

/**
 * @typedef {object} Type
 * @property {string} name
 * @property {string} className
 * @property {number} [kind] Of one of Hadoop's own types.
 * @property {Function} [Bean] The class of a bean.
 * @property {{name: string, kind: number}[]} [fields]
 */

/** By name, and by the object that the job knows the type as.
 * @type {Map<unknown, Type>} */
const types = new Map();

for (const [name, kind] of [
  ["Text", kinds.text], ["IntWritable", kinds.int], ["LongWritable", kinds.long],
  ["FloatWritable", kinds.float], ["DoubleWritable", kinds.double],
  ["BooleanWritable", kinds.boolean], ["NullWritable", kinds.null],
]) {
  const type = { name, kind, className: `org.apache.hadoop.io.${name}` };
  const hashCode = value => host.hash(kind, value) ?? badArgument(`${name}.hashCode`, name, value);
  globalThis[name] = Object.freeze({ name, hashCode });
  types.set(name, type).set(globalThis[name], type);
}

/** Java gives an object with no `hashCode` of its own an arbitrary one. Ours repeat from run to run.
 * @type {WeakMap<object, number>} */
const identityHashes = new WeakMap();

/** @type {(bean: object) => number} */
function hashOfBean(bean) {
  if (typeof bean.hashCode !== "function") {
    if (!identityHashes.has(bean)) identityHashes.set(bean, nextRandom() >>> 1);
    return identityHashes.get(bean);
  }
  const hash = bean.hashCode();
  // Java's int arithmetic wraps round, and so does `| 0` for any whole number that is still exact.
  if (Number.isSafeInteger(hash)) return hash | 0;
  host.fail(fill(qsTranslate("engine", "hashCode must return a whole number, but returned %1"), brief(hash)));
}

let randomState = 0;

/** 32 well-mixed bits. A task's sequence is fixed, so that a job always gives the same trace.
 * @returns {number} */
function nextRandom() {
  randomState = (randomState + 0x9e3779b9) | 0;
  let bits = Math.imul(randomState ^ (randomState >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
Math.random = () => nextRandom() / 2 ** 32;

/** Compiles code made for one type, which lets the JIT treat each field as a plain load.
 * @type {(body: string, scope: object) => Function} */
const generate = (body, scope) =>
  new Function(...Object.keys(scope), `"use strict"; return ${body};`)(...Object.values(scope));

/** @type {(field: {name: string}) => string} */
const member = field => `[${JSON.stringify(field.name)}]`;

/** @type {(name: string, declared: object) => {name: string, kind: number}[]} */
function readFields(name, declared) {
  const allowed = ["int", "long", "float", "double", "boolean", "utf"];
  if (typeof declared !== "object" || declared === null || Array.isArray(declared))
    badArgument("writable", '{ id: "int", … }', declared);
  return Object.entries(declared).map(([field, kind]) => {
    if (!allowed.includes(kind)) badArgument(`${name}.${field}`, allowed.map(literal).join(" | "), kind);
    return { name: field, kind: kinds[kind] };
  });
}

/** @type {(name: string, fields: object, methods?: object) => Function} */
globalThis.writable = function writable(name, declaredFields, methods = {}) {
  if (typeof name !== "string" || !/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name))
    badArgument("writable", qsTranslate("engine", "a class name"), name);
  if (types.has(name)) host.fail(fill(qsTranslate("engine", "There is already a type called %1"), name));
  const fields = readFields(name, declaredFields);

  // A field may be left out, as in Java, but not because its name was misspelt.
  const initial = (given, kind) => {
    const stray = Object.keys(given).find(key => !Object.hasOwn(declaredFields, key));
    if (stray !== undefined) host.fail(fill(qsTranslate("engine", "%1 has no field called %2"), name, stray));
    return kind === kinds.utf ? "" : kind === kinds.boolean ? false : 0;
  };
  const refuse = given => badArgument(`new ${name}`, `{ ${fields.map(field => `${field.name}: …`).join(", ")} }`, given);
  const Bean = generate(`class { constructor(given = {}) {
    if (typeof given !== "object" || given === null) refuse(given);
    ${fields.map(field => `this${member(field)} =
      ${JSON.stringify(field.name)} in given ? given${member(field)} : initial(given, ${field.kind});`).join("")}
  } }`, { initial, refuse });
  Object.defineProperty(Bean, "name", { value: name });
  Bean.prototype.toString = function () { return `${name}@${(hashOfBean(this) >>> 0).toString(16)}`; };
  Object.defineProperties(Bean.prototype, Object.getOwnPropertyDescriptors(methods));

  const type = { name, className: name, Bean, fields };
  types.set(name, type).set(Bean, type);
  return Bean;
};

/** Reads one side of what the engine offers. A bean is one object, refilled by every call.
 * @type {(type: Type, side: number) => () => unknown} */
function readerOf(type, side) {
  if (!type.Bean) return generate(`() => take(${type.kind}, ${side})`, { take: host.take });
  const loads = type.fields.map(field => `bean${member(field)} = take(${field.kind}, ${side});`);
  return generate(`() => { ${loads.join("")} return bean; }`, { take: host.take, bean: new type.Bean() });
}

/** Serializes one side of a pair. `mismatch` words the failure for a value of another class.
 * @type {(type: Type, side: number, mismatch: (received: string) => string) => (value: unknown) => void} */
function writerOf(type, side, mismatch) {
  const refuse = (value, field) => refuseValue(type, value, field, mismatch);
  if (!type.Bean)
    return generate(`value => { if (!put(${type.kind}, ${side}, value)) refuse(value); }`, { put: host.put, refuse });
  const stores = type.fields.map((field, index) =>
    `if (!put(${field.kind}, ${side}, bean${member(field)})) refuse(bean${member(field)}, fields[${index}]);`);
  return generate(`bean => { if (!(bean instanceof Bean)) refuse(bean); ${stores.join("")} }`,
    { put: host.put, refuse, Bean: type.Bean, fields: type.fields });
}

/** The Java class that a Hadoop job would have written in place of this value.
 * @type {(value: unknown) => string} */
function classOf(value) {
  if (value === null) return types.get("NullWritable").className;
  const name = typeof value === "number" ? (Number.isInteger(value) ? "IntWritable" : "DoubleWritable")
    : { string: "Text", boolean: "BooleanWritable" }[typeof value];
  return (types.get(name) ?? types.get(value?.constructor))?.className ?? typeof value;
}

/** Why a value of the right JavaScript type does not fit; nothing if its type is wrong.
 * @type {(kind: number | undefined, value: unknown) => string | undefined} */
function misfit(kind, value) {
  if (value === undefined)
    return qsTranslate("engine", "undefined is what a missing field or a missing argument gives.");
  if (kind === kinds.utf && typeof value === "string")
    return qsTranslate("engine", "A utf field holds at most 65535 bytes.");
  if (typeof value !== "number") return undefined;
  if (Number.isNaN(value))
    return qsTranslate("engine", "NaN is what Number() gives for text that is not a number.");
  if (kind === kinds.float) return qsTranslate("engine", "It is too large for a float. Use a double.");
  if (kind !== kinds.int && kind !== kinds.long) return undefined;
  if (Number.isFinite(value) && !Number.isInteger(value))
    return qsTranslate("engine", "It is not a whole number. Round it, or use a double.");
  return kind === kinds.int ? qsTranslate("engine", "It does not fit in the 32 bits of an int. Use a long.")
    : qsTranslate("engine", "From 2^53 on, JavaScript cannot hold whole numbers exactly.");
}

/** @type {(type: Type, value: unknown, field: object | undefined, mismatch: Function) => never} */
function refuseValue(type, value, field, mismatch) {
  const reason = misfit((field ?? type).kind, value);
  const target = field ? `${type.name}.${field.name} (${Object.keys(kinds)[field.kind]})` : type.name;
  const message = fill(qsTranslate("engine", "Cannot write %1 as %2"), brief(value), target);
  if (reason || field) host.fail(message, reason, true);
  host.fail(mismatch(classOf(value)),
    fill(qsTranslate("engine", "The job declares %1 here, but the code wrote %2. Change one of the two."), type.name, brief(value)));
}
