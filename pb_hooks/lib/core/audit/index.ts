import { greeting } from '@/domain/account/person';
import { formatNumber } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { gather } from '@/domain/core/registry';
import { queueMail } from '../mail/queue';
import { queuePush, withRole } from '../push/queue';
import { present } from '../support/records';
import { actorOf, readBody, requireAdmin, requireShopkeeper } from '../support/requests';
import { inTransaction } from '../support/sql';
import { describeDeletion, describeMemberEdit, describePrice, describeSettings } from './describe';
import { audit, type Entry } from './write';

const EXPORTS = Object.keys(gather('downloads'));

export function auditDeletion(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  // What a member may delete is their own sign-in's bookkeeping.
  if (record.collection().system && !e.hasSuperuserAuth()) {
    e.next();
    return;
  }
  const [topic, what] = describeDeletion(record);
  const more = e.requestInfo().query.andLater === 'true' ? ', and its later weeks' : '';
  inTransaction(e, (tx) => {
    e.next();
    audit(tx, actorOf(e), [topic, what + more]);
  });
}

const EDITS: Record<string, (before: core.Record, now: core.Record) => Entry[]> = {
  users: describeMemberEdit,
  _superusers: (before, now) => [['role', `${before.email() ? 'Changed' : 'Made'} the superuser ${now.email()}`]],
  products: describePrice,
  settings: describeSettings,
  pages: (before, now) =>
    before.getString('text') === now.getString('text') ? [] : [['settings', 'Changed the privacy page']],
};

/** Whoever changes where the money goes should not be the only one to know. */
function tellAdmins(app: core.App, by: string, what: string): void {
  const title = 'The donation number was changed';
  queuePush(app, withRole('admin'), { title, body: what, path: '/admin', tag: 'donation' });
  for (const admin of Array.from(app.findAllRecords('users', $dbx.hashExp({ role: 'admin' })), present)) {
    queueMail(app, admin.email(), {
      subject: title,
      paragraphs: [`${greeting(admin.getString('name'))}.`, `${what}.`, `By: ${by}`],
      action: { label: 'Check the settings', path: '/admin/settings' },
      footnote: 'Every admin gets this message. If the committee did not agree to it, change it back at once.',
    });
  }
}

export function auditEdit(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  const { name } = record.collection();
  // Signing up and editing one's own profile change no role.
  if (name === 'users' && !e.hasSuperuserAuth()) {
    e.next();
    return;
  }
  const before = record.original();
  const newPassword = name === 'users' && !record.isNew() && record.getString('password') !== '';
  inTransaction(e, (tx) => {
    e.next();
    const entries = EDITS[name]?.(before, record) ?? [];
    if (newPassword) entries.push(['link', `Set a new password for “${record.getString('name')}”`]);
    audit(tx, actorOf(e), ...entries);
    for (const [topic, what] of entries) if (topic === 'donation') tellAdmins(tx, actorOf(e), what);
  });
}

export function auditServerSettings(e: core.SettingsUpdateRequestEvent): void {
  const parts = Object.keys(e.requestInfo().body).join(', ').slice(0, 200);
  e.next();
  audit(e.app, actorOf(e), ['settings', `Saved the server’s settings (${parts})`]);
}

/** The file is made on the admin's phone, which reports it here first and makes none if this fails. */
export function auditExport(e: core.RequestEvent): void {
  requireShopkeeper(e);
  const { what, count } = readFields({ what: '', count: -1 }, readBody(e));
  if (!EXPORTS.some((known) => known === what) || !Number.isSafeInteger(count) || count < 0) {
    throw new BadRequestError(`Send "what", one of ${EXPORTS.join(', ')}, and the "count" of its rows.`);
  }
  if (what !== 'orders') requireAdmin(e);
  audit(e.app, actorOf(e), ['export', `Exported ${what}: ${formatNumber(count)} ${count === 1 ? 'row' : 'rows'}`]);
  e.noContent(204);
}
