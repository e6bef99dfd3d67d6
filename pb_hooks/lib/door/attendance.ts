// Keeps members' replies in step with the doors' log.
import type { Admitted } from '@/domain/door/admission';
import { halfCode } from '@/domain/events/ticket';
import { countAll, findAll, findRecord, newRecord, type Row } from '../core/support/records';
import { selectText } from '../core/support/sql';
import { serialOf, ticketKey } from '../events/tickets';
import { currentIdOf } from '../money/payer';
import { maySee } from './keepers';
import { forgetThatDoorMade } from './made-place';

/** A restore can lose a code until its member's reply is back. Codes are made from ids, so it can be traced anyway. */
function traceCode(app: core.App, event: string, code: string): string {
  const [key, serial] = [ticketKey(app, event), code.slice(0, 4)];
  if (halfCode($security.hs256(serial, key)) !== code.slice(4)) return '';
  const sql = `SELECT json_group_array(id) FROM users
    WHERE id NOT IN (SELECT userId FROM ticketCodes WHERE event = {:event})`;
  const ids: string[] = JSON.parse(selectText(app, sql, { event }));
  const [found = '', another] = ids.filter((id) => serialOf(key, id) === serial);
  return another ? '' : found;
}

/** The member that an admission is about, as the register has them now. */
export function memberIn(app: core.App, event: string, { userId, code }: Admitted): Row<'users'> | null {
  if (userId) return findRecord(app, 'users', currentIdOf(app, userId));
  if (!code) return null;
  const [given] = findAll(app, 'ticketCodes', { event, code });
  return findRecord(app, 'users', given?.getString('userId') ?? traceCode(app, event, code));
}

/** Ticks a member as there. Returns whether their place is the door's doing, and so goes again with an undo. */
export function tick(
  app: core.App,
  event: Row<'events'>,
  member: Row<'users'>,
  admitted: Admitted,
  tickedBy: string,
): boolean {
  const theirs = { event: event.id, userId: member.id };
  const [place] = findAll(app, 'rsvps', theirs);
  if (place) {
    if (!place.getBool('attended')) place.set('tickedBy', tickedBy);
    place.set('attended', true);
    app.save(place);
    return false;
  }
  // A reply would put a circle's event on an outsider's phone.
  if (!maySee(member, event)) return false;
  // A ticket whose code was never given out is one that a restore has lost, and the place is the member's own.
  const hadNone = admitted.walkIn || countAll(app, 'ticketCodes', theirs) > 0;
  const guests = Math.min(admitted.guests, event.getInt('guests'));
  app.save(newRecord(app, 'rsvps', { ...theirs, guests, attended: true, tickedBy }));
  return hadNone;
}

/** After an undo. Another door's admission of the same member keeps the tick. */
export function untick(app: core.App, event: string, userId: string): void {
  const [place] = findAll(app, 'rsvps', { event, userId });
  if (!place || countAll(app, 'admissions', { event, userId, holder: true, undone: false }) > 0) return;
  const wasMade = forgetThatDoorMade(app, event, userId);
  place.set('attended', false);
  if (wasMade) app.delete(place);
  else app.save(place);
}
