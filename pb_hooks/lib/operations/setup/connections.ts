/**
 * Each of SQLite's connections has a page cache of its own, outside Go's heap and its limit. PocketBase gives each
 * 32 MB, and in a rush opens up to 140. The system caches the file anyway, so small ones lose little.
 */
function pools(app: core.App) {
  const pool = (builder: dbx.Builder, connections: number, cacheKb: number) => ({
    db: (builder as dbx.DB).db() as sql.DB,
    connections,
    cacheKb,
  });
  return [
    pool(app.concurrentDB(), 15, 2000),
    pool(app.nonconcurrentDB(), 1, 16_000),
    pool(app.auxConcurrentDB(), 2, 1000),
    pool(app.auxNonconcurrentDB(), 1, 1000),
  ];
}

/** A PRAGMA applies to one connection, so all are taken out of the pool together. */
function configure(db: sql.DB, connections: number, cacheKb: number): void {
  const context = new Context();
  const taken: sql.Conn[] = [];
  try {
    while (taken.length < connections) taken.push(db.conn(context));
    // `secure_delete` overwrites what is deleted or replaced, which would else stay readable in the file.
    for (const connection of taken)
      connection.execContext(context, `PRAGMA cache_size = -${cacheKb}; PRAGMA secure_delete = ON`);
  } finally {
    for (const connection of taken) connection.close();
  }
}

/** Keeps a fixed pool open. In a rush, waiting for a connection costs far less than opening another. */
export function limitConnections(app: core.App): void {
  for (const { db, connections, cacheKb } of pools(app)) {
    db.setMaxOpenConns(connections);
    db.setConnMaxIdleTime(0 as never);
    configure(db, connections, cacheKb);
  }
}

/** A connection whose query timed out is replaced, by one with PocketBase's own settings. */
export function configureIdleConnections(app: core.App): void {
  for (const { db, cacheKb } of pools(app)) configure(db, db.stats().idle, cacheKb);
}
