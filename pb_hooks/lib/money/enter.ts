import { formatMoney } from '@/domain/core/money';
import { checkDraft } from '@/domain/money/check-entry';
import { type BookEntry, DELETED_PAYER, ENTRY_WORDS, entriesOf, PAYER } from '@/domain/money/entry';
import { refundKeyOf } from '@/domain/money/messages/refunds';
import { firstOpenDay } from '@/domain/money/totals';
import { both, queuePush, withPermission } from '../core/push/queue';
import { findRecord, type Row, setValues } from '../core/support/records';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';
import { addEntry, saveEntry } from './add-entry';
import { withCurrentPayer } from './payer';
import { answer, recover } from './recover';
import { entryOf, stateOfBook } from './state';

/** For the second message of one payment, and for an entry that another phone brought back without its words. */
export function fillBlanks(app: core.App, row: Row<'bookEntries'>, said: BookEntry, photo?: filesystem.File): void {
  const held = entryOf(row);
  if (held.party === DELETED_PAYER) {
    // A refund still takes what marks its message as booked, which names nobody.
    if (!refundKeyOf(held) || held.balance || !said.balance) return;
    setValues(row, { moment: said.moment, balance: said.balance, balanceOf: said.balanceOf });
    saveEntry(app, row);
    return;
  }
  const takesPayer = held.type === 'in' && !held.needsSecond && !held.userId && held.fund === said.fund;
  const fields = Object.keys({ ...ENTRY_WORDS, ...(takesPayer && PAYER) }) as (keyof typeof ENTRY_WORDS)[];
  const blanks = fields.filter((field) => said[field] && !held[field]);
  const takesPhoto = photo && !held.photo && held.recovered;
  for (const field of blanks) row.set(field, said[field]);
  if (takesPhoto) row.set('photo', photo);
  if (blanks.length > 0 || takesPhoto) saveEntry(app, row);
}

export function askToConfirm(app: core.App, row: Row<'bookEntries'>): void {
  if (!row.getBool('awaits')) return;
  const others = { where: 'member != {:author}', params: { author: row.getString('enteredBy') } };
  queuePush(app, both(withPermission('money.confirm'), others), {
    title: 'Please confirm an entry in the book',
    body: 'An expense or counted cash needs a second officer.',
    path: '/admin/money/confirm',
    tag: 'confirm',
  });
}

export const enter: WriteHandler<'book.enter'> = (context) => {
  const { app, member, payload, photo } = context;
  const isRecovered = recover(context);
  const book = stateOfBook(app);
  const held = findRecord(app, 'bookEntries', payload.id);
  const { values, problems } = checkDraft(payload, book);
  // A repeat is no new entry, so its month may have closed.
  refuseProblems({ ...problems, ...(held && { day: undefined }), photo: photo?.problem });
  if (held && held.getInt('amount') !== values.amount) {
    const message = `The book has this already, but as ${formatMoney(held.getInt('amount'))}. Correct that entry if it is wrong.`;
    throw new Refused({ code: 'changed', message, fields: { amount: message } });
  }

  const day = held ? firstOpenDay(held.getString('day'), book.closedThrough) : values.day;
  // This phone's choice of payer was not the one that was booked.
  const lostTheRace = isRecovered && context.earlier?.result.already;
  const entries = entriesOf(withCurrentPayer(app, { ...values, day, ...(lostTheRace && PAYER) }));
  for (const entry of entries) {
    const [row, file] = [findRecord(app, 'bookEntries', entry.id), entry.id === values.id ? photo?.file : undefined];
    if (row) fillBlanks(app, row, entry, file);
    else {
      const added = addEntry(app, { ...entry, enteredBy: member.id }, file);
      // No push for a fee or a tax, since one paste can book hundreds.
      if (entry.id === values.id) askToConfirm(app, added);
    }
  }
  return answer(
    context,
    held !== null,
    entries.map(({ id }) => id),
  );
};
