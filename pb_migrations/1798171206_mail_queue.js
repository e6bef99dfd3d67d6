migrate((app) => {
  app
    .db()
    .newQuery(
      `CREATE TABLE _jamaa_mail (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        address TEXT NOT NULL,
        letter TEXT NOT NULL,
        tries INTEGER NOT NULL DEFAULT 0,
        notBefore INTEGER NOT NULL DEFAULT 0
      )`,
    )
    .execute();
});
