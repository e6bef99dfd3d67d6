migrate((app) => {
  const audit = app.findCollectionByNameOrId('audit');
  // Text, not relations: an entry outlives the accounts, and is never changed.
  audit.fields.add(new TextField({ name: 'byId' }), new TextField({ name: 'memberId' }));
  audit.addIndex('idx_audit_member', false, 'memberId, created', '');
  app.save(audit);

  for (const statement of [
    // See pb_hooks/lib/core/mail/password-link.ts.
    'CREATE TABLE _jamaa_link_generations (member TEXT PRIMARY KEY, generation TEXT NOT NULL) WITHOUT ROWID',
    `CREATE TRIGGER jamaa_member_links AFTER DELETE ON users
      BEGIN DELETE FROM _jamaa_link_generations WHERE member = OLD.id; END`,
  ]) {
    app.db().newQuery(statement).execute();
  }
});
