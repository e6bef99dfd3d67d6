// The town whose times a phone's reminders follow. Empty for the campus.
migrate((app) => {
  app.db().newQuery("ALTER TABLE _jamaa_push_phones ADD COLUMN town TEXT NOT NULL DEFAULT ''").execute();
  app.db().newQuery('CREATE INDEX _jamaa_push_phones_town ON _jamaa_push_phones (town, lead)').execute();
});
