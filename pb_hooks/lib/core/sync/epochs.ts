import { execute, select } from '../support/sql';
import { headSeq } from './head';

const STORE_KEY = 'jamaa.epoch';

/** At each start: ends the last epoch at the log's latest sequence number, and begins one with a random id. */
export function beginEpoch(app: core.App): void {
  const id = $security.randomString(12);
  app.runInTransaction((tx) => {
    execute(tx, 'UPDATE _jamaa_epochs SET lastSeq = {:head} WHERE lastSeq IS NULL', { head: headSeq(tx) });
    execute(tx, 'INSERT INTO _jamaa_epochs (id) VALUES ({:id})', { id });
  });
  app.store().set(STORE_KEY, id);
}

export function currentEpoch(app: core.App): string {
  return app.store().get(STORE_KEY);
}

/** False if this database never reached `seq` in `epoch`, which means that it was restored since the phone pulled. */
export function isKnownPosition(app: core.App, epoch: string, seq: number, head: number): boolean {
  if (epoch === currentEpoch(app)) return seq >= 0 && seq <= head;
  const sql = 'SELECT COALESCE(lastSeq, {:head}) AS lastSeq FROM _jamaa_epochs WHERE id = {:epoch}';
  const [known] = select(app, { lastSeq: 0 }, sql, { epoch, head });
  return known !== undefined && seq >= 0 && seq <= known.lastSeq;
}
