const mapper = {
  setup(context) {
    this.products = new Map();
    const table = file => context
      .readCacheFile(file)
      .filter(row => row.trim())
      .map(row => row.split(","));
    const prices =
      new Map(table("prices.csv"));
    const names = table("products.csv");
    for (const [id, name] of names) {
      const price = Number(prices.get(id));
      this.products.set(id,
        { name, price });
    }
  },

  map(offset, line, context) {
    if (!/[^\s,]/.test(line)) return; // blank
    const [id, productId, qty] =
      line.split(",");
    const product =
      this.products.get(productId);
    if (!product) return;
    const cost =
      product.price * Number(qty);
    context.write(id,
      `${product.name},${cost}`);
  },
};

job.setMapper(mapper, Text, Text);
