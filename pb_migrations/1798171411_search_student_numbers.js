// A search index cannot gain a column, so that of `users` is made again, as in 1798171390_folded_search.js.
migrate((app) => {
  const [index, keys] = ['_jamaa_search_users', '_jamaa_keys_users'];
  const columns = ['name', 'email', 'phone', 'studentNumber'];
  /** @param {string} row */
  const values = (row) => columns.map((column) => `${row}.${column}`);
  /** @param {string} row */
  const folded = (row) => `(${values(row).join(' || ')}) NOT GLOB '*[^ -&(-,.-_a-~]*'`;
  for (const statement of [
    'DROP TRIGGER jamaa_search_users_added',
    'DROP TRIGGER jamaa_search_users_changed',
    `DROP TABLE ${index}`,
    `CREATE VIRTUAL TABLE ${index} USING fts5(${columns}, tokenize = 'trigram')`,
    `UPDATE ${keys} SET folded = (SELECT ${folded('users')} FROM users WHERE users.id = ${keys}.id)`,
    `INSERT INTO ${index} (rowid, ${columns})
      SELECT keys.number, ${values('users')} FROM ${keys} AS keys CROSS JOIN users USING (id) ORDER BY keys.number`,
    `CREATE TRIGGER jamaa_search_users_added AFTER INSERT ON users BEGIN
      INSERT INTO ${keys} (id, folded) VALUES (NEW.id, ${folded('NEW')});
      INSERT INTO ${index} (rowid, ${columns}) VALUES (last_insert_rowid(), ${values('NEW')});
    END`,
    `CREATE TRIGGER jamaa_search_users_changed AFTER UPDATE OF ${columns} ON users
      WHEN (${values('NEW')}) != (${values('OLD')}) BEGIN
      UPDATE ${index} SET (${columns}) = (${values('NEW')}) WHERE rowid = (SELECT number FROM ${keys} WHERE id = OLD.id);
      UPDATE ${keys} SET folded = ${folded('NEW')} WHERE id = OLD.id;
    END`,
  ]) {
    app.db().newQuery(statement).execute();
  }
});
