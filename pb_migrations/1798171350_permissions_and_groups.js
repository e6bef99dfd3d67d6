migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  users.fields.add(
    new JSONField({
      name: 'permissions',
      maxSize: 2000,
      help: 'Besides those of the role, like ["events.manage"].',
    }),
    new JSONField({
      name: 'groups',
      maxSize: 2000,
      help: 'The ids of the groups that the member is in.',
    }),
  );
  app.save(users);
  const members = app.findCollectionByNameOrId('members');
  unmarshal({ viewQuery: members.viewQuery.replace(' role,', ' role, permissions,') }, members);
  app.save(members);
  // Both "null" and "[]" are shorter.
  app.db().newQuery('CREATE INDEX _jamaa_users_permitted ON users (id) WHERE length(permissions) > 4').execute();
});
