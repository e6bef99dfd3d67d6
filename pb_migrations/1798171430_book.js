migrate((app) => {
  const users = app.findCollectionByNameOrId('users').id;
  /** @param {string} type */
  const all =
    (type, options = {}) =>
    /** @param {string} names */
    (names) =>
      names.split(' ').map((name) => ({ type, name, ...options }));
  const [texts, flags, amounts] = [all('text'), all('bool'), all('number', { onlyInt: true })];
  const created = { type: 'autodate', name: 'created', onCreate: true };
  const dates = [created, { type: 'autodate', name: 'updated', onCreate: true, onUpdate: true }];
  const member = { type: 'relation', name: 'userId', collectionId: users, maxSelect: 1 };
  const owner = { ...member, required: true, cascadeDelete: true };

  /**
   * @param {string} name
   * @param {any} fields Plain objects, which PocketBase accepts though its types do not say so.
   * @param {[columns: string, unique?: boolean, where?: string][]} indexes
   */
  function create(name, fields, indexes = []) {
    const collection = new Collection({ type: 'base', name, fields });
    for (const [columns, unique = false, where = ''] of indexes)
      collection.addIndex(`idx_${name}_${columns.replace(', ', '_')}`, unique, columns, where);
    app.save(collection);
    return collection.id;
  }

  create('bookAccounts', [...texts('name type number merchantCode payee'), ...flags('retired'), ...dates]);
  create('bookFunds', [
    ...texts('name type about endsOn since'),
    ...amounts('target moneyIn moneyOut balance'),
    ...dates,
  ]);
  const semesters = create('duesSemesters', [...texts('name firstDay lastDay'), ...amounts('amount'), ...dates]);
  // Accounts and funds are plain ids. Members can list those, and a relation would give their filters a way in here.
  create(
    'bookEntries',
    [
      ...texts('day type'),
      ...amounts('amount'),
      ...texts('account fund toAccount toFund party phone purpose'),
      member,
      ...texts('semester claim source number message moment balance balanceOf reverses reversedBy replaces'),
      {
        type: 'file',
        name: 'photo',
        maxSelect: 1,
        maxSize: 20 * 1024 * 1024,
        mimeTypes: ['image/jpeg', 'image/png', 'image/webp'],
        protected: true,
      },
      ...texts('enteredBy enteredByName confirmedBy confirmedByName keptUntil'),
      ...flags('needsSecond awaits recovered'),
      created,
    ],
    [
      ['day, id'],
      ['userId'],
      ['phone'],
      ['enteredBy'],
      ['confirmedBy'],
      ['claim'],
      ['source, userId'],
      ['number'],
      ['awaits'],
      ['reverses', true, "reverses != ''"],
    ],
  );
  create('bookMonths', [...texts('month'), { type: 'json', name: 'lines' }, ...flags('closed')]);
  create(
    'bookReceipts',
    [owner, ...texts('number day account fund semester claim source'), ...amounts('amount'), ...flags('reversed')],
    [['userId'], ['semester, userId']],
  );
  create(
    'bookClaims',
    [
      { ...owner, required: false },
      ...texts('name source purpose fund semester phone account paidAt state entry reason writeId keptUntil'),
      ...amounts('amount'),
      created,
    ],
    [['userId']],
  );
  create(
    'duesWaivers',
    [owner, { type: 'relation', name: 'semester', collectionId: semesters, maxSelect: 1, required: true }, created],
    [['userId, semester', true]],
  );

  // In SQL, because hooks run during migrations, and may expect a later schema.
  /** @param {string} statement */
  const run = (statement, params = {}) => app.db().newQuery(statement).bind(params).execute();

  [
    ['bookAccounts', 'account', 'cash', 'Cash box'],
    ['bookAccounts', 'account', 'mtn', 'MTN'],
    ['bookAccounts', 'account', 'airtel', 'Airtel'],
    ['bookAccounts', 'account', 'bank', 'Bank'],
    ['bookFunds', 'fund', 'general', 'General'],
    ['bookFunds', 'fund', 'dues', 'Dues'],
    ['bookFunds', 'fund', 'zakat', 'Zakat'],
  ].forEach(([table, prefix, type, name], index) => {
    // Lists are in the order of `created`.
    const [id, at] = [`${prefix}${type}`.padEnd(15, '0'), `2000-01-01 00:00:0${index}.000Z`];
    const sql = `INSERT INTO ${table} (id, type, name, created, updated) VALUES ({:id}, {:type}, {:name}, {:at}, {:at})`;
    run(sql, { id, type, name, at });
  });

  for (const [post, permission] of [
    ['posttreasurer00', 'money.manage'],
    ['posttreasurer00', 'money.confirm'],
    ['postamir0000000', 'money.confirm'],
    ['postamirah00000', 'money.confirm'],
  ]) {
    const sql =
      "UPDATE committeePosts SET permissions = json_insert(permissions, '$[#]', {:permission}) WHERE id = {:post}";
    run(sql, { post, permission });
  }

  // Hooks refuse these first, with a better message. The triggers also stop the dashboard's SQL console.
  const refusal = "BEGIN SELECT RAISE(ABORT, 'Entries are only ever added. Reverse this one instead.'); END";
  const FIXED = ['id', 'day', 'type', 'amount', 'account', 'fund', 'toAccount', 'toFund', 'reverses', 'replaces'];
  run(`CREATE TRIGGER jamaa_book_kept BEFORE DELETE ON bookEntries ${refusal}`);
  run(`CREATE TRIGGER jamaa_book_fixed BEFORE UPDATE OF ${FIXED} ON bookEntries
    WHEN ${FIXED.map((column) => `NEW.${column} IS NOT OLD.${column}`).join(' OR ')} ${refusal}`);

  // The search index, as in 1798171390_folded_search.js.
  const [index, keys] = ['_jamaa_search_bookEntries', '_jamaa_keys_bookEntries'];
  const columns = ['party', 'phone', 'purpose', 'number'];
  const [now, was] = ['NEW', 'OLD'].map((row) => columns.map((column) => `${row}.${column}`));
  const folded = `(${now?.join(' || ')}) NOT GLOB '*[^ -&(-,.-_a-~]*'`;
  run(`CREATE TABLE ${keys} (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, folded INTEGER NOT NULL)`);
  run(`CREATE INDEX ${keys}_unfolded ON ${keys} (number) WHERE NOT folded`);
  run(`CREATE VIRTUAL TABLE ${index} USING fts5(${columns}, tokenize = 'trigram')`);
  run(`CREATE TRIGGER jamaa_search_bookEntries_added AFTER INSERT ON bookEntries BEGIN
    INSERT INTO ${keys} (id, folded) VALUES (NEW.id, ${folded});
    INSERT INTO ${index} (rowid, ${columns}) VALUES (last_insert_rowid(), ${now});
  END`);
  run(`CREATE TRIGGER jamaa_search_bookEntries_changed AFTER UPDATE OF ${columns} ON bookEntries
    WHEN (${now}) != (${was}) BEGIN
    UPDATE ${index} SET (${columns}) = (${now}) WHERE rowid = (SELECT keys.number FROM ${keys} AS keys WHERE id = OLD.id);
    UPDATE ${keys} SET folded = ${folded} WHERE id = OLD.id;
  END`);
});
