import { createECDH } from 'node:crypto';
import { afterAll, afterEach, expect, test } from 'vitest';
import { addDays, HOUR, MINUTE } from '@/domain/core/calendar';
import { aClaim, aDraft, book } from '../support/book';
import { checkVapid, openPush, startPushService } from '../support/push-service';
import { justPast, putDhuhrAt, remindSince } from '../support/reminders';
import { anAnnouncement, anEvent, newId, PASSWORD } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';
import { startSmtp } from '../support/smtp';

const [service, smtp] = [await startPushService(), await startSmtp()];
afterAll(() => Promise.all([service.close(), smtp.close()]));
const server = await sharedServer({ ...service.env, ...smtp.env });
const { admin, superuser } = server;
const [member, other] = [await server.member(), await server.member()];

const put = (as, body) => as.send('/api/jamaa/push', { method: 'PUT', body });
async function phoneOf(as, kinds, choices = {}) {
  const phone = service.newPhone();
  await put(as, { ...phone.subscription, kinds, ...choices });
  return phone;
}
const count = async (table) => Number((await server.sql(`SELECT COUNT(*) FROM _jamaa_push_${table}`)).rows[0][0]);
const announce = (title) => admin.collection('announcements').create(anAnnouncement({ title }));
const utc = (instant) => ({
  date: new Date(instant).toISOString().slice(0, 10),
  time: new Date(instant).toISOString().slice(11, 16),
});

/** Batches go one after another. So once the queue is empty, one more push can only arrive after all the others. */
async function allSent() {
  const due = `queue JOIN _jamaa_push_phones ON id = phone WHERE unixepoch('subsec') * 1000 BETWEEN notBefore AND expires`;
  await expect.poll(() => superuser.crons.run('jamaa-push').then(() => count(due))).toBe(0);
  const [as, last] = [other, service.newPhone()];
  await put(as, { ...last.subscription, kinds: [] });
  await as.send('/api/jamaa/push/test', { method: 'POST', body: last.subscription });
  await expect.poll(() => last.requests).toHaveLength(1);
  await as.send('/api/jamaa/push/end', { method: 'POST', body: last.subscription });
}

afterEach(async () => {
  service.release();
  await server.sql('DELETE FROM _jamaa_push_phones');
});

test("our receiver opens RFC 8291's own example", async () => {
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  const body =
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN';
  const opened = await openPush(
    Buffer.from(body, 'base64url'),
    ecdh,
    Buffer.from('BTBZMqHH6r4Tts7J_aSIgg', 'base64url'),
  );
  expect(opened).toBe('When I grow up, I want to be a watermelon');
});

test('an announcement arrives encrypted and signed, without holding up the admin, and only where it is wanted', async () => {
  const [phone, quiet] = [await phoneOf(member, ['news']), await phoneOf(member, ['orders'])];
  service.hold();
  await admin
    .collection('announcements')
    .create(anAnnouncement({ title: '<b>إفطار</b>', text: '🕌'.repeat(500), forWhom: 'Sisters' }));
  await expect
    .poll(phone.read)
    .toMatchObject([{ title: '<b>إفطار</b>', body: expect.stringMatching(/^For sisters\. 🕌/), to: member.id }]);
  // The admin has their answer, and the sender is still waiting for its own.
  expect(service.held.size).toBe(1);
  const [{ headers, body }] = phone.requests;
  expect(body.length).toBeLessThanOrEqual(4096);
  expect(headers['content-encoding']).toBe('aes128gcm');
  const { aud, sub, exp, publicKey } = checkVapid(headers.authorization);
  expect([aud, sub, { publicKey }]).toEqual([
    service.address,
    expect.stringMatching(/^mailto:/),
    await member.send('/api/jamaa/push'),
  ]);
  expect(exp * 1000 - Date.now()).toSatisfy((left) => left > 0 && left <= 24 * HOUR);
  service.release();
  await allSent();
  expect(quiet.requests).toEqual([]);
});

