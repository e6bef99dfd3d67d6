// The last day on which a row of the log is current. The server fills it in as it starts, from each kind's `lastDay`.
migrate((app) => {
  for (const statement of [
    "ALTER TABLE _jamaa_changes ADD COLUMN lastDay TEXT NOT NULL DEFAULT '9999-12-31'",
    'CREATE INDEX _jamaa_changes_day ON _jamaa_changes (audience, lastDay) WHERE deleted = 0',
  ]) {
    app.db().newQuery(statement).execute();
  }
});
