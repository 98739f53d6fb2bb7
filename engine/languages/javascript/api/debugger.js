// Runs in a realm of its own, and reports the job's lines to js_debugger.cpp. It is given the
// job's global object as `watched`, and the functions `hit` and `know`. It reads the job's objects
// without running any of the job's code.
"use strict";

const debug = new Debugger();
const global = debug.addDebuggee(watched);
const mostElements = 20;
const mostRows = 150;
const deepest = 3;

/** The frame whose line is about to run. */
let current;

/** @type {(frame: Debugger.Frame | null) => number} */
const depthOf = frame => frame ? frame.knownDepth ?? (frame.knownDepth = depthOf(frame.older) + 1) : 0;

/** @type {(script: Debugger.Script) => string} */
const textOf = script => script.source.text.substr(script.sourceStart, script.sourceLength);

/** @type {(script: Debugger.Script, offset: number) => boolean} */
function startsInstruction(script, offset) {
  try {
    return Boolean(script.getOffsetMetadata(offset));
  } catch (invalid) {
    return false;
  }
}

/** The line of each offset at which to stop.
 * @type {(script: Debugger.Script) => Map<number, number>} */
function placesIn(script) {
  const lines = new Map(script.getPossibleBreakpoints().map(place => [place.offset, place.lineNumber]));
  // A loop comes back to its first line at a place that only this list has.
  const known = new Set(lines.values());
  script.getAllOffsets().forEach((offsets, line) => known.has(line) && offsets.forEach(offset => lines.set(offset, line)));
  // At the closing brace the variables are gone. The one-byte instruction before it ends their scope.
  const brace = script.startLine + script.lineCount - 1;
  const closes = script.isFunction && /\n\s*\}$/.test(textOf(script));
  for (const [offset, line] of [...lines]) {
    if (closes && line === brace && !lines.has(offset - 1) && startsInstruction(script, offset - 1))
      lines.set(offset - 1, line);
  }
  return lines;
}

/** @type {(script: Debugger.Script) => void} */
function watch(script) {
  if (script.url !== "job" || script.isWatched) return;
  script.isWatched = true;
  for (const [offset, lineNumber] of placesIn(script)) {
    know(lineNumber);
    script.setBreakpoint(offset, {
      hit(frame) {
        const starts = !frame.hasStarted;
        (current = frame).hasStarted = true;
        return hit(lineNumber, offset, depthOf(frame), starts) ? undefined : null; // Null ends the script.
      },
    });
  }
  script.getChildScripts().forEach(watch);
}
debug.findScripts({ url: "job" }).forEach(watch);
debug.onNewScript = watch;

/** @type {Map<Debugger.Object, number>} */
const identities = new Map();

/** @type {(object: Debugger.Object, name: string) => unknown} */
const own = (object, name) => object?.getOwnPropertyDescriptor?.(name)?.value;

/** @type {(object: Debugger.Object) => string} */
const typeOf = object => own(own(object.proto, "constructor"), "name") || object.class;

/** @type {(value: unknown) => string} */
function plainText(value) {
  if (typeof value !== "string") return value instanceof Debugger.Object ? typeOf(value) : String(value);
  return JSON.stringify(value.length > 200 ? value.slice(0, 200) + "…" : value);
}

/** @type {(code: string, object: Debugger.Object) => unknown} */
const evaluate = (code, object) => global.executeInGlobalWithBindings(code, { object })?.return;

/** How many parts an object has, and the first of them with their names.
 * @type {(object: Debugger.Object) => [number | undefined, [string, unknown][]]} */
function partsOf(object) {
  const elements = (array, name) => Array.from({ length: Math.min(own(array, "length"), mostElements) },
    (_, index) => name(own(array, String(index)), index));
  if (object.class === "Array") return [own(object, "length"), elements(object, (each, index) => [`[${index}]`, each])];
  if (object.class === "Set" || object.class === "Map") {
    const entries = evaluate(`(all => Array.from({ length: Math.min(object.size, ${mostElements}) }, () => all.next().value))
      (${object.class}.prototype.entries.call(object))`, object);
    return [evaluate("object.size", object), elements(entries, (entry, index) =>
      [object.class === "Set" ? `[${index}]` : plainText(own(entry, "0")), own(entry, "1")])];
  }
  const fields = object.getOwnPropertyNames().map(name => [name, own(object, name)]).filter(([, each]) => !each?.callable);
  return [fields.length > mostElements ? fields.length : undefined, fields.slice(0, mostElements)];
}

/** @type {(rows: object[], name: string, value: unknown, depth: number) => void} */
function addRows(rows, name, value, depth) {
  if (depth > 0 && rows.length >= mostRows) return;
  if (!(value instanceof Debugger.Object) || value.isProxy) {
    rows.push({ depth, name, text: value?.isProxy ? "Proxy" : plainText(value) });
    return;
  }
  if (typeOf(value) === "Values") {
    rows.push({ depth, name, text: "Iterable" });
    return;
  }
  if (!identities.has(value)) identities.set(value, identities.size + 1);
  const [size, parts] = partsOf(value);
  rows.push({ depth, name, text: typeOf(value) + (size === undefined ? "" : ` (${size})`), object: identities.get(value) });
  if (depth < deepest) for (const [part, each] of parts) addRows(rows, part, each, depth + 1);
}

/** Functions and the context are the same at every step, and would only crowd the list.
 * @type {(value: unknown) => boolean} */
const isWorthShowing = value => value instanceof Debugger.Object
  ? !value.callable && (value.isProxy || !own(value, "getCounter") && !own(value, "setMapper"))
  : !value?.uninitialized && !value?.optimizedOut && !value?.missingArguments;

/** Of the global object's properties, only those that `var` made are the job's variables.
 * @type {(name: string) => boolean} */
function isGlobalVariable(name) {
  const property = global.getOwnPropertyDescriptor(name);
  return property?.enumerable && !property.configurable;
}

/** In the order in which the function first names them. Those that it does not name come last.
 * @returns {[string, unknown][]} */
function variablesInScope() {
  const values = new Map();
  for (let scope = current.environment; scope; scope = scope.parent) {
    for (const name of scope.names()) {
      if (name !== "arguments" && !values.has(name) && (scope.type !== "object" || isGlobalVariable(name)))
        values.set(name, scope.getVariable(name));
    }
  }
  const words = textOf(current.script).split(/[^\p{ID_Continue}$]+/u);
  const rank = name => words.includes(name) ? words.indexOf(name) : words.length;
  const found = [...values].sort(([a], [b]) => rank(a) - rank(b));
  const self = current.type === "call" && !current.callee?.isArrowFunction ? current.this : undefined;
  if (self instanceof Debugger.Object && self !== global && partsOf(self)[1].length > 0) found.push(["this", self]);
  return found.filter(([, value]) => isWorthShowing(value));
}

({
  detach: () => debug.removeAllDebuggees(),
  caller: () => JSON.stringify([current.callee?.name ?? current.script.displayName?.match(/^[\p{ID_Continue}$.]+$/u)?.[0] ?? "",
    current.older?.script.url === "job" ? depthOf(current.older) : -1]),
  variables() {
    const rows = [];
    for (const [name, value] of variablesInScope()) addRows(rows, name, value, 0);
    return JSON.stringify(rows);
  },
});
