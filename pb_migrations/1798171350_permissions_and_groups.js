// From here on a collection's API rules come from its declaration: see pb_hooks/lib/core/access/apply-rules.ts.
migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  users.fields.add(
    new JSONField({ name: 'permissions', maxSize: 2000, help: 'Besides those of the role, like ["events.manage"].' }),
    new JSONField({ name: 'groups', maxSize: 2000, help: 'The ids of the groups that the member is in.' }),
  );
  app.save(users);

  // Both "null" and "[]" are shorter.
  app.db().newQuery('CREATE INDEX _jamaa_users_permitted ON users (id) WHERE length(permissions) > 4').execute();
  // Noted as applied, so that a site which has closed sign-up in the dashboard stays closed.
  app
    .db()
    .newQuery("INSERT INTO _jamaa_notes VALUES ('rule:users.createRule', {:rule})")
    .bind({ rule: JSON.stringify('@request.body.role:isset = false && @request.body.id:isset = false') })
    .execute();
});
