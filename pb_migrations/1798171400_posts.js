migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  const BY_SERVER = 'Set by the server.';
  const dates = () => [
    new AutodateField({ name: 'created', onCreate: true }),
    new AutodateField({ name: 'updated', onCreate: true, onUpdate: true }),
  ];

  const posts = new Collection({ type: 'base', name: 'committeePosts' });
  posts.fields.add(
    new TextField({ name: 'title', required: true, presentable: true }),
    new TextField({ name: 'about' }),
    new JSONField({ name: 'permissions', maxSize: 2000, help: 'A list like ["events.manage"].' }),
    new NumberField({ name: 'position', onlyInt: true, help: 'Lowest comes first.' }),
    ...dates(),
  );
  app.save(posts);

  const terms = new Collection({ type: 'base', name: 'committeeTerms' });
  terms.fields.add(
    new RelationField({ name: 'post', collectionId: posts.id, maxSelect: 1, required: true, cascadeDelete: true }),
    new RelationField({ name: 'userId', collectionId: users.id, maxSelect: 1, required: true, cascadeDelete: true }),
    new TextField({ name: 'firstDay', required: true, help: 'Like 2027-03-12.' }),
    new TextField({ name: 'lastDay', required: true, help: 'Like 2028-03-11.' }),
    new BoolField({ name: 'current', help: BY_SERVER }),
    new TextField({ name: 'name', help: BY_SERVER }),
    new TextField({ name: 'title', help: BY_SERVER }),
    new TextField({ name: 'about', help: BY_SERVER }),
    new NumberField({ name: 'position', onlyInt: true, help: BY_SERVER }),
    ...dates(),
  );
  terms.addIndex('idx_terms_member', false, 'userId', '');
  terms.addIndex('idx_terms_post', false, 'post', '');
  app.save(terms);

  users.fields.add(new NumberField({ name: 'rightsEndAt', onlyInt: true, help: BY_SERVER }));
  /** @type {JSONField} */ for (const name of ['permissions', 'groups'])
    users.fields.getByName(name).help = 'Set by the server, from posts and circles.';
  app.save(users);

  const COMMUNITY = ['announcements.manage', 'events.manage', 'gallery.manage'];
  const LEADING = [
    ...COMMUNITY,
    'resources.manage',
    'messages.answer',
    'members.manage',
    'members.register',
    'record.read',
  ];
  /** @type {[title: string, about: string, permissions: string[]][]} */
  const FIRST_POSTS = [
    ['Amir', 'Leads the association', LEADING],
    ['Amirah', 'Leads the sisters', LEADING],
    [
      'Secretary',
      'Keeps the register and answers messages',
      ['members.manage', 'members.register', 'messages.answer', 'announcements.manage'],
    ],
    ['Treasurer', 'Looks after the money', ['orders.manage', 'orders.oversee']],
    ['Events', 'Organises the events', COMMUNITY],
    ['Shopkeeper', 'Runs the shop', ['products.manage', 'orders.manage', 'stall.sell']],
    [
      'Imam',
      'Leads the prayers and teaches',
      [
        'resources.manage',
        'quizzes.manage',
        'announcements.manage',
        'translations.manage',
        'adhkar.manage',
        'prayer.manage',
      ],
    ],
  ];
  // In SQL, because hooks run during migrations, and may expect a later schema.
  FIRST_POSTS.forEach(([title, about, permissions], index) => {
    app
      .db()
      .newQuery(
        `INSERT INTO committeePosts (id, title, about, permissions, position, created, updated)
         VALUES ({:id}, {:title}, {:about}, {:permissions}, {:position}, {:now}, {:now})`,
      )
      .bind({
        id: `post${title.toLowerCase()}`.padEnd(15, '0'),
        title,
        about,
        permissions: JSON.stringify(permissions),
        position: index + 1,
        now: new DateTime().string(),
      })
      .execute();
  });
});
