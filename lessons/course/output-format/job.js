function map(offset, line, context) {
  if (!line.trim()) return;
  context.write(line.trim(), null);
}

function getRecordWriter(task) {
  const word = task.getConfiguration()
    .get("route.word", "campus");
  const match = task.create(word + ".log");
  const other = task.create("other.log");
  return {
    write(url, value) {
      let file = other;
      if (url.includes(word)) file = match;
      file.write(url + "\n");
    },
  };
}

job.setMapper(map, Text, NullWritable);
job.setOutputFormat(getRecordWriter);
