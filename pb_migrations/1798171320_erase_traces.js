// A job erases what deleted members leave in the database's files: see pb_hooks/lib/operations/database/traces.ts.
migrate((app) => {
  const ASK = `INSERT OR REPLACE INTO _jamaa_notes (name, value)
    SELECT column1, hex(randomblob(8)) FROM (VALUES ('toErase'), ('toRebuild'))`;
  for (const statement of [
    `CREATE TRIGGER jamaa_member_to_erase AFTER DELETE ON users BEGIN ${ASK}; END`,
    // A database from before this step has old rows in its free pages.
    `${ASK} WHERE EXISTS (SELECT 1 FROM users)`,
    // The job merges these indexes instead. Rewriting them for each row was half the cost of deleting a member.
    ...['_jamaa_search_users', '_jamaa_search_orders'].map(
      (index) => `INSERT INTO ${index} (${index}, rank) VALUES ('secure-delete', 0)`,
    ),
  ]) {
    app.db().newQuery(statement).execute();
  }
});
