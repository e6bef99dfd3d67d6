migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  const member = { name: 'userId', collectionId: users.id, maxSelect: 1 };

  // In both, `event` is no relation: cash that a door took still reaches the book after its event is deleted.
  const keepers = new Collection({ type: 'base', name: 'doorkeepers' });
  keepers.fields.add(
    new TextField({ name: 'event', required: true }),
    new RelationField({ ...member, required: true, cascadeDelete: true }),
    new AutodateField({ name: 'created', onCreate: true }),
  );
  keepers.addIndex('idx_doorkeepers_once', true, 'event, userId', '');
  keepers.addIndex('idx_doorkeepers_member', false, 'userId', '');
  app.save(keepers);

  const admissions = new Collection({ type: 'base', name: 'admissions' });
  admissions.fields.add(
    new RelationField(member),
    ...['event', 'code', 'name', 'keeper'].map((name) => new TextField({ name })),
    ...['guests', 'cash', 'at', 'seq'].map((name) => new NumberField({ name, onlyInt: true })),
    ...['holder', 'walkIn', 'undone', 'booked', 'madePlace'].map((name) => new BoolField({ name })),
    new AutodateField({ name: 'created', onCreate: true }),
  );
  admissions.addIndex('idx_admissions_changes', false, 'event, seq', '');
  admissions.addIndex('idx_admissions_member', false, 'userId, event', '');
  app.save(admissions);
});
