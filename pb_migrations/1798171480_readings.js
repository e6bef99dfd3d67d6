migrate((app) => {
  const users = app.findCollectionByNameOrId('users').id;
  const member = () =>
    new RelationField({ name: 'userId', collectionId: users, maxSelect: 1, required: true, cascadeDelete: true });
  const whole = { onlyInt: true, min: 0 };

  const readings = new Collection({ type: 'base', name: 'readings' });
  readings.fields.add(
    member(),
    ...['place', 'movedAt', 'plannedAt', 'nextVerse', 'portionFrom'].map((name) => new NumberField({ name, ...whole })),
    new BoolField({ name: 'byJuz' }),
    new TextField({ name: 'finishBy' }),
    new TextField({ name: 'portionDay' }),
    new AutodateField({ name: 'created', onCreate: true }),
  );
  readings.addIndex('idx_readings_member', true, 'userId', '');
  app.save(readings);

  const bookmarks = new Collection({ type: 'base', name: 'bookmarks' });
  bookmarks.fields.add(
    member(),
    ...['verse', 'markedAt'].map((name) => new NumberField({ name, ...whole })),
    new AutodateField({ name: 'created', onCreate: true }),
  );
  bookmarks.addIndex('idx_bookmarks_once', true, 'userId, verse', '');
  app.save(bookmarks);
});
