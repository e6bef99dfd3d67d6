import { isId } from '@/domain/core/ids';
import { formatMoney } from '@/domain/core/money';
import { checkDraft, checkReason } from '@/domain/money/check-entry';
import { type BookEntry, DELETED_PAYER, type Draft, ENTRY_TYPES, entriesOf, reversalOf } from '@/domain/money/entry';
import { firstOpenDay } from '@/domain/money/totals';
import { audit } from '../core/audit/write';
import { findRecord, present } from '../core/support/records';
import { Refused, refuseProblems, type WriteContext, type WriteHandler } from '../core/writes/handler';
import { addEntry } from './add-entry';
import { askToConfirm, fillBlanks } from './enter';
import { NAMELESS, withCurrentPayer } from './payer';
import { forgetCorrected } from './people';
import { answer, recover } from './recover';
import { entryOf, requireEntry, stateOfBook } from './state';

function addCorrection(
  { app, member, photo }: WriteContext<'book.reverse'>,
  wrong: BookEntry,
  draft: Draft,
  isRecovered: boolean,
): void {
  const held = findRecord(app, 'bookEntries', draft.id);
  const { values, problems } = checkDraft({ ...draft, fee: 0, tax: 0 }, stateOfBook(app));
  refuseProblems({ ...problems, ...(held && { day: undefined }), photo: photo?.problem });
  if (held && !isRecovered) refuseProblems({ id: 'The correction needs an id of its own.' });
  const wasErased = wrong.party === DELETED_PAYER && !values.userId;
  const [entry] = entriesOf(wasErased ? { ...values, ...NAMELESS } : withCurrentPayer(app, values));
  if (entry?.party === DELETED_PAYER) forgetCorrected(app, wrong.id);
  if (held) {
    fillBlanks(app, held, present(entry), photo?.file);
    return;
  }

  // A correction keeps the picture of the receipt, unless it brings another.
  const files = app.newFilesystem();
  try {
    const key = `${requireEntry(app, wrong.id).baseFilesPath()}/${wrong.photo}`;
    const file = photo?.file ?? (wrong.photo && files.exists(key) ? files.getReuploadableFile(key, false) : undefined);
    const source = entry?.type === wrong.type && entry.userId === wrong.userId ? wrong.source : '';
    askToConfirm(app, addEntry(app, { ...present(entry), source, replaces: wrong.id, enteredBy: member.id }, file));
  } finally {
    files.close();
  }
}

export const reverse: WriteHandler<'book.reverse'> = (context) => {
  const { app, member, payload } = context;
  const isRecovered = recover(context);
  const { values, problems } = checkReason(payload);
  refuseProblems({ ...problems, id: isId(payload.id) ? undefined : 'A reversal needs an id of its own.' });
  const wrong = entryOf(requireEntry(app, payload.entry));
  if (wrong.reverses)
    throw new Refused({ code: 'invalid', message: 'A reversal cannot be reversed. Enter the money again instead.' });

  const day = firstOpenDay(wrong.day, stateOfBook(app).closedThrough);
  const reason = wrong.party === DELETED_PAYER ? 'Reversed' : values.reason;
  const reversal = reversalOf(wrong, { id: payload.id, reason }, day);
  if (!wrong.reversedBy) {
    if (findRecord(app, 'bookEntries', payload.id)) refuseProblems({ id: 'A reversal needs an id of its own.' });
    addEntry(app, { ...reversal, enteredBy: member.id });
    // With neither the reason nor the name: the log's readers are not told who gave what.
    const what = `${ENTRY_TYPES[wrong.type].toLowerCase()} of ${formatMoney(wrong.amount)}, dated ${wrong.day}`;
    audit(app, { auth: member as never }, ['money', `${payload.instead ? 'Corrected' : 'Reversed'} an entry: ${what}`]);
  } else if (wrong.reversedBy === payload.id) {
    fillBlanks(app, requireEntry(app, payload.id), reversal);
  } else if (payload.instead) {
    throw new Refused({ code: 'changed', message: 'Someone has reversed or corrected that entry meanwhile.' });
  } else {
    return answer(context, true, [wrong.reversedBy]);
  }
  const isRepeat = wrong.reversedBy !== '';
  if (payload.instead) addCorrection(context, wrong, payload.instead, isRecovered || isRepeat);
  return answer(context, isRepeat, [payload.instead?.id ?? payload.id]);
};
