import { readFields } from '@/domain/core/fields';
import { KINDS } from '@/domain/core/kinds';
import { RATES } from '@/domain/core/rate-limits';
import { audit } from '../core/audit/write';
import { findRecord, present, rejectProblems, valuesOf } from '../core/support/records';
import { readBody, requireMember } from '../core/support/requests';
import { readSettings } from '../core/support/settings';
import { inTransaction, select } from '../core/support/sql';
import { countGuess, guessedAccount, holdToRate } from '../core/support/throttle';

/** Every kind that has an owner, so that a new one is included without being listed here. */
export function exportOwnData(e: core.RequestEvent): void {
  const member = requireMember(e);
  holdToRate(e, RATES.ownData);
  const data: Record<string, unknown> = { association: readSettings(e.app).name, exported: new Date().toISOString() };
  for (const [name, { audience, fields }] of Object.entries(KINDS)) {
    if (typeof audience === 'string' || !('owner' in audience)) continue;
    data[name] = Array.from(e.app.findAllRecords(name, $dbx.hashExp({ [audience.owner]: member.id })), present).map(
      (record) => ({
        id: record.id,
        ...valuesOf(record, { ...fields, created: '' }),
        ...(name === 'rsvps' && {
          title: findRecord(e.app, 'events', record.getString('event'))?.getString('title'),
          attended: record.getBool('attended'),
        }),
      }),
    );
  }
  const phones = 'SELECT service, kinds, lead, pausedUntil FROM _jamaa_push_phones WHERE member = {:id}';
  data.notifications = select(e.app, { service: '', kinds: '', lead: 0, pausedUntil: '' }, phones, {
    id: member.id,
  }).map(({ service, kinds, lead, pausedUntil }) => ({ service, kinds: JSON.parse(kinds), lead, pausedUntil }));
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, data);
}

export function deleteOwnAccount(e: core.RequestEvent): void {
  const member = requireMember(e);
  const { password } = readFields({ password: '' }, readBody(e));
  const wasRight = countGuess(e, guessedAccount('users', member.email()));
  // A borrowed phone must not be enough. Those who sign in with Google may have no password to give.
  if (e.app.findAllExternalAuthsByRecord(member).length === 0 && !member.validatePassword(password)) {
    rejectProblems({ password: password ? 'This is not your password.' : 'Password is required.' });
  }
  wasRight();
  inTransaction(e, (tx) => {
    tx.delete(member);
    audit(tx, 'a member', ['deletion', 'Deleted their own account']);
  });
  e.noContent(204);
}
