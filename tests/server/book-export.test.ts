import { read, utils } from '@e965/xlsx';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { toJournal } from '../../src/domain/money/journal';
import { flowsOf, statementOf } from '../../src/domain/money/report';
import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { toCsv } from '../../src/features/core/admin/csv';
import { entryColumns } from '../../src/features/money/admin/export/columns';
import { readExtract } from '../../src/features/money/admin/export/read-extract';
import { toWorkbook } from '../../src/features/money/admin/export/workbook';
import { HAS_HLEDGER, hledger, hledgerBalances } from '../support/hledger';
import { newId } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const [treasurer, giver] = [await server.member({ name: 'Hawa' }), await server.member({ name: 'Zainab Auma' })];
await server.grant(treasurer, ['money.manage']);

async function write(type, payload) {
  const { status, text } = await server.write(treasurer, type, { id: newId(), ...payload });
  if (status !== 200) throw new Error(text);
}
const enter = (day, type, amount, rest = {}) =>
  write('book.enter', { day, type, amount, account: ACCOUNTS.mtn, fund: FUNDS.general, ...rest });
const addAppeal = async (name) =>
  (await treasurer.collection('bookFunds').create({ name, type: 'appeal', target: 9000, endsOn: '2099-01-01' })).id;

const [roof, otherRoof] = [await addAppeal('=Roof:  east; (2)'), await addAppeal('=Roof:  east; (2)')];
const [FORMULA, WORDS] = ['=HYPERLINK("x") | Ali', '* (a) مسجد; tag:_x0041_\n2021-01-01 x\n  assets:MTN  UGX 5'];
const wrong = newId();
await enter('2020-12-01', 'opening', 100_000);
await enter('2020-12-31', 'in', 20_000, { fund: roof, userId: giver.id, phone: '0772123456', purpose: 'From Zainab' });
await enter('2021-01-01', 'in', 3000, { fund: otherRoof, party: FORMULA, purpose: WORDS, phone: '0700111222' });
await enter('2021-01-09', 'transfer', 40_000, { toAccount: ACCOUNTS.cash, fee: 700 });
await enter('2021-01-31', 'out', 9000, { id: wrong, party: 'Shop', purpose: 'Dates' });
await write('book.reverse', { entry: wrong, reason: 'Twice' });
await enter('2021-02-01', 'allocation', 5000, { toFund: roof });
await server.superuser.collection('users').delete(giver.id);

const [whole, january] = [await readExtract(treasurer, ''), await readExtract(treasurer, '2021-01')];
const csvOf = (extract) => toCsv(extract.entries, entryColumns(extract));
const ROOF = 'funds:=Roof： east； (2)';

test('a report brings forward what came before, and counts neither a reversed entry nor a move as spending', () => {
  const figures = (period, of, all) =>
    statementOf(whole.months, period, of, all).rows.map((row) =>
      ['brought', 'moneyIn', 'moneyOut', 'moved', 'carried'].map((figure) => row[figure]),
    );
  expect(figures('2021', 'fund', whole.funds)).toEqual([
    [100_000, 0, 700, -5000, 94_300],
    [20_000, 0, 0, 5000, 25_000],
    [0, 3000, 0, 0, 3000],
  ]);
  expect(figures('2020-12', 'account', whole.accounts)).toEqual([[100_000, 20_000, 0, 0, 120_000]]);
  expect(figures('2020-11', 'account', whole.accounts)).toEqual([]);
  expect(flowsOf(whole.months, '2021-01', '2021-03').slice(-2)).toEqual([
    { period: '2020-12', moneyIn: 20_000, moneyOut: 0 },
    { period: '2021-01', moneyIn: 3000, moneyOut: 700 },
  ]);
});

describe.runIf(HAS_HLEDGER)('hledger', () => {
  test('opens a month’s journal with the balances brought forward, and keeps two funds of one name apart', () => {
    expect(hledgerBalances(toJournal(january))).toEqual({
      'assets:Cash box': 40_000,
      'assets:MTN': 82_300,
      'funds:General': 99_300,
      [`${ROOF} (${roof})`]: 20_000,
      [`${ROOF} (${otherRoof})`]: 3000,
    });
  });

  test('reads a payer’s words as a description, and as nothing else', () => {
    const postings = hledger(toJournal(january), 'print', 'date:2021-01-01', 'payee:Ali$');
    expect(postings.map(({ description, comment }) => [description, comment])).toEqual(
      Array(2).fill([
        '=HYPERLINK("x") ｜ Ali | * (a) مسجد； tag:_x0041_ 2021-01-01 x assets:MTN UGX 5',
        expect.stringMatching(/^receipt:R-\d+$/),
      ]),
    );
  });

  test('knows income from spending, and what awaits a second officer', () => {
    const total = (...query) => hledger(toJournal(whole), 'balance', ...query).at(-1).balance;
    expect([total('type:R'), total('type:X'), total('--pending', 'funds')]).toEqual([
      'UGX -23000',
      'UGX 700',
      'UGX 700',
    ]);
  });
});

test('the CSV has the period’s entries in order, with no formula, and a reversal as a negative number', () => {
  const { data } = Papa.parse(csvOf(january), { header: true, skipEmptyLines: true });
  expect(data[0]).toMatchObject({ In: '3000', 'Payer or payee': `'${FORMULA}`, Fund: "'=Roof: east; (2)" });
  expect(data.slice(3)).toMatchObject([
    { Out: '9000', State: 'Reversed', 'Entered by': 'Hawa' },
    { Out: '-9000', Reverses: `#${wrong}`, 'Purpose or reason': 'Twice' },
  ]);
});

test('the workbook has the report, with days as dates, amounts as numbers and words as text', () => {
  const { Funds, Entries } = read(toWorkbook(january), { cellNF: true }).Sheets;
  expect(utils.sheet_to_json(Funds, { header: 1 }).at(-1)).toEqual(['Total', 120_000, 3000, 700, 0, 122_300]);
  expect([Entries.A2, Entries.D2, Entries.J2, Entries.L2].map(({ t, w, f }) => [t, w, f])).toEqual([
    ['n', '2021-01-01', undefined],
    ['n', '3,000', undefined],
    ['s', FORMULA, undefined],
    ['s', WORDS.replace(/\s+/g, ' '), undefined],
  ]);
});

test('a deleted member’s amount stays in every file, without their name or number', () => {
  const sheet = utils.sheet_to_csv(read(toWorkbook(whole)).Sheets.Entries);
  for (const file of [csvOf(whole), toJournal(whole), sheet]) {
    expect(file).toMatch(/20,?000.*Deleted member|Deleted member.*\n.*20000/);
    expect(file).not.toMatch(/Zainab|123 ?456/);
  }
});

test('a long export has each entry once, even one that is added to a page which it has read', async () => {
  await server.sql(`INSERT INTO bookEntries (id, day, type) WITH RECURSIVE numbers(n) AS
    (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1100) SELECT printf('copy%011d', n), '2022-01-0' || (2 + n % 2), 'in' FROM numbers`);
  const reader = await server.signIn(treasurer.email);
  let added;
  reader.afterSend = async ({ url }, data) => {
    if (url.includes('bookEntries')) added ??= enter('2022-01-01', 'in', 77);
    await added;
    return data;
  };
  const { entries } = await readExtract(reader, '2022');
  expect([entries.length, entries[0].amount]).toEqual([1101, 77]);
});
