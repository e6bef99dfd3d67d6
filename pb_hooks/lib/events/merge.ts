import { findAll } from '../core/support/records';

/** Of two replies to one event the kept member's stays, ticked if either was. */
export function settleDoubleReplies(app: core.App, kept: string, removed: string): void {
  for (const reply of findAll(app, 'rsvps', { userId: removed })) {
    const [twin] = findAll(app, 'rsvps', { userId: kept, event: reply.getString('event') });
    if (!twin) continue;
    if (reply.getBool('attended')) {
      twin.set('attended', true);
      app.save(twin);
    }
    app.delete(reply);
  }
}
