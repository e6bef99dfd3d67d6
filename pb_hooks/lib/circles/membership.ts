import { checkRequest, type MembershipState, ofCircle } from '@/domain/circles/circle';
import { auditWithin } from '../core/audit/write';
import { findAll, newRecord, type Row, setValues } from '../core/support/records';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';
import { leadOf } from './leads';
import { tell, withdrawNotices } from './notices';

const membershipOf = (app: core.App, userId: string, circle: string): Row<'circleMembers'> | undefined =>
  findAll(app, 'circleMembers', { userId, circle })[0];

export const askToJoin: WriteHandler<'circle.ask'> = ({ app, member, payload }) => {
  const { values, problems } = checkRequest(payload);
  refuseProblems(problems);
  const { circle } = payload;
  const lead = leadOf(app, circle)?.getString('userId');
  if (!lead) throw new Refused({ code: 'closed', message: 'This circle has no lead just now, so nobody can join it.' });
  const earlier = membershipOf(app, member.id, circle);
  if (lead === member.id || earlier?.getString('state') === 'approved') return null;
  const request = earlier ?? newRecord(app, 'circleMembers', { userId: member.id, circle });
  setValues(request, { ...values, state: 'asked' });
  app.save(request);
  withdrawNotices(app, member.id, circle);
  const text = `Someone asks to join ${ofCircle(circle, 'circle')}.`;
  tell(app, lead, { title: 'A request to join your circle', text, path: '/circles/lead', topic: 'requests' });
  return null;
};

export const leave: WriteHandler<'circle.leave'> = ({ app, member, payload: { circle } }) => {
  if (leadOf(app, circle)?.getString('userId') === member.id)
    throw new Refused({ code: 'closed', message: 'You lead this circle. Ask an admin to appoint someone else first.' });
  const membership = membershipOf(app, member.id, circle);
  if (membership) app.delete(membership);
  withdrawNotices(app, member.id, circle);
  return null;
};

/** The state that each decision needs, the audit log's word for it, and what the member is told. */
const DECISIONS = {
  approved: ['asked', 'Approved', (circle) => `You are now in ${circle}.`],
  declined: ['asked', 'Declined', (circle) => `Your request to join ${circle} was declined.`],
  removed: ['approved', 'Removed', (circle) => `The lead has removed you from ${circle}.`],
} satisfies Record<string, [from: MembershipState, did: string, words: (circle: string) => string]>;

export const decide: WriteHandler<'circle.decide'> = ({ app, member: lead, payload: { circle, member, state } }) => {
  const appointment = leadOf(app, circle);
  if (appointment?.getString('userId') !== lead.id)
    throw new Refused({ code: 'forbidden', message: 'You do not lead this circle now.' });
  // Otherwise an admin could appoint themselves, approve themselves, and stay in the circle once replaced.
  if (member === lead.id) throw new Refused({ code: 'forbidden', message: 'A lead cannot decide about themselves.' });
  const membership = membershipOf(app, member, circle);
  if (membership?.getString('state') === state) return null;
  const [from, did, words] = DECISIONS[state];
  if (membership?.getString('state') !== from)
    throw new Refused({ code: 'closed', message: 'They have withdrawn or left, or this was decided already.' });
  setValues(membership, { state, note: '' });
  app.save(membership);
  const name = ofCircle(circle, 'circle');
  // Kept to the appointment, since only the lead may know who asked.
  auditWithin(app, appointment.id, { auth: lead as never }, ['circle', `${did} a member of ${name}`, member]);
  const text = words(name);
  tell(app, member, { title: 'News from a circle’s lead', text, path: '/circles', topic: circle });
  return null;
};
