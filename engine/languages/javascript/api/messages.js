// Text for the user. The files of this folder run in one scope, in the order that js_realm.cpp lists.

/** Qt Linguist finds the text in calls of this name.
 * @type {(context: string, text: string) => string} */
const qsTranslate = (context, text) => host.translate(text);

/** @type {(pattern: string, ...values: unknown[]) => string} */
const fill = (pattern, ...values) => pattern.replace(/%(\d)/g, (_, place) => values[place - 1]);

/** A value as its author would have typed it.
 * @param {unknown} value
 * @returns {string} */
function literal(value) {
  if (typeof value === "function") return value.name || "function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string" && (typeof value !== "object" || value === null)) return String(value);
  try {
    return JSON.stringify(value, (_, part) => part instanceof Map || part instanceof Set ? [...part] : part);
  } catch (circular) {
    return Object.prototype.toString.call(value);
  }
}

/** @type {(value: unknown) => string} */
const brief = value => literal(value).replace(/^([^]{80})[^]+/u, "$1…");

/** Fails the job because a call of the API got the wrong argument.
 * @type {(call: string, wanted: string, given: unknown) => never} */
const badArgument = (call, wanted, given) =>
  host.fail(fill(qsTranslate("engine", "%1 needs %2, but got %3"), call, wanted, brief(given)));

/** @type {(...values: unknown[]) => void} */
const log = (...values) =>
  host.log(values.map(value => typeof value === "string" || value instanceof Error ? String(value) : literal(value)).join(" "));

globalThis.console = { log, info: log, warn: log, error: log, debug: log };
