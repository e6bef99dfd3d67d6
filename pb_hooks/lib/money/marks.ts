// The writes that add to what is known of an entry, and change none of its money.
import { formatMoney } from '@/domain/core/money';
import { FUNDS } from '@/domain/money/setup';
import { audit } from '../core/audit/write';
import { findRecord, setValues } from '../core/support/records';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';
import { saveEntry } from './add-entry';
import { currentIdOf, withCurrentPayer } from './payer';
import { answer, recover } from './recover';
import { entryOf, requireEntry, stateOfBook } from './state';

const refuse = (message: string): never => {
  throw new Refused({ code: 'changed', message });
};

export const confirm: WriteHandler<'book.confirm'> = (context) => {
  const { app, member, payload } = context;
  const isRecovered = recover(context);
  const row = requireEntry(app, payload.entry);
  const { needsSecond, enteredBy, confirmedBy, reversedBy } = entryOf(row);
  // Refuse as if the entry did not exist: a second officer may read only those that need confirming.
  if (!needsSecond) requireEntry(app, '');
  if (currentIdOf(app, enteredBy) === member.id) refuse('You entered this, so another officer must confirm it.');
  if (reversedBy && !confirmedBy && !isRecovered) refuse('That entry has been reversed meanwhile.');
  if (!confirmedBy) {
    setValues(row, { confirmedBy: member.id, confirmedByName: member.getString('name') });
    saveEntry(app, row);
  }
  return answer(context, confirmedBy !== '', [row.id]);
};

export const namePayer: WriteHandler<'book.name'> = (context) => {
  const { app, member, payload } = context;
  const isRecovered = recover(context);
  const row = requireEntry(app, payload.entry);
  const entry = entryOf(row);
  if (entry.type !== 'in' || entry.reverses || entry.needsSecond)
    refuse('Only money in can be given a payer, and not counted cash. Correct the entry instead.');
  if (entry.reversedBy && !isRecovered) refuse('That entry has been reversed meanwhile.');
  const semester = entry.fund === FUNDS.dues ? payload.semester || entry.semester : '';
  const { userId, claim, party } = withCurrentPayer(app, { ...entry, userId: payload.userId, claim: payload.claim });
  if (payload.userId && !userId) refuse('That person is no longer on the register.');
  if (entry.userId && entry.userId !== userId) refuse('That entry names another payer already. Correct it instead.');
  if (!entry.userId && userId && entry.fund === FUNDS.dues && !stateOfBook(app).has('semester', semester))
    refuseProblems({ semester: 'Choose the semester that these dues are for.' });

  // A payment that was named from the register can still answer its payer's claim, as can one whose claim was taken back.
  const answered = findRecord(app, 'bookClaims', entry.claim)?.id;
  setValues(row, { claim: answered ?? (claim || entry.claim), ...(!entry.userId && { userId, semester, party }) });
  saveEntry(app, row);
  const wasDone = entry.userId === userId && (answered !== undefined || !claim);
  const did = entry.userId ? 'Answered a claim with' : 'Named the payer of';
  if (!wasDone)
    audit(app, { auth: member as never }, ['payer', `${did} ${formatMoney(entry.amount)} of ${entry.day}`, userId]);
  return answer(context, wasDone, [row.id]);
};
