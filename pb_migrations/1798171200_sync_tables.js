// Plain tables, not collections: no API reaches them, and nobody can edit them in the dashboard.
migrate((app) => {
  for (const statement of [
    // One row for each record and audience, holding what phones are sent. Replacing a row gives it the next `seq`.
    `CREATE TABLE _jamaa_changes (
      seq INTEGER PRIMARY KEY AUTOINCREMENT,
      kind TEXT NOT NULL,
      id TEXT NOT NULL,
      audience TEXT NOT NULL,
      deleted INTEGER NOT NULL,
      change TEXT NOT NULL,
      UNIQUE (kind, id, audience)
    )`,
    'CREATE INDEX _jamaa_changes_audience ON _jamaa_changes (audience, seq)',
    // `lastSeq` is null for the epoch that is running.
    'CREATE TABLE _jamaa_epochs (id TEXT PRIMARY KEY, lastSeq INTEGER)',
    `CREATE TABLE _jamaa_receipts (
      owner TEXT NOT NULL,
      id TEXT NOT NULL,
      outcome TEXT NOT NULL,
      PRIMARY KEY (owner, id)
    )`,
    'CREATE TABLE _jamaa_notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)',
  ]) {
    app.db().newQuery(statement).execute();
  }
});
