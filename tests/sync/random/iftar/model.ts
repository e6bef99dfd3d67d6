// What should be true at the end, from what people did. It uses none of the product's rules or sums.
import { ACCOUNTS, FUNDS } from '../../../../src/domain/money/setup';
import { FLOAT, PRICE, STOCK } from './world';

const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const priceOf = ({ lines, fee = 0 }) => fee + sum(lines, ({ price, quantity }) => price * quantity);

/** Each member's last accepted reply, the admissions that stand, and the payments. */
function atTheDoors(world, did) {
  const undone = did('door.undo').map(({ payload }) => payload.id);
  const standing = did('door.admit').filter(({ payload }) => !undone.includes(payload.id));
  const source = `events/${world.event.id}`;
  const people = world.people.map((person) => {
    const reply = did('event.reply').findLast(({ user }) => user === person)?.payload;
    const theirs = standing.filter((one) => one.person === person).map(({ payload }) => payload);
    const parties = world.doors.map((door) => {
      const there = standing.filter((one) => one.person === person && one.user === door).map(({ payload }) => payload);
      return { withHost: there.some(({ holder }) => holder), guests: sum(there, ({ guests }) => guests) };
    });
    // Doors that both let them in saw the same guests.
    const brought = parties.every(({ withHost }) => withHost)
      ? Math.max(...parties.map(({ guests }) => guests))
      : sum(parties, ({ guests }) => guests);
    const sent = world.transfers.filter((one) => one.by === person && one.source === source);
    return {
      ...{ name: person.name, id: person.member.id, theirs, entered: theirs.filter(({ holder }) => holder).length },
      heads: brought + Number(parties.some(({ withHost }) => withHost)),
      /** Undefined with no place of their own. */
      guests: reply?.coming ? reply.guests : person.guests,
      /** The doors' report counts all mobile money as one payment. Two of those are on the treasurer's list of refunds. */
      paid: [sum(sent, ({ amount }) => amount), ...theirs.map(({ cash }) => cash)].filter(Boolean),
    };
  });
  const visitors = standing.filter(({ person }) => !person);
  return {
    people,
    heads: sum(people, ({ heads }) => heads) + sum(visitors, ({ payload }) => 1 + payload.guests),
    cashAt: world.doors.map((door) => sum(standing, ({ user, payload }) => (user === door ? payload.cash : 0))),
    payments: did('door.admit').map(({ payload, person }) => ({
      ...{ source, amount: payload.cash, account: ACCOUNTS.cash, payer: person?.member.id },
      backFrom: undone.includes(payload.id) && ACCOUNTS.cash,
    })),
  };
}

/** `guests` are those of their place. */
export function doubleOf({ name, theirs, entered, heads, paid }, guests) {
  const parties = theirs.filter((one) => !one.walkIn && one.guests > 0);
  const usedTwice = entered > 1 || (parties.length > 1 && sum(parties, (one) => one.guests) > guests);
  const owed = PRICE * Math.max(1 + guests, heads);
  const overpaid = paid.length > 1 ? Math.max(0, sum(paid, Number) - owed) : 0;
  return theirs.length > 0 && (usedTwice || overpaid > 0) ? [{ name, usedTwice, overpaid }] : [];
}

function inTheShop(world, did) {
  const about = (id, type, action) =>
    did(type).find(({ payload }) => payload.order === id && payload.action === action);
  const [stock, payments, refunds] = [{ ...STOCK }, [], new Map()];
  function take(lines, sign = 1) {
    for (const { size, quantity } of lines) stock[size] -= sign * quantity;
  }
  for (const { payload } of did('stock.deliver')) take(payload.counts, -1);
  for (const { id, user, payload, state } of world.deeds.filter(({ type }) => type === 'order.place')) {
    const [source, delivered] = [`orders/${id}`, world.byHand.has(`Delivered ${id}`)];
    const cancelled = world.byHand.has(`Cancelled ${id}`) || (!delivered && about(id, 'order.cancel'));
    if (state === 'landed' && !cancelled) take(payload.lines);
    refunds.set(source, about(id, 'order.settle', 'refund')?.payload.from);
    if (payload.paymentMethod === 'cash' && (delivered || about(id, 'order.settle', 'take') || refunds.get(source)))
      payments.push({ source, amount: priceOf(payload), account: ACCOUNTS.cash, payer: user.member.id });
  }
  for (const { id, payload } of did('stall.sell')) {
    const [source, undo] = [`stallSales/${id}`, did('stall.undo').find((one) => one.payload.sale.id === id)];
    if (!undo) take(payload.lines);
    else refunds.set(source, ACCOUNTS.cash);
    if (payload.method === 'cash') payments.push({ source, amount: priceOf(payload), account: ACCOUNTS.cash });
  }
  return { stock, payments, refunds };
}

/** A deed's `state` is what its phone says of it. One that was refused did not happen. */
export function modelOf(world) {
  const did = (type) => world.deeds.filter((deed) => deed.type === type && deed.state === 'landed');
  const [doors, shop] = [atTheDoors(world, did), inTheShop(world, did)];
  const byMobile = world.transfers
    .filter(({ pasted }) => pasted)
    .map(({ source, amount, by, mistaken }) => ({
      ...{ amount, account: ACCOUNTS.mtn, payer: source.startsWith('stallSales') ? '' : by.member.id },
      // A message that was matched to a mistaken sale is still money, but pays for nothing.
      source: mistaken ? '' : source,
    }));
  const payments = [...doors.payments, ...shop.payments, ...byMobile]
    .filter(({ amount }) => amount > 0)
    .map((one) => ({ backFrom: shop.refunds.get(one.source), ...one }));

  const balances = { [ACCOUNTS.cash]: FLOAT, [ACCOUNTS.mtn]: 0, [FUNDS.general]: FLOAT, [world.appeal.id]: 0 };
  for (const { source, amount, account, backFrom } of payments) {
    balances[account] += amount;
    if (backFrom) balances[backFrom] -= amount;
    else balances[source.startsWith('events') ? world.appeal.id : FUNDS.general] += amount;
  }
  return { ...doors, stock: shop.stock, payments, balances };
}
