const mapper = {
  setup(context) {
    this.products = new Map();
  },

  map(offset, line, context) {
    if (!line.trim()) return;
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
