const mapper = {
  setup(context) {
    this.products = new Map();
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
