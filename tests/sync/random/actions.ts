import { takeZip, unzipInto } from '../../support/backups';
import { aLine, anEvent, anOrder, aProduct, newId } from '../../support/server';

export const pick = (list, n) => list[n % list.length];

async function submit(user, type, payload, extras = {}) {
  user.submitted.push(await user.phone.submitWrite(type, payload, extras));
}

/** The admin's line is bad too, and the server may say no. Either way the admin moves on. */
const asAdmin = (act) => async (world, _user, n) => {
  const any = async (kind) => pick(await world.server.superuser.collection(kind).getFullList({ sort: 'created' }), n);
  const change = async (kind, values) => {
    const record = await any(kind);
    if (record) await world.admin.collection(kind).update(record.id, values);
  };
  const remove = async (kind) => {
    const record = await any(kind);
    if (!record) return;
    if (record.writeId) world.byHand.add(`deleted ${record.writeId}`);
    await world.admin.collection(kind).delete(record.id);
  };
  await act({ admin: world.admin, change, remove }, n).catch((error) => {
    if (!('isAbort' in error)) throw error;
  });
};

/** Everything that can happen, with how often: `[weight, (world, user, n) => …]`, where `n` chooses the details. */
export const ACTIONS = {
  order: [
    8,
    async (_world, user, n) => {
      const [product, [settings]] = [pick(await user.phone.list('products'), n), await user.phone.list('settings')];
      if (!product) return;
      const lines = [aLine(product, { quantity: 1 + (n % 3) })];
      await submit(user, 'order.place', anOrder(product, { lines, fee: settings.transportFee }));
    },
  ],
  cancel: [
    3,
    async (world, user, n) => {
      const placed = (await user.phone.outbox()).filter(({ type }) => type === 'order.place').map(({ id }) => id);
      const order = pick([...placed, ...(await user.phone.list('orders')).map(({ writeId }) => writeId)], n);
      if (!order) return;
      world.cancelled.add(order);
      await submit(user, 'order.cancel', { order }, { replaces: order });
    },
  ],
  'reply to an event': [
    4,
    async (_world, user, n) => {
      const event = pick(await user.phone.list('events'), n);
      if (event) await submit(user, 'event.reply', { event: event.id, coming: n % 5 < 3 });
    },
  ],
  message: [3, (_world, user, n) => submit(user, 'message.send', { message: `Salaam ${n}` })],
  'edit the profile': [
    4,
    (_world, user, n) =>
      submit(user, 'profile.update', { name: `Amina ${n}`, phone: n % 6 ? '0772123456' : '12', removePhoto: false }),
  ],
  // Neither is awaited, so that they cross the steps that follow. On a bad line they may fail.
  'look at past events': [2, (_world, user) => void user.phone.fetchOlder('events').catch(() => undefined)],
  'open a link to an event': [
    2,
    async ({ server }, user, n) => {
      const event = pick(await server.superuser.collection('events').getFullList({ sort: 'created' }), n);
      if (event) user.phone.fetchIfSkipped('events', event.id).catch(() => undefined);
    },
  ],
  'regain the network': [8, (world) => Promise.all(world.users.map(({ phone }) => phone.wake()))],
  'kill and reopen the app': [
    1,
    async (world, user) => {
      const storage = await user.phone.readStorage();
      user.phone.kill();
      user.phone = await world.phones.open(user.line.address, storage);
      await user.phone.start();
    },
  ],

  'change a price': [2, asAdmin(({ change }, n) => change('products', { price: 1000 * (1 + n) }))],
  'change the fee': [1, asAdmin(({ change }, n) => change('settings', { transportFee: 500 * (n % 9) }))],
  'change a status': [
    3,
    asAdmin(({ change }, n) =>
      change('orders', { status: pick(['Shipped', 'Delivered', 'Cancelled', 'Pending'], n), cancelReason: 'Sold out' }),
    ),
  ],
  'answer a message': [1, asAdmin(({ change }, n) => change('messages', { adminReply: `Wa alaykum ${n}` }))],
  'add a product': [1, asAdmin(({ admin }) => admin.collection('products').create(aProduct({ id: newId() })))],
  'add an event': [1, asAdmin(({ admin }) => admin.collection('events').create(anEvent({ id: newId(), capacity: 1 })))],
  'move an event': [4, asAdmin(({ change }, n) => change('events', { date: `${n % 2 ? 2020 : 2098}-01-1${n % 10}` }))],
  delete: [3, asAdmin(({ remove }, n) => remove(pick(['products', 'events', 'orders', 'messages'], n >> 2)))],

  'kill the server': [1, ({ server }) => server.kill().then(() => server.start())],
  'back up': [
    1,
    async (world) => world.backups.push({ zip: await takeZip(world.server), byHand: new Set(world.byHand) }),
  ],
  restore: [
    2,
    async (world, _user, n) => {
      for (const { phone } of world.users) {
        for (const { id, type, result } of await phone.outbox()) {
          if (type === 'order.place' && result && !world.numbers.has(id)) world.numbers.set(id, result.number);
        }
      }
      world.backups.length = 1 + (n % world.backups.length);
      const { zip, byHand } = world.backups.at(-1);
      await world.server.kill();
      unzipInto(world.server.dataDir, zip);
      world.byHand = new Set(byHand);
      // No request outlasts a restore.
      for (const line of world.lines) line.cut();
      await world.server.start();
    },
  ],
};
