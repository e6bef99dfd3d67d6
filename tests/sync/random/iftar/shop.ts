// What buyers, the stall and the shopkeeper do. An order is known by the id of the write that placed it.
import { ACCOUNTS, FUNDS } from '../../../../src/domain/money/setup';
import { aLine, anOrder } from '../../../support/server';
import { aCount } from '../../../support/stock';
import { pick } from '../actions';
import { match, payAndClaim, transfer, unpasted } from './mobile-money';
import { act, catchUp, deedsOf, untilAnswered } from './world';

const linesOf = ({ product }, n) => [aLine(product, { size: n % 3 ? 'M' : 'S', quantity: 1 + ((n >> 2) % 2) })];
const methodOf = (n) => pick(['cash', 'mobile'], n);
const now = () => new Date().toISOString();

/** The order as the shopkeeper's live list has it, once its buyer has been online. */
async function lookUp(world, placed) {
  await catchUp(world, placed.user);
  placed.seen = true;
  const { shopkeeper } = world;
  // Not `getList`, which makes an empty list of a reply that was cut short.
  const ask = () => shopkeeper.online.send('/api/collections/orders/records', { filter: `writeId = "${placed.id}"` });
  return (await untilAnswered(shopkeeper, ask)).items[0];
}

async function setStatus({ shopkeeper, byHand }, { id, writeId }, status) {
  const { online, line } = shopkeeper;
  await untilAnswered(shopkeeper, () => online.collection('orders').update(id, { status, cancelReason: 'Returned' }));
  // The model has to know the order of these changes, so a late copy of one must not follow the next.
  const { mishaps } = line;
  await line.mend();
  line.spoil(mishaps);
  byHand.add(`${status} ${writeId}`);
}

const settle = (world, order, action, amount, from = '') =>
  act(world, world.shopkeeper, 'order.settle', {
    order: order.writeId,
    action,
    amount,
    cashSeen: order.paidInCash,
    from,
  });

/** Those that the buyer has not withdrawn, and the shopkeeper has not begun to refund. */
const openOrders = (world) => deedsOf(world, 'order.place').filter((one) => !one.withdrawn && !one.returned);

async function order(world, user, n, paymentMethod = methodOf(n)) {
  await act(world, user, 'order.place', anOrder(world.product, { lines: linesOf(world, n), paymentMethod }));
  return world.deeds.at(-1);
}

/** One that `fits`, or else a new one of the size that there is plenty of. */
async function anyOrder(world, user, n, fits) {
  return pick(openOrders(world).filter(fits), n) ?? order(world, user, 1, methodOf(n));
}

async function pay(world, placed) {
  const held = await lookUp(world, placed);
  if (!held || held.paid > 0 || placed.paid) return;
  placed.paid = true;
  const amount = held.total + held.fee;
  if (held.paymentMethod === 'cash') await settle(world, held, 'take', amount);
  else await payAndClaim(world, placed.user, { source: `orders/${placed.id}`, amount, fund: FUNDS.general });
}

async function sell(world, n) {
  const [by, lines, method] = [world.shopkeeper, linesOf(world, n), methodOf(n)];
  const id = await act(world, by, 'stall.sell', { lines, method, at: now() });
  const amount = lines[0].price * lines[0].quantity;
  if (method === 'mobile') transfer(world, { source: `stallSales/${id}`, amount, claim: id, by });
  return world.deeds.at(-1);
}

export const IN_THE_SHOP = {
  order: [2, order],
  'cancel an order': [
    1,
    async (world, user, n) => {
      const placed = await anyOrder(world, user, n, ({ seen }) => !seen || n % 2);
      // One that is still waiting leaves the phone.
      Object.assign(placed, { cancelled: true, withdrawn: !placed.seen });
      const replaces = placed.withdrawn ? placed.id : undefined;
      await act(world, placed.user, 'order.cancel', { order: placed.id }, { replaces });
    },
  ],
  'pay for an order': [1, async (world, user, n) => pay(world, await anyOrder(world, user, n, ({ paid }) => !paid))],
  'deliver an order': [
    1,
    async (world, user, n) => {
      const held = await lookUp(world, await anyOrder(world, user, n, ({ cancelled }) => !cancelled));
      if (held?.status !== 'Pending') return;
      await setStatus(world, held, 'Delivered');
      world.count('orders delivered');
    },
  ],
  'refund an order': [
    1,
    async (world, user, n) => {
      const placed = await anyOrder(world, user, n, ({ seen }) => seen);
      await pay(world, placed);
      const sent = unpasted(world).filter(({ source }) => source === `orders/${placed.id}`);
      if (sent.length > 0) await match(world, sent);
      await catchUp(world, placed.payload.paymentMethod === 'cash' ? world.shopkeeper : world.treasurer);
      const held = await lookUp(world, placed);
      if (!held?.paid) return;
      placed.returned = true;
      if (!held.cancelledByUser) await setStatus(world, held, 'Cancelled');
      await settle(world, held, 'refund', held.paid, n % 4 < 2 ? ACCOUNTS.cash : ACCOUNTS.mtn);
    },
  ],
  'receive stock': [
    1,
    (world, _, n) =>
      act(world, world.shopkeeper, 'stock.deliver', aCount(world.product, { S: 1 + (n % 3) }, { at: now() })),
  ],
  sell: [3, (world, _, n) => sell(world, n)],
  'undo a sale': [
    2,
    async (world, _, n) => {
      const alike = deedsOf(world, 'stall.sell').filter(({ payload }) => payload.method === methodOf(n));
      const sale = pick(alike, n >> 1) ?? (await sell(world, n));
      // The treasurer may undo it too, and then agrees with the seller on whether it was a mistake.
      sale.refund ??= n % 5 > 0;
      const isShared = n % 4 < 2 && (await world.treasurer.phone.list('stallSales')).some(({ id }) => id === sale.id);
      const payload = { sale: { id: sale.id, ...sale.payload }, refund: sale.refund, at: now() };
      await act(world, isShared ? world.treasurer : world.shopkeeper, 'stall.undo', payload);
      for (const one of world.transfers) one.mistaken ||= one.claim === sale.id && !sale.refund;
    },
  ],
};