test('a prayer reminder goes once, at its lead, in the phone’s clock, and expires; a paused phone gets none', async () => {
  const remindAt = justPast();
  const dhuhr = remindAt + 10 * MINUTE;
  const { date, time } = utc(dhuhr);
  await putDhuhrAt(server, dhuhr);
  await server.setSettings({ iqama: [{ from: '2020-01-01', Dhuhr: '+15' }] });
  const wanted = [
    await phoneOf(member, ['Dhuhr'], { lead: 10 }),
    await phoneOf(member, ['Dhuhr'], { lead: 10, twelveHour: true, pausedUntil: addDays(date, -1) }),
  ];
  const unwanted = [
    await phoneOf(member, ['Dhuhr'], { lead: 0 }),
    await phoneOf(member, ['Asr'], { lead: 10 }),
    await phoneOf(member, ['Dhuhr'], { lead: 10, pausedUntil: date }),
  ];
  await remindSince(server, remindAt);
  await expect.poll(wanted[0].read).toMatchObject([
    {
      title: `Dhuhr at ${time}`,
      path: '/prayer-times',
      due: { at: dhuhr },
      body: expect.stringContaining(utc(dhuhr + 15 * MINUTE).time),
    },
  ]);
  await expect.poll(wanted[1].titles).toEqual([expect.stringMatching(/^Dhuhr at \d+:\d\d [ap]m$/)]);
  const [{ headers, at }] = wanted[0].requests;
  expect([Math.round((at + headers.ttl * 1000 - dhuhr) / MINUTE), headers.urgency]).toEqual([15, 'high']);

  await server.stop();
  await server.start();
  // A later lead would be due now, had this phone not had its reminder.
  await put(member, { ...wanted[0].subscription, kinds: ['Dhuhr'], lead: 15 });
  await remindSince(server, dhuhr - 15 * MINUTE);
  await allSent();
  expect([...wanted, ...unwanted].map(({ requests }) => requests.length)).toEqual([1, 1, 0, 0, 0]);
});

test('a reminder that expired while the server was down is not sent', async () => {
  const dhuhr = justPast() - 20 * MINUTE;
  await putDhuhrAt(server, dhuhr);
  const phone = await phoneOf(member, ['Dhuhr'], { lead: 0 });
  await remindSince(server, dhuhr);
  await allSent();
  expect(phone.requests).toEqual([]);
});

test('those coming to an event get its reminder and its changes, the grave ones by mail too; a series is one piece of news', async () => {
  await server.setSettings({ timeZone: 'UTC' });
  const [coming, absent] = [await phoneOf(member, ['events']), await phoneOf(other, ['events', 'news'])];
  const remindAt = justPast();
  const starts = utc(remindAt + HOUR);
  const events = admin.collection('events');
  const { id } = await events.create(anEvent({ ...starts, repeatUntil: addDays(starts.date, 21) }));
  await server.write(member, 'event.reply', { event: id, coming: true });
  for (const [index, step] of [
    () => remindSince(server, remindAt),
    () => events.update(id, { description: 'Bring a mat.' }),
    () =>
      events
        .update(id, { capacity: 50 })
        .then(() => superuser.collection('events').update(id, { location: 'Main hall' })),
    () => events.delete(id),
  ].entries()) {
    await step();
    await expect.poll(() => coming.requests).toHaveLength(index + 1);
  }
  expect(await coming.read()).toMatchObject([
    { title: 'Quran circle', path: `/events/${id}`, due: { at: remindAt + HOUR } },
    { title: 'Updated: Quran circle' },
    { title: 'Changed: Quran circle', body: expect.stringContaining('Main hall') },
    { title: 'Cancelled: Quran circle', path: '/events' },
  ]);
  expect(await absent.titles()).toEqual(['New event: Quran circle']);
  await expect
    .poll(() => smtp.inbox.map(({ to, subject }) => [to.text, subject.split(':')[0]]))
    .toEqual([
      [member.email, 'Changed'],
      [member.email, 'Cancelled'],
    ]);
});

