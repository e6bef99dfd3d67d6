import * as v from 'valibot';
import { collectionsWith } from '@/domain/core/collections';
import type { LookUp } from '@/domain/core/declare';
import { RATES } from '@/domain/core/rate-limits';
import { optionalText } from '@/domain/core/schemas';
import { isOpenTo } from '../core/access/groups';
import { requireMember } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { phonesOf } from '../core/push/queue';
import { anyValuesOf, findAnyRecord, present, rejectProblems } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { readSettings } from '../core/support/settings';
import { inTransaction } from '../core/support/sql';
import { countGuess, enforceRate, guessedAccount } from '../core/support/throttle';
import { wholeValuesOf } from '../core/support/whole-values';

/** "Download my data". It covers every collection declared as `personal`, so a new one needs no change here. */
export function exportOwnData(e: core.RequestEvent): void {
  const member = requireMember(e);
  enforceRate(e, RATES.ownData);
  const data: Record<string, unknown> = { association: readSettings(e.app).name, exported: new Date().toISOString() };
  const lookUp: LookUp = (collection, id, field) => {
    const record = findAnyRecord(e.app, collection, id);
    return record && isOpenTo(e, record) ? record.getString(field) : undefined;
  };
  for (const { name, fields, option } of collectionsWith('personal')) {
    const { field, exported } = option;
    if (!exported) continue;
    data[name] = Array.from(e.app.findAllRecords(name, $dbx.hashExp({ [field]: member.id })), present).map(
      (record) => ({
        id: record.id,
        ...anyValuesOf(record, { ...fields, created: '' }),
        ...(exported !== true && exported(wholeValuesOf(record), lookUp)),
      }),
    );
  }
  data.notifications = phonesOf(e.app, member.id);
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, data);
}

export function deleteOwnAccount(e: core.RequestEvent): void {
  const member = requireMember(e);
  const { password } = readBody(e, v.object({ password: optionalText }));
  const wasRight = countGuess(e, guessedAccount('users', member.email()));
  // Ask for the password, so that someone who borrows the phone cannot do this. A Google account may have none.
  if (e.app.findAllExternalAuthsByRecord(member).length === 0 && !member.validatePassword(password)) {
    rejectProblems({ password: password ? 'This is not your password.' : 'Password is required.' });
  }
  wasRight();
  inTransaction(e, (tx) => {
    tx.delete(member);
    audit(tx, { by: 'a member', byId: member.id }, ['deletion', 'Deleted their own account', member.id]);
  });
  e.noContent(204);
}
