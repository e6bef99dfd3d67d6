migrate((app) => {
  const KEPT = 'Kept by the server.';
  /** @param {string} name @param {string} help */
  const amount = (name, help) => new NumberField({ name, onlyInt: true, help: `${help} ${KEPT}` });
  const orders = app.findCollectionByNameOrId('orders');
  /** @type {core.SelectField} */ (orders.fields.getByName('paymentMethod')).values = ['cash', 'mobile'];
  orders.fields.add(
    new TextField({ name: 'payment', help: KEPT }),
    amount('paid', 'What the shop holds for it.'),
    amount('paidInCash', 'How much of that is cash.'),
    amount('claimed', 'Mobile money that the treasurer has yet to find.'),
    amount('refunded', 'What was given back.'),
    amount('unbooked', 'Cash from before the book began.'),
    amount('deliveryCash', 'The cash that marking it Delivered took.'),
    new TextField({ name: 'deliveryEntry', help: KEPT }),
    new BoolField({ name: 'onCredit', help: 'Tick it with Delivered if the buyer has not paid.' }),
  );
  orders.addIndex('idx_orders_write', false, 'writeId', '');
  orders.addIndex('idx_orders_payment', false, 'payment, created, status, total, fee, paid, paidInCash', '');
  app.save(orders);

  const settings = app.findCollectionByNameOrId('settings');
  settings.fields.add(new BoolField({ name: 'mobileMoneyOrders', help: 'Offers mobile money at checkout.' }));
  app.save(settings);

  // Until now, Delivered meant paid. None of that cash goes into the book: its opening balance will hold it.
  for (const statement of [
    `UPDATE orders SET payment = 'paid', paid = total + fee, paidInCash = total + fee, unbooked = total + fee,
      deliveryCash = total + fee WHERE status = 'Delivered'`,
    "UPDATE orders SET payment = 'unpaid' WHERE status IN ('Pending', 'Shipped')",
    "DELETE FROM _jamaa_notes WHERE name = 'kind:orders'",
  ])
    app.db().newQuery(statement).execute();
});
