migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  // A site may have added a field of either name, which members could then set for themselves.
  for (const field of Array.from(users.fields)) {
    if (/^(permissions|groups)$/i.test(field.getName())) field.setName(`${field.getName()}Custom`);
  }
  app.save(users);
  users.fields.add(
    // By default an id is made from the name, and so could be the renamed field's.
    new JSONField({
      id: 'jamaapermissions',
      name: 'permissions',
      maxSize: 2000,
      help: 'Besides those of the role, like ["events.manage"].',
    }),
    new JSONField({
      id: 'jamaagroups',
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
