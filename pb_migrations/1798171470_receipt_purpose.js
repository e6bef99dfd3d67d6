migrate((app) => {
  const receipts = app.findCollectionByNameOrId('bookReceipts');
  receipts.fields.add(new TextField({ name: 'purpose' }));
  app.save(receipts);
});
