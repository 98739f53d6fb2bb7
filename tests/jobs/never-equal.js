function map(offset, line, context) {
  line.split(" ").filter(word => word).forEach((word, i) => context.write(word, offset + i));
}

function reduce(word, positions, context) {
  context.write(word, Array.from(positions).join(","));
}

job.setMapper(map, Text, LongWritable);
job.setReducer(reduce, Text, Text);

const utf8Length = text => unescape(encodeURIComponent(text)).length;
job.setSortComparator((a, b) => utf8Length(a) > utf8Length(b) ? 1 : -1);
