import { findAll } from '../core/support/records';
import { execute } from '../core/support/sql';

/** A place beats a turn on the waiting list, and of two turns the earlier stays. */
function settleDoubleTurns(app: core.App, pair: string[]): void {
  const places = pair.flatMap((userId) => findAll(app, 'rsvps', { userId }));
  const turns = pair.flatMap((userId) => findAll(app, 'waitingList', { userId }));
  const settled = new Set(places.map((place) => place.getString('event')));
  for (const turn of turns.sort((a, b) => a.getInt('since') - b.getInt('since'))) {
    if (settled.has(turn.getString('event'))) app.delete(turn);
    settled.add(turn.getString('event'));
  }
}

/** Of two replies to one event the kept member's stays, ticked if either was. */
export function settleDoubleReplies(app: core.App, kept: string, removed: string): void {
  settleDoubleTurns(app, [kept, removed]);
  for (const reply of findAll(app, 'rsvps', { userId: removed })) {
    const [twin] = findAll(app, 'rsvps', { userId: kept, event: reply.getString('event') });
    if (!twin) continue;
    if (reply.getBool('attended') && !twin.getBool('attended')) {
      twin.set('attended', true);
      twin.set('tickedBy', reply.getString('tickedBy'));
      app.save(twin);
    }
    app.delete(reply);
  }
  execute(app, 'UPDATE rsvps SET tickedBy = {:kept} WHERE tickedBy = {:removed}', { kept, removed });
}
