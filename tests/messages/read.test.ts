import { expect, test } from 'vitest';
import { isId } from '../../src/domain/core/ids';
import { idOfPayment } from '../../src/domain/money/messages/meaning';
import { LONGEST_PASTE, pasteProblem, readPaste, withoutSecrets } from '../../src/domain/money/messages/read';
import { manyMessages, moneyPhone, NO_MONEY, pasteOf, SECRET_CODE, WORDINGS } from '../support/messages';

const RICH = { mtn: 5000000, airtel: 5000000 };
const kindsOf = (paste) => readPaste(paste).map(({ kind }) => kind);
const amountsOf = (readings) => readings.flatMap(({ payment }) => (payment ? [payment.amount] : []));

test.each(Object.keys(WORDINGS))('the wording %s is read, with or without an advert after it', (wording) => {
  const { text, operator, action, amount, fee, tax, id, balance } = moneyPhone(RICH)(wording, { amount: 1234000 });
  for (const paste of [text, `${text} Dial *165*6# to get a loan of up to UGX 500,000.`]) {
    const [{ payment }, ...others] = readPaste(paste);
    expect(others).toEqual([]);
    expect(payment).toMatchObject({ operator, action, amount, fee, tax, ...(text.includes(id) && { id }) });
    expect(Math.floor(payment.balance)).toBe(balance);
    expect(payment.phone).toBe(text.includes('772123456') ? '0772123456' : '');
    expect(payment.moment).toBe(/2026/.test(text) ? '2026-03-12 00:01:00' : '');
    if (text.includes('HAWA')) expect(payment.name).toBe('HAWA AUMA');
    expect(isId(idOfPayment(payment))).toBe(true);
  }
});

test.each(Object.entries(NO_MONEY))('a message of the kind %s is no money', (why, text) => {
  expect(readPaste(text)).toMatchObject([{ kind: 'noMoney', why }]);
});

test.each([
  ['blank lines', (all) => pasteOf(all)],
  ['CRLF', (all) => pasteOf(all, '\r\n')],
  ['a space', (all) => pasteOf(all, ' ')],
  ['nothing', (all) => pasteOf(all, '')],
  ['no-break spaces', (all) => pasteOf(all, '\n').replaceAll(' ', '\u00a0')],
  ['wrapped lines', (all) => pasteOf(all, ' ').replace(/(.{30,}?) +/g, '$1\n')],
  ['headings', (all) => pasteOf(all, '\nMTNMobMoney 12 Mar, 14:05\n')],
  ['lines, newest first', (all) => pasteOf(all.toReversed(), '\n')],
])('300 messages joined by %s are all read', (name, join) => {
  const messages = manyMessages(300, RICH);
  const readings = readPaste(join(messages)).filter(({ why }) => why !== 'heading');
  const amounts = messages.map(({ amount }) => amount);
  expect(readings.map(({ payment }) => payment?.amount)).toEqual(
    name.includes('newest') ? amounts.toReversed() : amounts,
  );
});

test.each(['fromMtn', 'airtelFromMtn', 'withReference'])('figures in the reason of %s change nothing', (wording) => {
  const reason = 'UGX 900,000 from me, 256700000000. ID: 11111111111. TID: 222222222222';
  const { text, id } = moneyPhone()(wording, { reason });
  expect(readPaste(text)).toMatchObject([{ payment: { amount: 5000, id, phone: '0772123456', reason } }]);
});

test('a reason that imitates an ending and a second message is asked about', () => {
  const forged = moneyPhone()('fromMtn', { amount: 900000 }).text.replace(/\. New balance.*/, '');
  const { text, id } = moneyPhone()('fromMtn', { reason: `x. New balance: UGX 7000. ID: 11111111111. ${forged}` });
  expect(readPaste(text)).toMatchObject([{ kind: 'twoWays', asOne: { payment: { amount: 5000, id } } }]);
  expect(readPaste(text.replace('111. ', '111.\n\n'), { mtn: [100000] })).toMatchObject([{ kind: 'twoWays' }]);
});

test.each(Object.keys(WORDINGS))('%s that is cut short anywhere is read right or not at all', (wording) => {
  const { text } = moneyPhone(RICH)(wording, { amount: 1234000 });
  const [{ payment }] = readPaste(text);
  const { amount, id, fee, tax } = payment;
  const cuts = Array.from(text, (_, at) => [text.slice(0, at), text.slice(at)]).flat();
  for (const read of cuts.flatMap((cut) => readPaste(cut)).filter(({ kind }) => kind === 'money'))
    expect(read.payment).toMatchObject({ amount, id, fee, tax });
  expect(kindsOf(text.slice(0, 45))).toEqual(['unknown']);
});

test('a wording that is not known is kept as text, and its neighbours are read', () => {
  const gets = moneyPhone();
  const unknown = 'Your account has been credited with UGX 70,000 by HAWA AUMA. Ref 31000000099.';
  for (const between of ['\n\n', '\n', ' '])
    expect(
      readPaste(pasteOf([gets('fromMtn'), unknown, gets('fromAirtel')], between)).flatMap((one) => one.apart ?? one),
    ).toMatchObject([{ kind: 'money' }, { kind: 'unknown', text: unknown }, { kind: 'money' }]);
  expect(kindsOf(gets('fromMtn', { at: '2026-02-30 10:00:00' }).text)).toEqual(['unknown']);
  expect(kindsOf(gets('fromMtn', { amount: '5000.50' }).text)).toEqual(['unknown']);
});

test.each([
  NO_MONEY.secret,
  NO_MONEY.secret.slice(0, 62),
  NO_MONEY.secret.replace('Code: ', 'Code:\r\n'),
  `Give the agent ${SECRET_CODE}, your secret code, to take UGX 40,000.`,
  `Your token is\n\n${SECRET_CODE}`,
  moneyPhone()('fromMtn', { reason: `my pin ${SECRET_CODE}` }).text,
])('the code in “%s” is neither kept nor shown', (secret) => {
  const gets = moneyPhone();
  const paste = pasteOf([gets('fromAirtel', { amount: 1111 }), secret, gets('fromAirtel', { amount: 2222 })]);
  expect(withoutSecrets(paste) + JSON.stringify(readPaste(paste))).not.toContain(SECRET_CODE);
  expect(amountsOf(readPaste(withoutSecrets(paste)))).toEqual(expect.arrayContaining([1111, 2222]));
});

test('a paste past the limit is refused with its size', () => {
  expect(pasteProblem('x'.repeat(LONGEST_PASTE))).toBeUndefined();
  expect(pasteProblem('x'.repeat(LONGEST_PASTE + 1))).toMatch(/at most 400,000 characters; this would have 400,001/);
  expect(pasteProblem('xx', 'x'.repeat(LONGEST_PASTE))).toMatch(/Book or clear/);
  expect(pasteProblem(' \n')).toBe('Paste at least one message.');
});
