// Every list that officers search gets a trigram index, with a column for each field. SQL cannot fold accents and the
// like, so triggers store the text as it is and mark it as not folded: see pb_hooks/lib/core/search/fold-stored.ts.
migrate((app) => {
  const SEARCHED = {
    users: ['name', 'email', 'phone'],
    orders: ['name', 'email', 'phone', 'address', 'number'],
    events: ['title', 'location'],
    products: ['name', 'category', 'shortDesc'],
    resources: ['title', 'description'],
    audit: ['what', 'by'],
  };
  for (const [table, fields] of Object.entries(SEARCHED)) {
    const [index, keys] = [`_jamaa_search_${table}`, `_jamaa_keys_${table}`];
    const columns = fields.map((field) => `"${field}"`);
    /** @param {string} row */
    const values = (row) => columns.map((column) => `${row}.${column}`);
    /**
     * Printable ASCII with no apostrophe or hyphen needs no folding, since the index ignores case.
     * @param {string} row
     */
    const folded = (row) => `(${values(row).join(' || ')}) NOT GLOB '*[^ -&(-,.-_a-~]*'`;
    const number = `(SELECT number FROM ${keys} WHERE id = OLD.id)`;
    for (const statement of [
      ...['added', 'changed', 'deleted'].map((name) => `DROP TRIGGER IF EXISTS jamaa_search_${table}_${name}`),
      `DROP TABLE IF EXISTS ${index}`,
      `DROP TABLE IF EXISTS ${keys}`,
      // The index needs whole numbers, oldest first, and a table's own rowid may change in a VACUUM.
      `CREATE TABLE ${keys} (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, folded INTEGER NOT NULL)`,
      `CREATE INDEX ${keys}_unfolded ON ${keys} (number) WHERE NOT folded`,
      `CREATE VIRTUAL TABLE ${index} USING fts5(${columns}, tokenize = 'trigram')`,
      `INSERT INTO ${keys} (id, folded) SELECT id, ${folded(table)} FROM ${table} ORDER BY created, rowid`,
      `INSERT INTO ${index} (rowid, ${columns})
        SELECT keys.number, ${values(table)} FROM ${keys} AS keys CROSS JOIN ${table} USING (id) ORDER BY keys.number`,
      `CREATE TRIGGER jamaa_search_${table}_added AFTER INSERT ON ${table} BEGIN
        INSERT INTO ${keys} (id, folded) VALUES (NEW.id, ${folded('NEW')});
        INSERT INTO ${index} (rowid, ${columns}) VALUES (last_insert_rowid(), ${values('NEW')});
      END`,
      `CREATE TRIGGER jamaa_search_${table}_changed AFTER UPDATE OF ${columns} ON ${table}
        WHEN (${values('NEW')}) != (${values('OLD')}) BEGIN
        UPDATE ${index} SET (${columns}) = (${values('NEW')}) WHERE rowid = ${number};
        UPDATE ${keys} SET folded = ${folded('NEW')} WHERE id = OLD.id;
      END`,
      `CREATE TRIGGER jamaa_search_${table}_deleted AFTER DELETE ON ${table} BEGIN
        DELETE FROM ${index} WHERE rowid = ${number};
        DELETE FROM ${keys} WHERE id = OLD.id;
      END`,
    ]) {
      app.db().newQuery(statement).execute();
    }
  }
});
