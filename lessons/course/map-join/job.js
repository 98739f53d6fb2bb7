const mapper = {
  setup(context) {
    this.names = new Map();
    const rows = context
      .readCacheFile("products.csv");
    for (const row of rows) {
      if (!row.trim()) continue;
      const [id, name] = row.split(",");
      this.names.set(id, name);
      context.getCounter("Cache", "rows")
        .increment(1);
    }
  },

  map(offset, line, context) {
    if (!/[^\s,]/.test(line)) return; // blank
    const [id, productId, qty] =
      line.split(",");
    const name = this.names.get(productId);
    if (name)
      context.write(id, `${name},${qty}`);
  },
};

job.setMapper(mapper, Text, Text);
