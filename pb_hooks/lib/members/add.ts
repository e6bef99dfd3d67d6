import * as v from 'valibot';
import { tidyEmail } from '@/domain/account/person';
import { formatNumber } from '@/domain/core/checks';
import { optionalText } from '@/domain/core/schemas';
import { checkMember, MOST_EMAILS_ASKED } from '@/domain/members/members';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { laneIsClear, sendQueuedMailSoon } from '../core/mail/queue';
import { findAll, rejectProblems } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';
import { createMember, knownEmails, TAKEN } from './create';
import { invite } from './invite';

const memberDetails = v.object({ name: optionalText, email: optionalText, phone: optionalText });

export function addMember(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const { values, problems } = checkMember(readBody(e, memberDetails));
  rejectProblems(problems);
  let id = '';
  let mailed = false;
  inTransaction(e, (tx) => {
    // An unused account with the same details means that this is a retry, after the first answer was lost.
    const [twin] = findAll(tx, 'users', { ...values, firstSignIn: '' });
    id = twin?.id ?? '';
    mailed = laneIsClear(tx, 'invitation');
    if (twin) return;
    if (knownEmails(tx, [values.email]).length > 0) rejectProblems({ email: TAKEN });
    const member = createMember(tx, values);
    mailed = invite(tx, values.email, values.name) && laneIsClear(tx, 'invitation');
    audit(tx, e, ['member', `Added the member “${values.name}”`, member.id]);
    id = member.id;
  });
  sendQueuedMailSoon(e.app);
  e.json(200, { id, mailed });
}

export function findKnown(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const wanted = `Send "emails", a list of at most ${formatNumber(MOST_EMAILS_ASKED)} addresses.`;
  const list = v.pipe(v.array(v.string(wanted), wanted), v.maxLength(MOST_EMAILS_ASKED, wanted));
  const { emails } = readBody(e, v.object({ emails: list }, wanted), 1024 * 1024);
  e.json(200, { known: knownEmails(e.app, emails.map(tidyEmail)) });
}
