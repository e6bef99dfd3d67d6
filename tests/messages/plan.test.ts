import { describe, expect, test } from 'vitest';
import { CLAIM } from '../../src/domain/money/claim';
import { DRAFT } from '../../src/domain/money/entry';
import { findGaps } from '../../src/domain/money/messages/gaps';
import { differsFrom, entriesFor } from '../../src/domain/money/messages/matching';
import { writesOf } from '../../src/domain/money/messages/plan';
import { previewOf } from '../../src/domain/money/messages/preview';
import { readPaste } from '../../src/domain/money/messages/read';
import { closedThroughOf, withWrites } from '../../src/domain/money/overlay';
import { ACCOUNT, ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { totalsOf } from '../../src/domain/money/totals';
import { manyMessages, moneyPhone, NO_MONEY, pasteOf } from '../support/messages';

const [OUR_MTN, OUR_AIRTEL] = ['780000001', '750000002'];
const NUMBERS = { mtn: `0${OUR_MTN}`, airtel: `0${OUR_AIRTEL}` };
const accounts = Object.entries(ACCOUNTS).map(([type, id]) => ({ ...ACCOUNT, id, type, number: NUMBERS[type] ?? '' }));
const semesters = [{ id: 'semester', firstDay: '2026-01-15' }];
const TIME_ZONE = 'Africa/Kampala';

/** A book that began on 1 February, on 12 March. */
function openBook(opening = 100000) {
  let [held, count] = [{ entries: [], months: [] }, 0];
  function write(type, payload) {
    held = withWrites({ accounts, ...held }, [{ type, payload, owner: '', createdAt: ++count }]);
    return payload.id;
  }
  const enter = (values) =>
    write('book.enter', {
      ...DRAFT,
      id: `hand${String(count).padStart(11, '0')}`,
      day: '2026-03-12',
      account: ACCOUNTS.mtn,
      fund: FUNDS.general,
      ...values,
    });
  for (const account of [ACCOUNTS.mtn, ACCOUNTS.airtel])
    enter({ type: 'opening', account, amount: opening, day: '2026-02-01' });
  function preview(messages, more = {}) {
    const state = {
      today: '2026-03-12',
      beganOn: '2026-02-01',
      closedThrough: closedThroughOf(held.months),
      has: () => true,
    };
    const book = { ...held, ...state, accounts, semesters };
    return previewOf(readPaste(pasteOf(messages)), {
      book,
      accountOf: ACCOUNTS,
      timeZone: TIME_ZONE,
      claims: [],
      people: [],
      choices: {},
      ...more,
    });
  }
  function paste(messages, more) {
    const { rows } = preview(messages, more);
    for (const { type, payload } of writesOf(rows)) write(type, payload);
    return rows.map(({ state }) => state);
  }
  const totals = (of, id) =>
    totalsOf(
      held.months.flatMap(({ lines }) => lines),
      of,
      id,
    );
  const gaps = (type = 'mtn', entries = held.entries) =>
    findGaps(ACCOUNTS[type], { ...held, entries }).map(({ after, before, amount }) => [
      after?.amount,
      before.amount,
      amount,
    ]);
  const balances = () => Object.values(ACCOUNTS).map((id) => totals('account', id).balance);
  return {
    write,
    enter,
    preview,
    paste,
    gaps,
    balances,
    fund: (id = FUNDS.general) => totals('fund', id),
    entries: () => held.entries,
  };
}

const idOf = ({ id }, letter = 'm') => `${letter}m00${id}`;

describe('what messages mean', () => {
  test('fees and tax are expenses, and withdrawals, deposits and transfers to a bank are moves', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    book.paste([
      gets('mtnWithdrawal', { amount: 20000 }),
      gets('airtelDeposit', { amount: 3000 }),
      gets('toBank'),
      ...Object.values(NO_MONEY),
    ]);
    expect(book.balances()).toEqual([17000, 73950, 103000, 5000]);
    expect(book.fund()).toMatchObject({ moneyIn: 0, moneyOut: 1050 });
  });

  test('Airtel’s deposit from MTN is money in with no payer, and takes nothing from the cash box', () => {
    const book = openBook();
    book.paste([moneyPhone()('airtelDeposit', { name: 'MTN MOBILE MONEY UGANDA LTD' })]);
    expect(book.balances()).toEqual([0, 100000, 105000, 0]);
  });

  test.each([
    ['together', [[0, 1, 0]]],
    ['the fee first', [[0], [1], [0, 1]]],
    ['the fee last', [[1], [0], [1]]],
  ])('a merchant’s two messages, pasted %s, are one payment with its fee', (_, pastes) => {
    const [book, gets] = [openBook(), moneyPhone()];
    const first = gets('merchantFirst');
    const both = [first, gets('merchantSecond', { id: first.id, balance: first.balance })];
    for (const picked of pastes) book.paste(picked.map((at) => both[at]));
    expect(book.fund()).toMatchObject({ moneyIn: 5000, moneyOut: 500 });
    expect(book.gaps()).toEqual([]);
  });

  test('one ID with two amounts is not booked', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    const first = gets('fromMtn');
    const other = gets('fromMtn', { id: first.id, amount: 9000 });
    expect([book.paste([first, other]), book.paste([first]), book.paste([other])]).toEqual([
      ['conflict'],
      ['new'],
      ['conflict'],
    ]);
  });

  describe.each(['airtelFromMtn', 'airtelDeposit'])('a move between our own numbers that arrives as %s', (wording) => {
    const gets = moneyPhone();
    const sent = gets('mtnToAirtel', { phone: OUR_AIRTEL });
    const arrived = gets(wording, { phone: OUR_MTN, name: 'MTN MOBILE MONEY UGANDA LTD' });
    const orders = [
      [[arrived, sent]],
      [[sent], [arrived]],
      ...(wording === 'airtelFromMtn' ? [[[arrived], [sent]]] : []),
    ];
    test.each(orders.map((pastes, n) => [n, pastes]))('is one entry, in order %i', (_, pastes) => {
      const book = openBook();
      for (const messages of [...pastes, ...pastes]) book.paste(messages);
      expect(book.balances()).toEqual([0, 94500, 105000, 0]);
      expect([book.fund().moneyIn, book.gaps(), book.gaps('airtel')]).toEqual([0, [], []]);
    });
  });

  test('an operator’s reversal cancels the payment, and asks if two could be meant', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    const all = [
      gets('fromMtn', { amount: 7000 }),
      gets('fromMtn'),
      gets('fromMtn'),
      gets('reversal', { amount: 7000 }),
      gets('reversal'),
    ];
    expect(book.paste(all)).toEqual(['new', 'new', 'new', 'reverses', 'whichReversed']);
    const choices = { [idOf(all[4], 'r')]: { entry: idOf(all[2]) } };
    expect(book.paste([...all, gets('fromMtn', { amount: 100 })], { choices }).slice(3)).toEqual([
      'booked',
      'reverses',
      'new',
    ]);
    expect(book.fund()).toMatchObject({ moneyIn: 5100, moneyOut: 0 });
    expect(book.gaps()).toEqual([]);
    expect(book.paste([gets('reversal', { amount: 333 })])).toEqual(['whichReversed']);
  });

  test('a message with no date takes the next one’s, or else today', () => {
    const gets = moneyPhone(undefined, '2026-03-02');
    const all = [gets('fromAirtel'), gets('airtelPaid'), gets('fromAirtel')];
    for (const messages of [all, all.toReversed()])
      expect(
        openBook()
          .preview(messages)
          .rows.map(({ draft }) => draft.day),
      ).toEqual(['2026-03-02', '2026-03-02', '2026-03-12']);
  });

  test('one from before the book is passed over, one from a closed month moves on, and one from tomorrow is refused', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    book.write('book.close', { month: '2026-02' });
    const { rows } = book.preview(
      ['01-20', '02-20', '03-13'].map((day) => gets('fromMtn', { at: `2026-${day} 10:00:00` })),
    );
    expect(rows).toMatchObject([
      { state: 'beforeOpening' },
      { state: 'new', draft: { day: '2026-03-01' } },
      { state: 'invalid', problem: 'This day has not come yet.' },
    ]);
  });

  test.each([
    ['with no date', 'fromAirtel', '2026-03-12'],
    ['from the first day', 'fromMtn', '2026-02-01'],
  ])('messages %s that lead up to the opening balance are not counted again', (_, wording, day) => {
    const [book, gets] = [openBook(), moneyPhone({ mtn: 88000, airtel: 88000 }, day)];
    const messages = [5000, 7000, 3000].map((amount) => gets(wording, { amount }));
    expect(book.paste(messages.slice(0, 2))).toEqual(['beforeOpening', 'beforeOpening']);
    expect(book.paste(messages.toReversed())).toEqual(['beforeOpening', 'beforeOpening', 'new']);
    expect(book.paste(messages)).toEqual(['beforeOpening', 'beforeOpening', 'booked']);
    expect(book.fund().moneyIn).toBe(3000);
    const choices = { [book.preview(messages).rows[1].id]: { include: true } };
    expect(book.paste(messages, { choices })).toEqual(['beforeOpening', 'new', 'booked']);
  });

  test('a balance that comes back to the opening one is no sign of an old message', () => {
    const gets = moneyPhone();
    const [sent, back, next] = [gets('airtelToMtn'), gets('fromAirtel', { amount: 5500 }), gets('fromAirtel')];
    expect(openBook().paste([sent, back, next])).toEqual(['new', 'new', 'new']);
    const book = openBook();
    book.paste([sent]);
    expect(book.paste([back, next])).toEqual(['new', 'new']);
  });

  test('a likely double of an entry typed by hand waits for an answer', () => {
    const [book, message] = [openBook(), moneyPhone()('toMtn')];
    const entry = book.enter({ type: 'out', amount: 5000, day: '2026-03-11', party: 'Hawa', purpose: 'Dates' });
    const answering = (choice) => ({ choices: { [idOf(message)]: choice } });
    expect(book.paste([message])).toEqual(['maybeTyped']);
    expect(book.preview([message], answering({ entry: '' })).rows).toMatchObject([{ state: 'new' }]);
    expect(book.paste([message], answering({ entry }))).toEqual(['adds']);
    expect(book.fund().moneyOut).toBe(5500);
  });

  test('a reason too long for the book is shortened, and the payment booked', () => {
    expect(openBook().paste([moneyPhone()('fromMtn', { reason: 'long '.repeat(60) })])).toEqual(['new']);
  });
});

