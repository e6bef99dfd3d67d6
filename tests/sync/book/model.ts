// What the book must hold, from what the officers were told. It shares no code with the book.
import { ACCOUNTS, FUNDS } from '../../../src/domain/money/setup';

/**
 * Every accepted entry counts once, whatever was repeated or restored, unless its reversal was accepted too. `booked` is
 * the server's entries: they say only which phone's fund a message got, and what ids its charges have.
 */
function standingEntries(accepted, messages, booked) {
  const entries = new Map();
  for (const { type, payload } of accepted) {
    const draft = type === 'book.enter' ? payload : payload.instead;
    if (!draft) continue;
    const wordings = draft.message ? messages.filter(({ amount }) => amount === draft.amount) : [draft];
    if (wordings.length === 0) throw new Error(`No message has the amount ${draft.amount}.`);
    if (!entries.has(draft.id) || booked.some(({ id, fund }) => id === draft.id && fund === draft.fund))
      entries.set(draft.id, { ...wordings[0], fund: draft.fund, userId: draft.userId });
    for (const amount of type === 'book.enter' ? [draft.fee, draft.tax].filter(Boolean) : []) {
      if (draft.message && !wordings[0].charges.includes(amount)) throw new Error(`No message charges ${amount}.`);
      const found = booked.find(
        (one) => one.id.slice(1) === draft.id.slice(1) && one.amount === amount && !one.reverses,
      );
      const charge = { type: 'out', amount, account: draft.account, fund: FUNDS.general };
      entries.set(found?.id ?? `${draft.id} ${amount}`, charge);
    }
  }
  for (const { type, payload } of accepted) if (type === 'book.reverse') entries.delete(payload.entry);
  return entries;
}

/** The balances that are not 0, by the id of the account or fund, and the entries that await a second officer. */
export function modelOf(accepted, messages, booked) {
  const [balances, awaiting] = [{}, []];
  const add = (id, amount) => Object.assign(balances, { [id]: (balances[id] ?? 0) + amount });
  for (const [id, entry] of standingEntries(accepted, messages, booked)) {
    const { type, amount, account, fund } = entry;
    const [from, to] = {
      opening: [[], [account, fund]],
      in: [[], [account, fund]],
      out: [[account, fund], []],
      transfer: [[account], [entry.toAccount]],
      allocation: [[fund], [entry.toFund]],
    }[type];
    for (const place of from) add(place, -amount);
    for (const place of to) add(place, amount);
    const isConfirmed = accepted.some((write) => write.type === 'book.confirm' && write.payload.entry === id);
    const isCounted = type === 'in' && account === ACCOUNTS.cash && !entry.userId;
    if ((type === 'out' || isCounted) && !isConfirmed) awaiting.push(id);
  }
  return { balances: withoutZeros(balances), awaiting: awaiting.sort() };
}

export const withoutZeros = (balances) => Object.fromEntries(Object.entries(balances).filter(([, amount]) => amount));

/** Whether the other phone did something that explains this refusal. Nothing else may be refused. */
export function isExplained({ type, payload, refusal, recovered }, all) {
  const any = (wanted, test) => all.some((write) => write.type === wanted && test(write.payload, write));
  if (/closed/.test(JSON.stringify(refusal))) {
    const { day } = payload.instead ?? payload;
    return !recovered && any('book.close', ({ month }) => month >= day.slice(0, 7));
  }
  if (refusal.code === 'gone') {
    // Its entry was refused, or a restore had lost it and its phone had not been back yet.
    const made = ({ id = '', instead }) => (instead?.id ?? id).slice(1) === payload.entry.slice(1);
    return !recovered && all.some((write) => made(write.payload) && (write.recovered || write.refusal));
  }
  if (/restored/.test(refusal.message)) return recovered && any('book.reverse', ({ instead }) => instead);
  // Both pasted the message, and this phone's came first after a restore.
  if (/You entered this/.test(refusal.message)) return type === 'book.confirm' && /^[mno]/.test(payload.entry);
  const hasRival = any('book.reverse', ({ id, entry }) => entry === payload.entry && id !== payload.id);
  return /reversed/.test(refusal.message) && hasRival && (type === 'book.confirm' || payload.instead !== undefined);
}
