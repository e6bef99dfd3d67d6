migrate((app) => {
  const places = new Collection({ type: 'base', name: 'campusPlaces' });
  places.fields.add(
    new SelectField({ name: 'list', values: ['college', 'hall'], maxSelect: 1, required: true }),
    new TextField({ name: 'name', required: true, presentable: true }),
    new BoolField({ name: 'offered', help: 'People can choose it. Those who have it keep it either way.' }),
    new AutodateField({ name: 'created', onCreate: true }),
    new AutodateField({ name: 'updated', onCreate: true, onUpdate: true }),
  );
  app.save(places);

  const DETAILS = {
    brotherOrSister: 'brother or sister. It grants nothing.',
    collegeId: 'The id of a college in campusPlaces.',
    courseOfStudy: '',
    finishingYear: 'Like 2029.',
    hallId: 'The id of a hall in campusPlaces.',
    studentNumber: '',
    otherEmail: 'An email that they gave, but do not sign in with.',
  };
  const names = Object.keys(DETAILS);
  const users = app.findCollectionByNameOrId('users');
  // Hidden, since officers who read `users` for the door or for quiz results must not see, filter or sort by them.
  for (const [name, help] of Object.entries(DETAILS)) users.fields.add(new TextField({ name, help, hidden: true }));
  /** @type {EmailField} */ (users.fields.getByName('email')).required = false;
  app.save(users);

  // Without the cast, a view's field would be hidden as its source is.
  /** @param {string} name */
  const cast = (name) => `CAST(${name} AS TEXT)`;
  const members = app.findCollectionByNameOrId('members');
  const shown = names.map((name) => `${cast(name)} AS ${name}`).join(', ');
  unmarshal({ viewQuery: members.viewQuery.replace(' role,', ` role, ${shown},`) }, members);
  app.save(members);

  const FILTERS = ['hallId', 'collegeId', 'courseOfStudy', 'finishingYear', 'brotherOrSister'];
  for (const statement of [
    ...['phone', 'studentNumber', 'otherEmail'].map(
      (name) => `CREATE INDEX _jamaa_users_${name} ON users (${name}) WHERE ${name} != ''`,
    ),
    'CREATE INDEX _jamaa_users_email ON users (email, created)',
    // Each holds the other filters too, so that a filtered list is counted without reading the table.
    ...FILTERS.map((first) => {
      const others = FILTERS.filter((name) => name !== first).map(cast);
      return `CREATE INDEX _jamaa_users_${first} ON users (${cast(first)}, created, ${others})`;
    }),
    // Pairs that an officer has said are two people. `first` is the lower id.
    'CREATE TABLE _jamaa_not_doubles (first TEXT NOT NULL, second TEXT NOT NULL, PRIMARY KEY (first, second)) WITHOUT ROWID',
    'CREATE INDEX _jamaa_not_doubles_second ON _jamaa_not_doubles (second)',
    'CREATE TABLE _jamaa_merges (removed TEXT PRIMARY KEY, kept TEXT NOT NULL) WITHOUT ROWID',
    'CREATE INDEX _jamaa_merges_kept ON _jamaa_merges (kept)',
    `CREATE TRIGGER jamaa_member_doubles AFTER DELETE ON users BEGIN
      DELETE FROM _jamaa_not_doubles WHERE first = OLD.id OR second = OLD.id;
      DELETE FROM _jamaa_merges WHERE kept = OLD.id;
    END`,
  ]) {
    app.db().newQuery(statement).execute();
  }
});
