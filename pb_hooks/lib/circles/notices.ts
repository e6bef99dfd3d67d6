import { DAY } from '@/domain/core/calendar';
import { queueMail } from '../core/mail/queue';
import { ofMember, queuePush } from '../core/push/queue';
import { findAll, findRecord, newRecord, type Row } from '../core/support/records';
import { Refused, type WriteHandler } from '../core/writes/handler';

/** Whoever has taken over an account could otherwise dismiss the notice that says so, before its owner is back. */
const WARNING_DAYS = 14;

interface Notice {
  /** Of the push, which shows on a locked screen, and of the mail, which admins can see in the list of failures. */
  title: string;
  text: string;
  path?: string;
  /** A later notice with the same topic replaces it. */
  topic?: string;
  /** The member that it is about. Only the app shows their name. */
  about?: Row<'users'> | undefined;
}

export function withdrawNotices(app: core.App, userId: string, topic: string): void {
  for (const notice of findAll(app, 'circleNotices', { userId, topic })) app.delete(notice);
}

/** Tells a member in the app and by push, whatever notifications they chose. */
export function tell(app: core.App, userId: string, notice: Notice, staysUntil = 0): void {
  const { title, text, path = '', topic = '', about } = notice;
  if (topic) withdrawNotices(app, userId, topic);
  const named = about && { about: about.getString('name'), aboutId: about.id };
  const record = newRecord(app, 'circleNotices', { userId, text, path, topic, staysUntil, ...named });
  app.save(record);
  queuePush(app, ofMember(userId), { title, body: 'Tap to read it.', path: path || '/', tag: topic || record.id });
}

/** Tells a lead what an admin or an officer did, by mail too. `lead` must have the email from before that. */
export function warn(app: core.App, lead: Row<'users'>, text: string, about?: Row<'users'>): void {
  const title = 'A notice for you as a circle’s lead';
  tell(app, lead.id, { title, text, about }, Date.now() + WARNING_DAYS * DAY);
  const letter = {
    subject: title,
    paragraphs: [text],
    action: { label: 'Open the app', path: '/' },
    footnote: 'If you did not expect this, ask the committee why it was done.',
  };
  if (lead.email()) queueMail(app, lead.email(), letter, { lane: 'alert' });
}

export const dismissNotice: WriteHandler<'notice.dismiss'> = ({ app, member, payload }) => {
  const notice = findRecord(app, 'circleNotices', payload.notice);
  if (notice?.getString('userId') !== member.id) return null;
  if (notice.getInt('staysUntil') > Date.now())
    throw new Refused({ code: 'closed', message: `A notice like this one stays for ${WARNING_DAYS} days.` });
  app.delete(notice);
  return null;
};