describe('gaps', () => {
  const five = (wording) => {
    const gets = moneyPhone();
    return [1000, 2000, 3000, 4000, 5000].map((amount) => gets(wording, { amount }));
  };

  test.each([
    ['fromMtn', 'mtn'],
    ['fromAirtel', 'airtel'],
  ])('a missing %s is named by its neighbours, until it is pasted', (wording, type) => {
    const [book, all] = [openBook(), five(wording)];
    book.paste(all.toSpliced(2, 1).toReversed());
    expect(book.gaps(type)).toEqual([[2000, 4000, 3000]]);
    book.paste([all[2]]);
    expect(book.gaps(type)).toEqual([]);
  });

  test('an entry by hand closes a gap, and one after the last message opens none', () => {
    const [book, all] = [openBook(), five('toMtn')];
    book.paste(all.toSpliced(1, 1));
    expect(book.gaps()).toEqual([[1000, 3000, -2500]]);
    book.enter({ type: 'out', amount: 2000, fee: 500 });
    book.enter({ amount: 777 });
    expect(book.gaps()).toEqual([]);
  });

  test('a wrong opening balance, and an entry that the operator never saw, are gaps', () => {
    const [wrong, padded] = [openBook(90000), openBook()];
    padded.enter({ amount: 777, day: '2026-03-01' });
    for (const book of [wrong, padded]) book.paste(five('fromMtn'));
    expect([wrong.gaps(), padded.gaps()]).toEqual([[[undefined, 1000, 10000]], [[undefined, 1000, -777]]]);
  });

  test('entries that the phone no longer holds make no gap', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    book.paste(['02-10', '02-11', '02-12', '03-02'].map((day) => gets('fromMtn', { at: `2026-${day} 10:00:00` })));
    expect(
      book.gaps(
        'mtn',
        book.entries().filter(({ day }) => day !== '2026-02-11'),
      ),
    ).toEqual([]);
  });

  test('hundreds of messages of every wording leave the operators’ balances, however often they are pasted', () => {
    const [book, all] = [openBook(900000), manyMessages(200, { mtn: 900000, airtel: 900000 })];
    const choices = Object.fromEntries(all.map((one) => [idOf(one, 'r'), { entry: '' }]));
    book.paste(all.slice(0, 120), { choices });
    book.paste(all.toReversed(), { choices });
    const last = (type) => all.findLast(({ operator }) => operator === type).balance;
    expect(book.balances().slice(1, 3)).toEqual([last('mtn'), last('airtel')]);
    expect([book.gaps(), book.gaps('airtel')]).toEqual([[], []]);
  });
});