test('one edit of many weeks is one push and one mail, and withdrawn news is not sent', async () => {
  const [phone, events] = [await phoneOf(member, ['events', 'news']), admin.collection('events')];
  await server.sql('UPDATE _jamaa_push_phones SET notBefore = 9000000000000');
  await admin.collection('announcements').delete((await announce('A mistake')).id);
  await events.delete((await events.create(anEvent({ title: 'Withdrawn' }))).id);
  await server.sql('UPDATE _jamaa_push_phones SET notBefore = 0');
  const { id } = await events.create(anEvent({ title: 'Weekly', repeatUntil: '2099-04-12' }));
  for (const week of await events.getFullList({ filter: `series = "${id}"` }))
    await server.write(member, 'event.reply', { event: week.id, coming: true });
  await events.update(id, { location: 'Main hall', andLater: true });
  await expect.poll(() => smtp.inbox.at(-1)?.subject).toMatch(/^Changed: Weekly/);
  await allSent();
  expect(await phone.read()).toMatchObject([
    { title: 'New event: Weekly' },
    { title: 'Changed: Weekly', path: `/events/${id}` },
  ]);
  expect(smtp.inbox.filter(({ subject }) => subject.includes('Weekly'))).toHaveLength(1);
});

test('a push that waits for a phone does not hide a later change to that series', async () => {
  const [phone, events] = [await phoneOf(member, ['events']), admin.collection('events')];
  const { id } = await events.create(anEvent({ repeatUntil: '2099-03-19' }));
  const weeks = await events.getFullList({ filter: `series = "${id}"`, sort: 'date' });
  for (const week of weeks) await server.write(member, 'event.reply', { event: week.id, coming: true });
  await server.sql('UPDATE _jamaa_push_phones SET notBefore = 9000000000000');
  await events.update(id, { location: 'Hall B' });
  await events.update(id, { location: 'Hall C' });
  await events.update(weeks[1].id, { location: 'Hall D' });
  await server.sql('UPDATE _jamaa_push_phones SET notBefore = 0');
  await allSent();
  await expect.poll(() => phone.requests).toHaveLength(2);
  expect((await phone.read()).map(({ body }) => body.match(/Hall \w/)[0])).toEqual(['Hall C', 'Hall D']);
});

test('orders and messages reach the committee by role, and their answers the one member', async () => {
  const ALL = ['orders', 'replies', 'newOrders', 'newMessages'];
  const shopkeeper = await server.member();
  await server.setRole(shopkeeper, 'shopkeeper');
  const phones = await Promise.all([member, other, shopkeeper, admin].map((as) => phoneOf(as, ALL)));
  const order = await server.order(member, await server.product());
  await server.write(member, 'message.send', { message: 'Private words' });
  await admin.collection('orders').update(order.id, { status: 'Shipped' });
  await admin
    .collection('messages')
    .update((await admin.collection('messages').getFirstListItem('')).id, { adminReply: 'Private answer' });
  const paths = () => Promise.all(phones.map(async (phone) => (await phone.read()).map(({ path }) => path).sort()));
  const toOrder = `/admin/orders?q=${order.number}`;
  await expect.poll(paths).toEqual([['/contact', '/profile'], [], [toOrder], ['/admin/messages?show=unread', toOrder]]);
  expect(JSON.stringify(await Promise.all(phones.map((phone) => phone.read())))).not.toMatch(/Amina|Private/);
});

test('a phone that is off loses no notice of an order or an event, and keeps only the last prayer reminder', async () => {
  const phone = await phoneOf(admin, ['Dhuhr', 'news', 'events', 'orders', 'newOrders', 'newMessages']);
  const arrived = (count) => expect.poll(() => phone.requests).toHaveLength(count);
  const order = await server.order(admin, await server.product());
  await admin.collection('orders').update(order.id, { status: 'Shipped' });
  const event = await admin.collection('events').create(anEvent());
  await server.write(admin, 'event.reply', { event: event.id, coming: true });
  await admin.collection('events').update(event.id, { location: 'Main hall' });
  await announce('Water is off');
  for (const message of ['One', 'Two']) await server.write(member, 'message.send', { message });
  await arrived(7);
  for (const count of [8, 9]) {
    await server.sql("UPDATE _jamaa_push_phones SET reminded = ''");
    await putDhuhrAt(server, justPast() + 10 * MINUTE);
    await remindSince(server, justPast());
    await arrived(count);
  }

  // A push service keeps the last push of each Topic, and Google's no more than four Topics.
  const topics = phone.requests.map(({ headers }) => headers.topic);
  const replaceable = (await phone.titles()).filter((_, index) => topics[index]).map((title) => title.slice(0, 8));
  expect(replaceable).toEqual(['New mess', 'New mess', 'Dhuhr at', 'Dhuhr at']);
  expect([...new Set(topics.filter(Boolean))]).toEqual(Array(2).fill(expect.stringMatching(/^[\w-]{1,32}$/)));
});

