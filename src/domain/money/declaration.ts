import * as v from 'valibot';
import { HOUR } from '../core/calendar';
import { kind, permission, write } from '../core/declare';
import { DATES } from '../core/fields';
import { formatMoney } from '../core/money';
import { anyOf, holding, MEMBERS, ownerIn } from '../core/rules';
import { optionalText } from '../core/schemas';
import { CLAIM, RECEIPT } from './claim';
import { ENTRY, ENTRY_TYPES } from './entry';
import { booked, claimed, draft } from './schemas';
import { ACCOUNT, FUND, FUND_TOTALS, SEMESTER } from './setup';
import { MONTH } from './totals';

export const permissions = {
  'money.manage': permission('Money', 'Keep the book, and see who gave what'),
  'money.confirm': permission('Money', 'Confirm the expenses and counted cash that another officer entered'),
};

export const auditTopics = { money: 'The book', payer: 'Dues, claims and payers' };

export const downloads = { 'the book': 'money.manage', dues: 'money.manage' } as const;

const TREASURERS = holding('money.manage');
/** Entries go on naming these, so nobody deletes one. */
const SET_UP = { read: MEMBERS, create: TREASURERS, update: TREASURERS };

export const collections = {
  bookAccounts: kind({
    audience: 'members',
    setsUp: { offer: 'giving', when: ({ number, merchantCode, retired }) => !retired && number + merchantCode !== '' },
    fields: { ...ACCOUNT, created: '' },
    serverFields: { updated: '' },
    sort: ({ created }) => created,
    rules: SET_UP,
    audit: {
      edits: (before, { name, number, merchantCode, payee }) => [
        !before.name && ['money', `Added the account “${name}”`],
        (before.number !== number || before.merchantCode !== merchantCode || before.payee !== payee) && [
          'donation',
          `Set payments to “${name}” to go to ${[number, merchantCode, payee].filter(Boolean).join(', ') || 'no number'}`,
        ],
      ],
    },
  }),
  bookFunds: kind({
    audience: 'members',
    fields: { ...FUND, ...FUND_TOTALS, created: '' },
    serverFields: { updated: '' },
    sort: ({ created }) => created,
    rules: SET_UP,
    audit: {
      edits: (before, { name, onWall }) => [
        before.name !== name && [
          'money',
          before.name ? `Renamed the fund “${before.name}” to “${name}”` : `Began the appeal “${name}”`,
        ],
        onWall && !before.onWall && ['money', `Put the appeal “${name}” on the wall`],
      ],
    },
  }),
  bookEntries: kind({
    audience: { permission: 'money.manage' },
    fields: { ...ENTRY, keptUntil: '' },
    sort: ({ day, created }) => `${day} ${created}`,
    lastDay: 'keptUntil',
    watchedByOfficers: true,
    sendsNotices: true,
    rules: { read: anyOf(TREASURERS, `(${holding('money.confirm')} && needsSecond = true)`) },
    confidential: true,
    // A member's download has their receipts instead: an entry also holds the association's balance.
    personal: { field: 'userId', exported: false, whenMemberGoes: 'anonymise' },
    search: {
      permission: 'money.manage',
      fields: ['party', 'phone', 'purpose', 'number'],
      filters: ['type', 'account', 'fund', 'day'],
    },
  }),
  bookMonths: kind({
    audience: { permission: 'money.manage' },
    fields: MONTH,
    sort: ({ month }) => month,
    // No balance can be shown without them.
    essential: true,
    rules: { read: TREASURERS },
  }),
  bookReceipts: kind({
    audience: { owner: 'userId' },
    setsUp: { offer: 'giving' },
    fields: RECEIPT,
    serverFields: { userId: '' },
    sort: ({ day }) => day,
    rules: { read: anyOf(ownerIn('userId'), TREASURERS) },
    confidential: true,
    personal: {
      field: 'userId',
      exported: ({ fund }, lookUp) => ({ fundName: lookUp('bookFunds', fund, 'name') }),
      whenMemberGoes: 'delete',
    },
  }),
  bookClaims: kind({
    audience: { owner: 'userId' },
    alsoTo: 'money.manage',
    fields: { ...CLAIM, keptUntil: '' },
    sort: ({ created }) => created,
    lastDay: 'keptUntil',
    sendsNotices: true,
    rules: { read: anyOf(ownerIn('userId'), TREASURERS) },
    confidential: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
  duesSemesters: kind({
    audience: 'members',
    setsUp: { offer: 'giving' },
    fields: SEMESTER,
    serverFields: DATES,
    sort: ({ firstDay }) => firstDay,
    rules: SET_UP,
    audit: {
      edits: (before, { name, amount }) => [
        before.amount !== amount && ['money', `Set the dues for “${name}” to ${formatMoney(amount)}`],
      ],
    },
  }),
  duesWaivers: kind({
    audience: { owner: 'userId' },
    fields: { semester: '' },
    serverFields: { userId: '', created: '' },
    watchedByOfficers: true,
    rules: { read: anyOf(ownerIn('userId'), TREASURERS), create: TREASURERS, delete: TREASURERS },
    confidential: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
};

/** The words of a write whose screen says what became of it. */
const wordsOf = (name: string, received: string, address: string) => ({
  name,
  received: () => received,
  refused: () => `${name} was not accepted`,
  address: () => address,
});

export const writes = {
  /** With the receipt's picture as its file `photo`. */
  'book.enter': write({
    payload: draft,
    result: booked,
    permission: 'money.manage',
    quiet: true,
    words: {
      ...wordsOf('An entry', 'Booked', '/admin/money'),
      subject: ({ payload }) => `${ENTRY_TYPES[payload.type]}, ${formatMoney(payload.amount)}`,
    },
  }),
  /** `id` is the reversal's own. `instead` is booked with it, as the correction; its fee and tax are ignored. */
  'book.reverse': write({
    payload: v.object({ id: v.string(), entry: v.string(), reason: v.string(), instead: v.optional(draft) }),
    result: booked,
    permission: 'money.manage',
    words: {
      ...wordsOf('A reversal', '', '/admin/money'),
      received: ({ payload, result }) =>
        result?.already
          ? 'That entry had been reversed already'
          : `Entry ${payload.instead ? 'corrected' : 'reversed'}`,
    },
  }),
  /** For money in that names no member yet, and is not counted cash. */
  'book.name': write({
    payload: v.object({ entry: v.string(), userId: v.string(), semester: optionalText, claim: optionalText }),
    result: booked,
    permission: 'money.manage',
    quiet: true,
    words: wordsOf('Naming a payer', 'Receipt sent', '/admin/money'),
  }),
  'book.confirm': write({
    payload: v.object({ entry: v.string() }),
    result: booked,
    permission: 'money.confirm',
    quiet: true,
    words: wordsOf('A confirmation', 'Confirmed', '/admin/money/confirm'),
  }),
  'book.close': write({
    payload: v.object({ month: v.string() }),
    permission: 'money.manage',
    words: wordsOf('Closing a month', 'The month is closed', '/admin/money'),
  }),
  /** The claim gets the write's id. */
  'claim.make': write({
    ownRecordsOnly: true,
    payload: claimed,
    rate: { most: 20, per: HOUR, of: 'claims of payment' },
    words: wordsOf('Your “I have paid”', 'The treasurer will look for your payment', '/give'),
  }),
  'claim.withdraw': write({
    ownRecordsOnly: true,
    payload: v.object({ claim: v.string() }),
    words: wordsOf('Taking back “I have paid”', 'Taken back', '/give'),
  }),
  'claim.dismiss': write({
    payload: v.object({ claim: v.string(), reason: v.string() }),
    permission: 'money.manage',
    words: wordsOf('Dismissing a claim', 'Claim dismissed', '/admin/money/claims'),
  }),
};
