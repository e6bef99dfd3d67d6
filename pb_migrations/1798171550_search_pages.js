// A search skips through an index by whole pages, and reads all of each page that it lands on. With smaller pages it
// reads less. They are rewritten at the next merge: see pb_hooks/lib/core/search/merge-indexes.ts.
migrate((app) => {
  for (const table of ['users', 'orders', 'events', 'products', 'resources', 'audit', 'bookEntries']) {
    const index = `_jamaa_search_${table}`;
    app.db().newQuery(`INSERT INTO ${index} (${index}, rank) VALUES ('pgsz', 1000)`).execute();
  }
});
