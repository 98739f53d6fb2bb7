const byCity = (city, amount) => city;
const byAmount = (city, amount) => amount;
const lists = [["Oslo"], ["Lima", "Rome"]];

const schemes = {
  hash: HashPartitioner(byCity),
  range: RangePartitioner(
    [100, 200], byAmount),
  list: ListPartitioner(lists, byCity),
  rangeHash: RangeHashPartitioner(
    [150], 2, byAmount, byCity),
  rangeList: RangeListPartitioner(
    [150], lists, byAmount, byCity),
};
let scheme;

function setup(context) {
  const conf = context.getConfiguration();
  const name = conf.get("scheme", "hash");
  scheme = schemes[name];
}

function map(offset, line, context) {
  if (!/[^\s,]/.test(line)) return; // blank
  const [city, amount] = line.split(",");
  context.write(city, Number(amount));
}

job.setMapper({ setup, map },
  Text, IntWritable);
job.setPartitioner(
  (k, v, n) => scheme(k, v, n));
