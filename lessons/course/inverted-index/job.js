function words(offset, line, context) {
  const file =
    context.getInputSplit().fileName;
  for (const word of line.split(" "))
    if (word)
      context.write(`${word} ${file}`, 1);
}
function sum(pair, ones, context) {
  let count = 0;
  for (const one of ones) count += one;
  context.write(pair, count);
}
job.setMapper(words, Text, IntWritable);
job.setReducer(sum, Text, IntWritable);
job.setOutputFormat(
  SequenceFileOutputFormat);

function byWord(pair, count, context) {
  const [word, file] = pair.split(" ");
  context.write(word, `${file}:${count}`);
}
function list(word, files, context) {
  context.write(word,
    [...files].sort().join(" "));
}
const second = job.chain();
second.setInputFormat(
  SequenceFileInputFormat);
second.setMapper(byWord, Text, Text);
second.setReducer(list, Text, Text);
