migrate((app) => {
  const CIRCLES = ['circlesisters00', 'circlebrothers0', 'circlecommittee'];
  const users = app.findCollectionByNameOrId('users');

  /** @type {(name: string, field: core.Field) => void} */
  function addField(name, field) {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.add(field);
    collection.addIndex(`idx_${name}_kept`, false, field.getName(), `${field.getName()} != ''`);
    app.save(collection);
  }

  for (const name of ['events', 'announcements', 'gallery', 'resources']) {
    const help = 'Only members of this circle can see it. Empty means every member.';
    addField(name, new SelectField({ name: 'circle', values: CIRCLES, maxSelect: 1, help }));
  }
  addField('messages', new TextField({ name: 'toLead', help: 'The record of circleLeads that it was written to.' }));

  // Officers can read, filter and sort members. A member learns their own groups from a pull.
  users.fields.getByName('groups').setHidden(true);
  app.save(users);

  /** @type {(name: string, fields: core.Field[], indexes: [unique: boolean, columns: string][]) => void} */
  function create(name, fields, indexes) {
    const collection = new Collection({ type: 'base', name });
    collection.fields.add(
      new RelationField({ name: 'userId', collectionId: users.id, maxSelect: 1, required: true, cascadeDelete: true }),
      ...fields,
      new AutodateField({ name: 'created', onCreate: true }),
    );
    for (const [unique, columns] of indexes)
      collection.addIndex(`idx_${name}_${columns.replace(', ', '_')}`, unique, columns, '');
    app.save(collection);
  }
  const circle = () => new SelectField({ name: 'circle', values: CIRCLES.slice(0, 2), maxSelect: 1, required: true });
  const text = (/** @type {string} */ name) => new TextField({ name });

  create(
    'circleLeads',
    [circle(), text('name')],
    [
      [true, 'circle'],
      [true, 'userId'],
    ],
  );
  const states = ['asked', 'approved', 'declined', 'removed'];
  create(
    'circleMembers',
    [circle(), new SelectField({ name: 'state', values: states, maxSelect: 1, required: true }), text('note')],
    [
      [true, 'userId, circle'],
      [false, 'circle, state'],
    ],
  );
  create(
    'circleNotices',
    [
      ...['topic', 'text', 'path', 'about', 'aboutId'].map(text),
      new NumberField({ name: 'staysUntil', onlyInt: true }),
    ],
    [
      [false, 'userId'],
      [false, 'aboutId'],
    ],
  );
});
