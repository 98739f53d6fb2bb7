// The keys of one large spill, decoded once, so that the engine's sort can have them compared by
// number and many at a time.

const batch = new Int32Array(256); // KeyTable::largestBatch

/** @type {(count: number) => {compare: Function, compareAll: Function, batch: Int32Array}} */
function loadKeys(count) {
  const type = task.mapOutput[0];
  const fields = type.fields ?? [{ kind: type.kind }];
  const isNumber = field => field.kind >= kinds.int && field.kind <= kinds.double;
  const [numeric, other] = [fields.filter(isNumber), fields.filter(field => !isNumber(field))];
  const cell = field => isNumber(field)
    ? `numbers[key * ${numeric.length} + ${numeric.indexOf(field)}]` : `others[key * ${other.length} + ${other.indexOf(field)}]`;
  const read = field => cell(field) + (field.kind === kinds.int ? " | 0" : "");
  const loader = name => type.Bean
    ? `key => { ${fields.map(field => `${name}${member(field)} = ${read(field)};`).join("")} return ${name}; }`
    : `key => ${read(fields[0])}`;
  const newBean = () => type.Bean && new type.Bean();

  // One piece of code for each table, so that the JIT inlines all of a comparison into the loop.
  return generate(`(() => {
    for (let key = 0; key < count; key++) {
      offerKey(key);
      ${fields.map(field => `${cell(field)} = take(${field.kind}, 0);`).join("")}
    }
    const first = ${loader("firstBean")}, second = ${loader("secondBean")};
    const compare = (a, b) => signOf(order(first(a), second(b)));
    const touched = new Float64Array(batch.length);
    function compareAll(size, pivot, pivotFirst) {
      // Loads with no branch between them overlap, so this waits for memory once and not for each key.
      ${numeric.length > 0 ? `for (let at = 0; at < size; at++) touched[at] = numbers[batch[at] * ${numeric.length}];` : ""}
      if (pivotFirst) for (let at = 0; at < size; at++) batch[at] = signOf(order(first(pivot), second(batch[at])));
      else for (let at = 0; at < size; at++) batch[at] = signOf(order(first(batch[at]), second(pivot)));
    }
    return { compare, compareAll, batch };
  })()`, {
    count, batch, signOf, order: sortOrder(), firstBean: newBean(), secondBean: newBean(),
    numbers: new Float64Array(count * numeric.length), others: [], take: host.take, offerKey: host.offerKey,
  });
}
