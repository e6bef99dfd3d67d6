import * as v from 'valibot';
import { LED_CIRCLES, ofCircle } from '@/domain/circles/circle';
import { LEAD_PREFIX } from '@/domain/core/groups';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { forAsLongAs, queuePush } from '../core/push/queue';
import { countAll, findAll, findRecord, newRecord, present, type Row, rejectProblems } from '../core/support/records';
import { actorOf, readBody } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';
import { tell, warn, withdrawNotices } from './notices';

export const leadOf = (app: core.App, circle: string): Row<'circleLeads'> | undefined =>
  findAll(app, 'circleLeads', { circle })[0];

function endAppointment(e: core.RequestEvent, lead: Row<'circleLeads'>, successor: Row<'users'> | null): void {
  const [userId, title] = [lead.getString('userId'), ofCircle(lead.getString('circle'), 'lead')];
  e.app.delete(lead);
  for (const topic of ['appointed', 'requests', 'messages']) withdrawNotices(e.app, userId, topic);
  audit(e.app, e, ['role', `Removed “${lead.getString('name')}” as ${title}`, userId]);
  const what = !successor ? 'removed you as' : successor.id === e.auth?.id ? 'took your place as' : 'replaced you as';
  warn(e.app, present(findRecord(e.app, 'users', userId)), `${actorOf(e)} ${what} ${title}.`, successor ?? undefined);
}

function appoint(e: core.RequestEvent, circle: string, member: Row<'users'>): void {
  const [name, title] = [member.getString('name'), ofCircle(circle, 'lead')];
  if (countAll(e.app, 'circleLeads', { userId: member.id }) > 0)
    rejectProblems({ userId: `${name} leads the other circle already.` });
  // Tell the circle before the new lead joins it. Its members hear even if the old lead's account was deleted first.
  const news = { title: 'Your circle has a new lead', body: 'Tap to see who.', path: '/circles', tag: circle };
  queuePush(e.app, forAsLongAs({ group: circle }), news);
  // A new id each time, so that no lead can read what was written to an earlier one.
  const id = LEAD_PREFIX + $security.randomStringWithAlphabet(11, 'abcdefghijklmnopqrstuvwxyz0123456789');
  e.app.save(newRecord(e.app, 'circleLeads', { id, circle, userId: member.id, name }));
  const whom = member.id === e.auth?.id ? 'themselves' : `“${name}”`;
  audit(e.app, e, ['role', `Made ${whom} ${title}`, member.id]);
  const text = `You are now ${title}. You decide who joins.`;
  tell(e.app, member.id, { title: 'You lead a circle', text, path: '/circles/lead', topic: 'appointed' });
}

/** An empty `userId` leaves the circle with no lead. Naming the present lead again changes nothing. */
export function appointLead(e: core.RequestEvent): void {
  requirePermission(e, 'circles.appoint');
  const circle = present(e.request).pathValue('circle');
  if (!LED_CIRCLES.includes(circle)) throw new NotFoundError(`Only these have a lead: ${LED_CIRCLES.join(', ')}.`);
  const { userId } = readBody(e, v.object({ userId: v.string() }));
  inTransaction(e, (tx) => {
    const [outgoing, member] = [leadOf(tx, circle), findRecord(tx, 'users', userId)];
    if (userId && !member) rejectProblems({ userId: 'This member has been deleted.' });
    if (outgoing?.getString('userId') === userId) return;
    if (outgoing) endAppointment(e, outgoing, member);
    if (member) appoint(e, circle, member);
  });
  e.noContent(204);
}
