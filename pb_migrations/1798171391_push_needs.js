// What must still be true of a phone when its queued push is sent, as JSON: see pb_hooks/lib/core/push/needs.ts.
migrate((app) => {
  app.db().newQuery("ALTER TABLE _jamaa_push_queue ADD COLUMN needs TEXT NOT NULL DEFAULT '{}'").execute();
});
