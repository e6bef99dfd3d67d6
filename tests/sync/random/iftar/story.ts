// An iftar with a price, in a hall where the signal comes and goes.
import { setting } from '../../../support/setting';
import { ACTIONS, pick } from '../actions';
import { AT_THE_DOORS, fetchList } from './doors';
import { match, payAndClaim, unpasted } from './mobile-money';
import { IN_THE_SHOP } from './shop';
import { judge } from './verdict';
import { act, catchUp, openWorld, PRICE } from './world';

const weighted = (weights) => Object.entries(weights).map(([name, weight]) => [name, [weight, ACTIONS[name][1]]]);

const actions = {
  reply: [
    4,
    (world, user, n) => act(world, user, 'event.reply', { event: world.event.id, coming: n % 4 > 0, guests: n % 3 }),
  ],
  'pay for a ticket': [
    1,
    (world, user, n) => {
      const { id, fund } = world.event;
      return payAndClaim(world, user, { source: `events/${id}`, amount: PRICE * pick([1, 2], n), fund });
    },
  ],
  ...AT_THE_DOORS,
  ...IN_THE_SHOP,
  'match mobile money': [1, (world) => match(world, unpasted(world).slice(0, 3))],
  'lose the signal': [
    8,
    ({ lines }, user, n) => {
      for (const line of lines) {
        if (n % 3 === 0 && line === user.line) continue;
        line.isDown = true;
        line.cut();
      }
    },
  ],
  'find a signal': [1, catchUp],
  ...Object.fromEntries(weighted({ 'kill and reopen the app': 1, 'kill the server': 1, 'back up': 1 })),
  restore: [
    1,
    async (world, user, n) => {
      // So that it loses something, while other phones still have work that was never sent.
      for (const one of [pick(world.doors, n), world.treasurer]) await catchUp(world, one);
      await ACTIONS.restore[1](world, user, n);
    },
  ],
};

export const IFTAR = {
  actions,
  size: { phones: 4, lines: 4, decks: setting('SYNC_DECKS', 1) },
  async openWorld(given) {
    const world = await openWorld(given);
    for (const keeper of world.doors) await fetchList(world, keeper);
    for (const line of given.lines) Object.assign(line, { isDown: true }).cut();
    return world;
  },
  judge: (world) =>
    judge(world).catch((error) => {
      for (const { user, type, state, payload } of world.deeds)
        console.log(user.name, type, state, JSON.stringify(payload));
      throw error;
    }),
  /** Chosen for a story that has all of `mustHappen`, whatever the timing. A change of the weights needs a new one. */
  seed: 551,
  mustHappen: [
    ...['events', 'orders', 'stallSales'].flatMap((sold) =>
      ['by cash', 'by mobile money', 'back'].map((how) => `${sold} paid ${how}`),
    ),
    ...['door.admit', 'stall.sell', 'book.enter'].map((type) => `${type} after a restore`),
    ...['tickets used twice', 'tickets paid twice', 'door says noTicket', 'walk in', 'orders delivered'],
    ...['event.reply', 'order.cancel', 'stock.deliver'].map((type) => `${type} landed`),
  ],
};