describe('who paid', () => {
  const claim = (values) => ({
    ...{ ...CLAIM, id: 'claim', userId: 'hawa', amount: 5000, phone: '0772123456', paidAt: '2026-03-12T08:00:00.000Z' },
    ...{ fund: FUNDS.dues, semester: 'semester', ...values },
  });
  const message = moneyPhone()('fromMtn');
  const rowWith = (more, messages = [message]) => openBook().preview(messages, more).rows[0];

  test('the only claim that fits gives the payer and the fund, unless the treasurer says no', () => {
    expect(rowWith({ claims: [claim()] })).toMatchObject({
      state: 'new',
      draft: { claim: 'claim', userId: 'hawa', fund: FUNDS.dues, semester: 'semester' },
    });
    expect(rowWith({ claims: [claim()], choices: { [idOf(message)]: { claim: '' } } }).draft.userId).toBe('');
  });

  test.each([{ amount: 5001 }, { phone: '0772123457' }, { paidAt: '2026-03-02T08:00:00.000Z' }])(
    'a claim with %o does not fit',
    (values) =>
      expect(rowWith({ claims: [claim(values)] })).toMatchObject({ state: 'new', draft: { claim: '', userId: '' } }),
  );

  test('the account that a claim names counts only against a message with no phone', () => {
    const claims = [claim({ account: ACCOUNTS.airtel })];
    expect(rowWith({ claims }).draft).toMatchObject({ claim: 'claim', fund: FUNDS.dues });
    expect(rowWith({ claims }, [moneyPhone()('merchantFirst')])).toMatchObject({ state: 'new', draft: { claim: '' } });
  });

  test('a little more from the same phone is offered for a gift that nothing fits, and never for a sale', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    book.paste([4999, 5700, 6001, 7000, 7500].map((amount) => gets('fromMtn', { amount })));
    book.paste([gets('fromMtn', { amount: 5500, phone: '700000009' }), gets('merchantFirst', { amount: 5600 })]);
    const offered = (values) => entriesFor(claim(values), book.entries(), TIME_ZONE).map(({ amount }) => amount);
    expect([offered(), offered({ amount: 7000 }), offered({ source: 'orders:one' })]).toEqual([[5700], [7000], []]);
  });

  test('the treasurer chooses between two claims, two payments, and for a number that is another’s or is not given', () => {
    const [claims, gets] = [[claim(), claim({ id: 'other', userId: 'musa' })], moneyPhone()];
    const rows = [
      rowWith({ claims }),
      rowWith({ claims: [claim()] }, [gets('fromMtn'), gets('fromMtn')]),
      rowWith({ claims: [claim()], people: [{ id: 'musa', phone: '0772123456' }] }),
      rowWith({ claims: [claim()] }, [gets('merchantFirst')]),
    ];
    expect(rows.map(({ state }) => state)).toEqual(Array(4).fill('whichClaim'));
    expect(rowWith({ claims, choices: { [idOf(message)]: { claim: 'other' } } })).toMatchObject({
      state: 'new',
      draft: { userId: 'musa' },
    });
  });

  test('a sale at the stall, which has no member, is proposed by its phone, and asked about at another time without one', () => {
    const sale = (phone) => ({ claims: [claim({ userId: '', phone })], people: [{ id: 'musa', phone: '0772123456' }] });
    expect(rowWith(sale('0772123456'))).toMatchObject({ state: 'new', draft: { claim: 'claim' } });
    expect(rowWith(sale('')).state).toBe('whichClaim');
  });

  describe('sales at the stall, with no phone', () => {
    const messages = () => {
      const gets = moneyPhone();
      return [gets('fromMtn'), gets('fromMtn', { phone: '700000009' })];
    };
    const moments = openBook()
      .preview(messages())
      .rows.map(({ draft }) => Date.parse(`${draft.moment.replace(' ', 'T')}+03:00`));
    const sale = (id, at) =>
      claim({ id, userId: '', phone: '', fund: FUNDS.general, paidAt: new Date(at).toISOString() });
    const outcome = (claims) =>
      openBook()
        .preview(messages(), { claims })
        .rows.map(({ state, draft }) => (state === 'new' ? draft.claim : state));

    test('each take the message of their own minute, and no other', () => {
      expect(outcome([sale('second', moments[1]), sale('first', moments[0])])).toEqual(['first', 'second']);
      expect(outcome([sale('second', moments[1])])).toEqual(['', 'second']);
    });

    test('are asked about beside a member’s claim only if they were made at that time', () => {
      expect(outcome([claim(), sale('sale', moments[0] - 3600_000)])).toEqual(['claim', 'whichClaim']);
      expect(outcome([claim(), sale('sale', moments[0] - 9 * 60_000)])[0]).toBe('whichClaim');
    });
  });

  test('a payer with no claim is suggested from the register, if the number is one person’s', () => {
    const people = ['hawa', 'musa'].map((id) => ({ id, phone: '0772123456' }));
    expect([rowWith({ people: people.slice(0, 1) }).draft.userId, rowWith({ people }).draft.userId]).toEqual([
      'hawa',
      '',
    ]);
  });

  test('a late claim finds its booked payment, which is corrected if its fund differs', () => {
    const [book, gets] = [openBook(), moneyPhone()];
    book.paste([gets('fromMtn'), gets('fromMtn', { phone: '700000009' })]);
    const found = entriesFor(claim(), book.entries(), TIME_ZONE);
    expect(found).toMatchObject([{ id: idOf(message) }]);
    expect([claim(), claim({ fund: FUNDS.general, semester: '' })].map((one) => differsFrom(one, found[0]))).toEqual([
      true,
      false,
    ]);
  });
});
