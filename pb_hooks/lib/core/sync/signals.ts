import { isId } from '@/domain/core/ids';
import type { Permission } from '@/domain/core/permissions';
import { MEMBERS_SIGNAL, OFFICERS_SIGNAL } from '@/domain/core/protocol';
import { holdersOf } from '../access/rights';
import { findRecord, newRecord } from '../support/records';
import { select } from '../support/sql';
import { currentEpoch } from './epochs';

const SHARED: Partial<Record<string, string>> = {
  public: MEMBERS_SIGNAL,
  members: MEMBERS_SIGNAL,
  officers: OFFICERS_SIGNAL,
};

/** From this many listeners on, a phone may wait over a second to pull, so the signal carries the change itself. */
const CROWD = 50;
const MOST_CHARACTERS = 8000;

/** An audience's latest change, as the JSON of a `SignalledChange`. Null if it is too long. */
function latestChangeFor(app: core.App, audience: string): string | null {
  const sql = 'SELECT seq, change FROM _jamaa_changes WHERE audience = {:audience} ORDER BY seq DESC LIMIT 1';
  const [last] = select(app, { seq: 0, change: '' }, sql, { audience });
  if (!last || last.change.length > MOST_CHARACTERS) return null;
  return `{"epoch":"${currentEpoch(app)}","seq":${last.seq},"change":${last.change}}`;
}

/**
 * Tells an audience's open phones to pull, by saving a `signals` record. PocketBase broadcasts a record after the
 * commit and in the background, whereas a message sent from here would wait for the slowest phone.
 */
export function signal(app: core.App, audience: string): void {
  const [sort, name = ''] = audience.split(':');
  if (sort === 'permission') {
    for (const { id } of select(app, { id: '' }, `SELECT id FROM ${holdersOf(name as Permission)}`)) signal(app, id);
    return;
  }
  const shared = sort === 'group' && isId(name) ? name : SHARED[audience];
  const id = shared ?? audience;
  const record = findRecord(app, 'signals', id);
  if (shared || findRecord(app, 'users', id)) {
    const changed = record ?? newRecord(app, 'signals', { id });
    // Phones spread out their pulls by this number. For a group it is only an upper bound.
    const listeners = app.subscriptionsBroker().totalClients();
    if (id === MEMBERS_SIGNAL || sort === 'group') changed.set('listeners', listeners);
    if (id === MEMBERS_SIGNAL)
      changed.set('news', (listeners >= CROWD ? latestChangeFor(app, audience) : null) as never);
    app.save(changed);
  }
  // The member was deleted. Deleting their signal record is the last event that their phone gets.
  else if (record) app.delete(record);
}
