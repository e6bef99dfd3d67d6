migrate((app) => {
  const rsvps = app.findCollectionByNameOrId('rsvps');
  rsvps.fields.add(new BoolField({ name: 'waited', help: 'The place came from the waiting list.' }));
  app.save(rsvps);

  const turnouts = app.findCollectionByNameOrId('turnouts');
  turnouts.fields.add(...['guests', 'waiting'].map((name) => new NumberField({ name, onlyInt: true })));
  app.save(turnouts);

  const belongsTo = { maxSelect: 1, required: true, cascadeDelete: true };
  const waiting = new Collection({ type: 'base', name: 'waitingList' });
  waiting.fields.add(
    new RelationField({ ...belongsTo, name: 'event', collectionId: app.findCollectionByNameOrId('events').id }),
    new RelationField({ ...belongsTo, name: 'userId', collectionId: app.findCollectionByNameOrId('users').id }),
    new NumberField({ name: 'guests', onlyInt: true, min: 0 }),
    new NumberField({ name: 'since', onlyInt: true, help: 'When they asked, in milliseconds. It gives the order.' }),
    new NumberField({ name: 'position', onlyInt: true, help: 'Counted by the server.' }),
    new AutodateField({ name: 'created', onCreate: true }),
  );
  waiting.addIndex('idx_waitingList_once', true, 'event, userId', '');
  waiting.addIndex('idx_waitingList_member', false, 'userId', '');
  app.save(waiting);
});
