// The one way into the book. It keeps the month's sums, the funds' totals and the payer's receipt in step.
import { addDays } from '@/domain/core/calendar';
import { type BookEntry, DAYS_KEPT, needsSecondOfficer } from '@/domain/money/entry';
import { FUND_TOTALS } from '@/domain/money/setup';
import { MONTH, monthId, monthOf, totalsOf, withEntry } from '@/domain/money/totals';
import { countAll, findRecord, newRecord, present, type Row, setValues, valuesOf } from '../core/support/records';
import { execute } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';
import { saveClaim } from './claim-state';
import { refreshReceipt } from './receipts';
import { tellSeller } from './sellers';

export function monthRecord(app: core.App, month: string): Row<'bookMonths'> {
  const id = monthId(month);
  return findRecord(app, 'bookMonths', id) ?? newRecord(app, 'bookMonths', { id, month, lines: [] });
}

function addToMonth(app: core.App, entry: BookEntry): void {
  const month = monthRecord(app, monthOf(entry.day));
  month.set('lines', withEntry(valuesOf(month, MONTH).lines, entry));
  app.save(month);
}

/** In SQL, so that `updated` stays, and a payment is no conflict for someone who is editing the fund. */
function addToFund(app: core.App, entry: BookEntry, id: string): void {
  const { moneyIn, moneyOut, balance } = totalsOf(withEntry([], entry), 'fund', id);
  const held = valuesOf(present(findRecord(app, 'bookFunds', id)), FUND_TOTALS).since;
  const since = entry.type === 'opening' && (!held || entry.day < held) ? entry.day : held;
  const sql = `UPDATE bookFunds SET moneyIn = moneyIn + {:moneyIn}, moneyOut = moneyOut + {:moneyOut},
    balance = balance + {:balance}, since = {:since} WHERE id = {:id}`;
  execute(app, sql, { id, moneyIn, moneyOut, balance, since });
  for (const audience of logChange(app, 'bookFunds', id)) signal(app, audience);
}

/** Random: after a restore, a counter would give out the same numbers again. */
function freeNumber(app: core.App, wanted: string): string {
  const draw = (): string => $security.randomStringWithAlphabet(7, '123456789');
  let number = wanted || draw();
  while (countAll(app, 'bookEntries', { number }) > 0) number = draw();
  return number;
}

/** Saves an entry's marks, such as who confirmed it, and brings its receipt, its claim and its seller up to date. */
export function saveEntry(app: core.App, row: Row<'bookEntries'>): void {
  const awaits = row.getBool('needsSecond') && !row.getString('confirmedBy') && !row.getString('reversedBy');
  setValues(row, { awaits, keptUntil: awaits ? '' : addDays(row.getString('day'), DAYS_KEPT) });
  const claim = findRecord(app, 'bookClaims', row.getString('claim'));
  if (claim && ['', row.getString('userId')].includes(claim.getString('userId')) && !row.getString('source'))
    row.set('source', claim.getString('source'));
  app.save(row);
  refreshReceipt(app, row);
  if (claim) saveClaim(app, claim);
  tellSeller(app, row);
}

/** `entry` has been checked. One that is `recovered` keeps its `needsSecond`, since it comes back without its payer. */
export function addEntry(app: core.App, entry: BookEntry, photo?: filesystem.File): Row<'bookEntries'> {
  const { reverses, recovered, type } = entry;
  const inCash = findRecord(app, 'bookAccounts', entry.account)?.getString('type') === 'cash';
  const row = newRecord(app, 'bookEntries', {
    ...entry,
    photo: photo ?? '',
    needsSecond: recovered ? entry.needsSecond : !reverses && needsSecondOfficer(entry, inCash),
    number: type === 'in' && !reverses ? freeNumber(app, entry.number) : '',
    enteredByName: findRecord(app, 'users', entry.enteredBy)?.getString('name') ?? '',
  });
  saveEntry(app, row);
  addToMonth(app, entry);
  for (const fund of [entry.fund, entry.toFund].filter(Boolean)) addToFund(app, entry, fund);
  if (reverses) {
    const reversed = present(findRecord(app, 'bookEntries', reverses));
    reversed.set('reversedBy', entry.id);
    saveEntry(app, reversed);
  }
  return row;
}
