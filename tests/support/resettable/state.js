const store = $app.store();
const count = (change) => store.setFunc('test.running', (running) => (running ?? 0) + change);
const keysOf = (values) => Object.keys(values).filter((key) => !key.startsWith('test.'));

/** Counts a request, a realtime connection or a job for as long as it runs. */
exports.unlessPaused = (work) => {
  count(1);
  try {
    if (!store.has('test.paused')) work();
  } finally {
    count(-1);
  }
};

/** A route that waits until it is all that runs, and answers 409 if that takes over 5 seconds. */
const alone = (work) => (e) => {
  store.set('test.paused', true);
  for (let tries = 0; tries < 1000 && store.get('test.running') > 1; tries++) sleep(5);
  const may = store.get('test.running') === 1 && !store.has('test.spoilt');
  if (may) work();
  store.remove('test.paused');
  e.noContent(may ? 204 : 409);
};

/** By SQLite's own backup, which copies every page while the databases stay open. */
function copyDatabases(direction) {
  for (const [name, builder] of Object.entries({ main: $app.nonconcurrentDB(), logs: $app.auxNonconcurrentDB() })) {
    const connection = builder.db().conn(new Context());
    connection.raw((sqlite) => {
      const copy = sqlite[direction](`${$app.dataDir()}-${name}.db`);
      copy.step(-1);
      copy.finish();
    });
    connection.close();
  }
}

exports.save = alone(() => {
  copyDatabases('newBackup');
  store.set('test.saved', store.getAll());
});

exports.restore = alone(() => {
  copyDatabases('newRestore');
  const saved = store.get('test.saved');
  for (const key of keysOf(store.getAll())) store.remove(key);
  for (const key of keysOf(saved)) store.set(key, saved[key]);
  $app.reloadCachedCollections();
  $app.reloadSettings();
});