test.each([404, 410])('a phone that its push service answers %i for is dropped, and sent no more', async (status) => {
  const [gone, well] = [await phoneOf(member, ['news']), await phoneOf(member, ['news'])];
  gone.answer = [status];
  await announce('First');
  await expect.poll(() => count('phones')).toBe(1);
  await announce('Second');
  await expect.poll(well.titles).toEqual(['First', 'Second']);
  expect(gone.requests).toHaveLength(1);
});

test('after a 429 a push waits as long as it is told, through a restart, and then goes once', async () => {
  const phones = await Promise.all([1, 2].map(() => phoneOf(member, ['news'])));
  const [busy, well] = phones;
  busy.answer = [429, { 'Retry-After': '3600' }];
  await announce('First');
  await expect.poll(() => count('phones WHERE notBefore > 0')).toBe(1);
  busy.answer = [201];
  await announce('Second');
  await expect.poll(well.titles).toEqual(['First', 'Second']);
  await server.stop();
  await server.start();
  await allSent();
  expect(phones.map(({ requests }) => requests.length)).toEqual([1, 2]);
  await server.sql('UPDATE _jamaa_push_phones SET notBefore = notBefore - 3600000');
  await superuser.crons.run('jamaa-push');
  await expect.poll(busy.titles).toEqual(['First', 'First', 'Second']);
  expect([well.requests.length, await count('queue')]).toEqual([2, 0]);
});

test('a server killed in the middle of sending repeats nothing, and sends the rest', async () => {
  const phone = await phoneOf(member, ['news']);
  service.hold();
  await announce('In the air');
  await expect.poll(() => phone.requests).toHaveLength(1);
  await announce('Still queued');
  await server.kill();
  service.release();
  await server.start();
  await allSent();
  expect(await phone.titles()).toEqual(['In the air', 'Still queued']);
});

test('a phone is dropped at sign-out, by a new password, and when another member takes it over', async () => {
  const leaver = await server.member();
  const [ended, lost, taken] = [
    await phoneOf(member, ['news']),
    await phoneOf(leaver, ['news']),
    await phoneOf(member, ['news']),
  ];
  const end = (as) => as.send('/api/jamaa/push/end', { method: 'POST', body: ended.subscription });
  await end(other);
  expect(await count('phones')).toBe(3);
  await end(member);
  await superuser.collection('users').update(leaver.id, { password: `${PASSWORD}2`, passwordConfirm: `${PASSWORD}2` });
  await put(other, { ...taken.subscription, kinds: ['news'] });
  await announce('Who hears?');
  await expect.poll(taken.read).toMatchObject([{ to: other.id }]);
  expect([ended.requests, lost.requests]).toEqual([[], []]);
});

test('a subscription is refused with its cause', async () => {
  const { subscription } = service.newPhone();
  const bad = {
    endpoint: `${server.address}/api/health`,
    p256dh: 'short',
    auth: '',
    lead: 7,
    pausedUntil: '2099-01-01',
  };
  for (const [field, value] of Object.entries(bad))
    expect(Object.keys(await refusal(put(member, { ...subscription, [field]: value })))).toEqual([field]);
  await expect(put(server.guest(), subscription)).rejects.toMatchObject({ status: 401 });
});

test('only the payer is told of a receipt, its cancelling and a dismissed claim, and of each once', async () => {
  const [own, others] = [await phoneOf(member, ['orders']), await phoneOf(other, ['orders'])];
  const gift = aDraft({ userId: member.id });
  const claim = (await server.write(member, 'claim.make', aClaim({ amount: 700 }))).body.id;
  const steps = [
    () => book(server, admin, gift),
    () => server.write(admin, 'book.reverse', { id: newId(), entry: gift.id, reason: 'Wrong member' }),
    () => server.write(admin, 'claim.dismiss', { claim, reason: 'No such message' }),
  ];
  for (const step of steps) {
    await step();
    await allSent();
    await step();
  }
  await allSent();
  const receipt = `Receipt R-${(await member.collection('bookReceipts').getOne(gift.id)).number}`;
  expect(await own.titles()).toEqual([receipt, `${receipt} was cancelled`, 'The treasurer did not find your UGX 700']);
  expect(await others.titles()).toEqual([]);
});
