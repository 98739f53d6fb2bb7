// Ready-made partitioners. Each looks at the key, or at what its optional `pick(key, value)` gives.

/** The types that the running mapper writes.
 * @type {Type[]} */
let mapOutputTypes = [];

/** Orders strings as `Text` does, by code point, and anything else by its own order.
 * @type {(a: unknown, b: unknown) => number} */
function naturalOrder(a, b) {
  if (typeof a !== typeof b)
    host.fail(fill(qsTranslate("engine", "The partitioner cannot compare %1 with %2"), brief(a), brief(b)), undefined, true);
  if (typeof a === "object") return a.compareTo(b);
  if (typeof a !== "string") return a - b;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** @type {(key: unknown) => unknown} */
const wholeKey = key => key;

/** @type {(value: unknown, isKey: boolean) => number} */
function hashOf(value, isKey) {
  if (typeof value === "object" && value !== null) return hashOfBean(value);
  const kind = isKey ? mapOutputTypes[0].kind
    : { string: kinds.text, boolean: kinds.boolean }[typeof value] ?? (Number.isInteger(value) ? kinds.long : kinds.double);
  return host.hash(kind, value) ?? badArgument("HashPartitioner", qsTranslate("engine", "a string or a number"), value);
}

/** @type {(name: string, partition: Function) => Function} */
const named = (name, partition) => Object.defineProperty(partition, "name", { value: name });

function HashPartitioner(pick = wholeKey) {
  return named("HashPartitioner", (key, value, count) =>
    (hashOf(pick(key, value), pick === wholeKey) & 0x7fffffff) % count);
}

/** Partition i has what is from bounds[i - 1] up to, but not including, bounds[i]. */
function RangePartitioner(bounds, pick = wholeKey) {
  if (!Array.isArray(bounds) || bounds.some((bound, at) => at > 0 && naturalOrder(bounds[at - 1], bound) >= 0))
    badArgument("RangePartitioner", qsTranslate("engine", "a list of bounds in rising order"), bounds);
  return named("RangePartitioner", (key, value) => {
    const picked = pick(key, value);
    let low = 0;
    for (let high = bounds.length; low < high;) {
      const middle = (low + high) >> 1;
      if (naturalOrder(picked, bounds[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    return low;
  });
}

/** Partition i has what is in lists[i]; one more has all the rest. */
function ListPartitioner(lists, pick = wholeKey) {
  const wanted = qsTranslate("engine", "a list of lists with no value in two of them");
  if (!Array.isArray(lists) || !lists.every(Array.isArray)) badArgument("ListPartitioner", wanted, lists);
  const places = new Map(lists.flatMap((list, at) => list.map(item => [item, at])));
  if (places.size !== lists.flat().length) badArgument("ListPartitioner", wanted, lists);
  return named("ListPartitioner", (key, value) => places.get(pick(key, value)) ?? lists.length);
}

/** Cuts each range into `width` partitions with `inner`.
 * @type {(name: string, range: Function, inner: Function, width: number) => Function} */
const withinRanges = (name, range, inner, width) =>
  named(name, (key, value) => range(key, value) * width + inner(key, value, width));

function RangeHashPartitioner(bounds, buckets, pickForRange, pickForHash) {
  if (!Number.isInteger(buckets) || buckets < 1)
    badArgument("RangeHashPartitioner", qsTranslate("engine", "a number of buckets"), buckets);
  return withinRanges("RangeHashPartitioner", RangePartitioner(bounds, pickForRange), HashPartitioner(pickForHash), buckets);
}

function RangeListPartitioner(bounds, lists, pickForRange, pickForList) {
  return withinRanges("RangeListPartitioner", RangePartitioner(bounds, pickForRange),
    ListPartitioner(lists, pickForList), lists.length + 1);
}

const partitioners = { HashPartitioner, RangePartitioner, ListPartitioner, RangeHashPartitioner, RangeListPartitioner };
Object.assign(globalThis, partitioners);
