migrate((app) => {
  const SELF = '@request.auth.id != "" && id = @request.auth.id';
  const ADMIN = '@request.auth.role = "admin"';

  const users = app.findCollectionByNameOrId('users');
  users.fields.add(
    new TextField({ name: 'phone', max: 15 }),
    new SelectField({ name: 'role', values: ['user', 'admin'], maxSelect: 1, help: 'Empty means user.' }),
    new BoolField({ name: 'fromGoogle' }),
    // Replaces the stock field, which is public and accepts SVG.
    new FileField({
      id: users.fields.getByName('avatar').getId(),
      name: 'avatar',
      maxSelect: 1,
      maxSize: 20 * 1024 * 1024,
      mimeTypes: ['image/jpeg', 'image/png', 'image/webp'],
      thumbs: ['256x256'],
      protected: true,
    }),
  );
  unmarshal(
    {
      indexes: [
        'CREATE UNIQUE INDEX idx_users_tokenKey ON users (tokenKey)',
        "CREATE UNIQUE INDEX idx_users_email ON users (email COLLATE NOCASE) WHERE email != ''",
      ],
      listRule: `(${SELF}) || ${ADMIN}`,
      viewRule: `(${SELF}) || ${ADMIN}`,
      createRule: '@request.body.role:isset = false && @request.body.id:isset = false',
      updateRule: `${SELF} && @request.body.role:changed = false && @request.body.fromGoogle:changed = false`,
      deleteRule: null,
      authToken: { duration: 180 * 24 * 60 * 60 },
      authAlert: { enabled: false },
    },
    users,
  );
  app.save(users);
});
