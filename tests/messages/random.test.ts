import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPaste, withoutSecrets } from '../../src/domain/money/messages/read';
import { moneyPhone, NO_MONEY, SECRET_CODE, WORDINGS } from '../support/messages';
import { setting } from '../support/setting';

const RUNS = { numRuns: setting('MESSAGE_RUNS', 400), seed: setting('MESSAGE_SEED', 1) };
const OPENING = { mtn: 90000000, airtel: 90000000 };
const KNOWN = { mtn: [OPENING.mtn], airtel: [OPENING.airtel] };

const wording = fc.constantFrom(...Object.keys(WORDINGS));
const forged = wording.map(
  (name) => moneyPhone()(name, { amount: 9999, id: '9'.repeat(WORDINGS[name][0] === 'mtn' ? 11 : 12) }).text,
);
const place = fc.nat(200);

/** A payer's worst: whole messages, their beginnings and endings, and words that make the reader hide things. */
const reason = fc
  .array(
    fc.oneof(
      forged,
      fc.tuple(forged, place).map(([text, at]) => text.slice(0, at)),
      fc.tuple(forged, place).map(([text, at]) => text.slice(at)),
      forged.map((text) => text.replace(/^.*?(?=\. (New bal|Bal))/, 'x')),
      forged.map((text) => text.replace(/\. (New bal|Bal).*/, '')),
      fc.constantFrom('UGX 900,000', 'ID: 1', 'code', 'Secret Code:', 'pin 4321', 'زكاة'),
    ),
    { maxLength: 2 },
  )
  .map((parts) => parts.join(' '));

/** No message has a checksum, so a digit that is changed, or lost without a trace, shows only as a gap. */
const isInNumber = (text, at) => /[\d,]/.test(text[at] ?? '');
const DAMAGE = {
  none: (text) => text,
  cutShort: (text, at) => text.slice(0, at),
  headless: (text, at) => text.slice(at),
  letterLost: (text, at) => (isInNumber(text, at) ? text : text.slice(0, at) + text.slice(at + 1)),
  garbled: (text, at, noise) =>
    text.slice(0, at) + (isInNumber(text, at) ? noise.trim() || '?' : noise) + text.slice(at + 1),
  broken: (text, at, noise) => text.slice(0, at) + noise + text.slice(at),
  wrapped: (text) => text.replace(/(.{25,}?) +/g, '$1\r\n'),
  spaced: (text) => text.replaceAll(' ', '\u00a0'),
};
const between = fc.constantFrom(
  '\n\n',
  '\r\n\r\n',
  '\n',
  '\r\n',
  ' ',
  '',
  ' Dial *165# for offers.\n',
  ...Object.values(NO_MONEY).map((text) => `\n${text}\n`),
);
const story = (message) =>
  fc.array(fc.record({ wording, between, amount: fc.integer({ min: 10000, max: 2000000 }), ...message }), {
    minLength: 1,
    maxLength: 8,
  });

function play(steps) {
  const gets = moneyPhone(OPENING);
  const sent = steps.map(({ wording, amount, reason = 'Salaam' }) => gets(wording, { amount, reason }));
  const paste = steps
    .map(({ damage = 'none', at, noise, between }, n) => DAMAGE[damage](sent[n].text, at, noise) + between)
    .join('');
  const readings = readPaste(paste, KNOWN);
  expect(withoutSecrets(paste)).not.toContain(SECRET_CODE);
  return { sent, readings, booked: readings.flatMap(({ payment }) => payment ?? []) };
}

const factsOf = ({ operator, action, amount, id }) =>
  `${operator} ${action} ${amount} ${operator + action === 'mtnwithdrawn' ? '' : id}`;

test('whole messages are all read, however they are joined', () => {
  fc.assert(
    fc.property(story({}), (steps) => {
      const { sent, booked } = play(steps);
      expect(booked.map(factsOf)).toEqual(sent.map(factsOf));
    }),
    RUNS,
  );
});

test('whatever payers write, no payment is forged and none gets another amount or ID', () => {
  fc.assert(
    fc.property(
      story({ reason, wording: fc.oneof(wording, fc.constantFrom('fromMtn', 'airtelFromMtn', 'withReference')) }),
      (steps) => {
        const { sent, booked } = play(steps);
        expect(sent.map(factsOf)).toEqual(expect.arrayContaining(booked.map(factsOf)));
      },
    ),
    RUNS,
  );
});

test('cut, joined and garbled messages never give a wrong amount or ID', () => {
  const damage = {
    damage: fc.constantFrom(...Object.keys(DAMAGE)),
    at: place,
    noise: fc.constantFrom(...'?\ufffd\n xO\0'),
  };
  fc.assert(
    fc.property(story(damage), (steps) => {
      const { sent, booked } = play(steps);
      // A message that ends inside its reason, then one that lacks its start, read exactly as one with a longer reason.
      const isSpliced = steps.some(({ damage }, n) => damage === 'headless' && n > 0 && steps[n - 1].damage !== 'none');
      const facts = (payment) => factsOf(isSpliced ? { ...payment, id: '' } : payment);
      expect(sent.map(facts)).toEqual(expect.arrayContaining(booked.map(facts)));
    }),
    RUNS,
  );
});

test('any other text gives no money', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', size: 'medium' }), (text) => {
      expect(readPaste(text).filter(({ kind }) => kind === 'money')).toEqual([]);
    }),
    RUNS,
  );
});
