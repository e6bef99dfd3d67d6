migrate((app) => {
  /** @param {string} names */
  const texts = (names) => names.split(' ').map((name) => new TextField({ name }));
  /** @param {string} names */
  const numbers = (names) => names.split(' ').map((name) => new NumberField({ name, onlyInt: true }));

  const products = app.findCollectionByNameOrId('products');
  products.fields.add(
    new JSONField({
      name: 'stock',
      help: 'Such as {"S": 4, "M": 0}: what is free to sell, without goods set aside for open orders. Empty means not counted.',
    }),
    new TextField({ name: 'stockAsRead', help: 'Leave this as it is. It keeps this form from undoing a sale.' }),
    new TextField({ name: 'closesOn', help: 'For a pre-order, the last day for orders, such as 2027-03-12.' }),
    new BoolField({ name: 'forBoth', help: 'Lists it under both Brother and Sister.' }),
  );
  app.save(products);

  // Products and people are plain ids, so that the record of a movement outlives them.
  const moves = new Collection({ type: 'base', name: 'stockMoves' });
  moves.fields.add(
    ...texts('product size type'),
    ...numbers('quantity change left'),
    ...texts('at cause note by warned keptUntil'),
    new BoolField({ name: 'byHand' }),
  );
  moves.addIndex('idx_stockMoves_product', false, 'product, at', '');
  moves.addIndex('idx_stockMoves_type', false, 'product, type, at', '');
  moves.addIndex('idx_stockMoves_cause', false, 'cause', '');
  app.save(moves);

  const sales = new Collection({ type: 'base', name: 'stallSales' });
  sales.fields.add(
    ...['lines', 'flags'].map((name) => new JSONField({ name })),
    ...numbers('total'),
    ...texts('method state at day undoneOn seller undoneBy keptUntil'),
  );
  sales.addIndex('idx_stallSales_day', false, 'day', '');
  app.save(sales);
});
