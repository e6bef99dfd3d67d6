import PocketBase, { BaseAuthStore } from 'pocketbase';
import { expect } from 'vitest';
import { addDays } from '../../../../src/domain/core/calendar';
import { wallClock } from '../../../../src/domain/core/zone';
import { ACCOUNTS } from '../../../../src/domain/money/setup';
import { aDraft, anAppeal, book } from '../../../support/book';
import { nameKeeper } from '../../../support/door';
import { anEvent, PASSWORD } from '../../../support/server';
import { send } from '../../../support/stock';

export const [PRICE, FLOAT, ZONE] = [5000, 200_000, 'Africa/Kampala'];
/** One size soon runs out. */
export const STOCK = { S: 2, M: 40 };

const DUTIES = {
  'Front door': [],
  'Side door': [],
  Shopkeeper: ['stall.sell', 'products.manage', 'orders.manage'],
  Treasurer: ['money.manage', 'stall.sell'],
};

/** Four people with a duty and a phone, who are also members like any other, and three who only bring a ticket. */
export async function openWorld({ server, lines, phones }) {
  const { admin } = server;
  const today = wallClock(Date.now(), ZONE).day;
  await book(
    server,
    admin,
    aDraft({ type: 'opening', account: ACCOUNTS.cash, amount: FLOAT, day: addDays(today, -2) }),
  );
  await admin.collection('bookAccounts').update(ACCOUNTS.mtn, { number: '0772000999', payee: 'Jamaa' });
  await send(server, admin, 'shop.mobileMoney', { on: true });
  const appeal = await admin.collection('bookFunds').create(anAppeal());
  const event = await admin.collection('events').create(anEvent({ guests: 2, price: PRICE, fund: appeal.id }));
  const product = await server.product({ stock: STOCK });

  const people = [];
  for (const [index, name] of [...Object.keys(DUTIES), 'Hawa', 'Musa', 'Zainab'].entries()) {
    const number = `077200010${index}`;
    people.push({ name, number, member: await server.member({ name, phone: number }) });
  }
  const [users, ticketHolders] = [people.slice(0, lines.length), people.slice(lines.length)];
  for (const [guests, person] of ticketHolders.entries()) {
    await send(server, person.member, 'event.reply', { event: event.id, guests });
    Object.assign(person, { guests, place: await person.member.collection('rsvps').getFirstListItem('') });
  }
  const [front, side, shopkeeper, treasurer] = users;
  for (const { member } of [front, side]) await nameKeeper(server, event, member);
  for (const { member, name } of users) await server.grant(member, DUTIES[name]);
  await Promise.all(
    users.map(async (user, index) => {
      const phone = await phones.open(lines[index].address);
      await phone.signIn({ email: user.member.email, password: PASSWORD });
      await phone.start();
      await expect.poll(() => phone.list('products'), { timeout: 20_000 }).toHaveLength(1);
      user.online = new PocketBase(lines[index].address, new BaseAuthStore()).autoCancellation(false);
      user.online.authStore.save(user.member.token);
      Object.assign(user, { phone, line: lines[index] });
    }),
  );
  return {
    ...{ today, appeal, event, product, people, users, doors: [front, side], shopkeeper, treasurer },
    /** Every write that anyone made, oldest first. */
    deeds: [],
    /** Mobile money that was sent, each with the operator's message. */
    transfers: [],
  };
}

/** Makes a write on someone's phone. `truth` is what the model may know and the server has to work out. */
export async function act(world, user, type, payload, { replaces = undefined, ...truth } = {}) {
  const id = await user.phone.submitWrite(type, payload, { replaces });
  world.deeds.push({ id, user, type, payload, ...truth });
  return id;
}

export const deedsOf = ({ deeds }, type) => deeds.filter((deed) => deed.type === type);

/** Someone finds a signal, however bad, and stays there until their phone has sent everything and has pulled. */
export async function catchUp({ server }, { phone, line }) {
  line.isDown = false;
  const { epoch } = await server.pull();
  let looks = 0;
  async function unsettled() {
    const open = (await phone.outbox()).filter(
      (write) => write.state !== 'refused' && (write.state !== 'landed' || write.epoch !== epoch),
    );
    if (open.length > 0 && looks++ % 5 === 0) await phone.wake();
    return open;
  }
  await expect.poll(unsettled, { timeout: 40_000, interval: 200 }).toEqual([]);
}

/** For an online screen, whose user tries again until the server answers. */
export async function untilAnswered({ line }, request) {
  line.isDown = false;
  for (let tries = 1; ; tries++) {
    try {
      const answer = await request();
      // The SDK makes an empty object of a reply that was cut short.
      if (Object.keys(answer).length > 0) return answer;
    } catch (error) {
      if (tries > 20) throw error;
    }
  }
}
