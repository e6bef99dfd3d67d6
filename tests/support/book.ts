import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { newId } from './server';

/** A gift by MTN to the general fund, on a day long past. */
export const aDraft = (values = {}) => ({
  id: newId(),
  day: '2026-03-12',
  type: 'in',
  account: ACCOUNTS.mtn,
  fund: FUNDS.general,
  amount: 10000,
  ...values,
});

export const anExpense = (values = {}) => aDraft({ type: 'out', party: 'The bakery', purpose: 'Bread', ...values });

export const aClaim = (values = {}) => ({
  fund: FUNDS.general,
  amount: 10000,
  phone: '0772123456',
  paidAt: '2026-03-12T10:00:00.000Z',
  ...values,
});

export const aSemester = (values = {}) => ({
  name: 'Semester two',
  firstDay: '2026-01-15',
  lastDay: '2026-05-15',
  amount: 20000,
  ...values,
});

export const anAppeal = (values = {}) => ({
  name: 'New mats',
  type: 'appeal',
  target: 500000,
  endsOn: '2099-03-12',
  ...values,
});

/** Books a draft and returns its id. It throws what the server refuses. */
export async function book(server, as, draft) {
  const { status, text } = await server.write(as, 'book.enter', draft);
  if (status !== 200) throw new Error(`The entry was answered ${status}: ${text}`);
  return draft.id;
}
