function map(offset, line, context) {
  if (!line.trim()) return;
  context.write(line.trim(), null);
}

function getRecordWriter(task) {
  const word = task.getConfiguration()
    .get("route.word", "campus");
  const match = task.create(word + ".log");
  const shop = task.create("shop.log");
  const other = task.create("other.log");
  return {
    write(url, value) {
      let file = other;
      if (url.includes(word)) file = match;
      else if (url.includes("shop"))
        file = shop;
      file.write(url + "\n");
    },
  };
}

job.setMapper(map, Text, NullWritable);
job.setOutputFormat(getRecordWriter);
