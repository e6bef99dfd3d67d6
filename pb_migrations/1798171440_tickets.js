migrate((app) => {
  const events = app.findCollectionByNameOrId('events');
  events.fields.add(
    ...['endDate', 'endTime', 'fund'].map((name) => new TextField({ name })),
    ...['guests', 'price'].map((name) => new NumberField({ name, onlyInt: true })),
    new BoolField({ name: 'waitingList' }),
  );
  app.save(events);

  const rsvps = app.findCollectionByNameOrId('rsvps');
  rsvps.fields.add(
    ...['code', 'ticket'].map((name) => new TextField({ name })),
    ...['guests', 'due'].map((name) => new NumberField({ name, onlyInt: true })),
  );
  app.save(rsvps);

  const users = app.findCollectionByNameOrId('users');
  const codes = new Collection({ type: 'base', name: 'ticketCodes' });
  codes.fields.add(
    new RelationField({ name: 'event', collectionId: events.id, maxSelect: 1, required: true, cascadeDelete: true }),
    new RelationField({ name: 'userId', collectionId: users.id, maxSelect: 1, required: true, cascadeDelete: true }),
    new TextField({ name: 'code' }),
  );
  codes.addIndex('idx_ticketCodes_code', true, 'event, code', '');
  codes.addIndex('idx_ticketCodes_member', false, 'userId, event', '');
  app.save(codes);
});
