import { expect, test } from 'vitest';
import { anEvent, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer({ APP_URL: 'https://msa.example.org' });
const events = server.admin.collection('events');
const member = await server.member();
const reply = (as, { id }, coming = true) => server.write(as, 'event.reply', { event: id, coming });
const going = async ({ id }) => (await member.collection('turnouts').getOne(id)).going;
const weeksOf = ({ id }) => events.getFullList({ filter: `series = "${id}"`, sort: 'slot' });
const weekly = (values = {}) => events.create(anEvent({ date: '2099-03-02', repeatUntil: '2099-03-24', ...values }));

test('12 replies that race for 5 places fill exactly 5, and a place given up can be taken', async () => {
  const event = await events.create(anEvent({ capacity: 5 }));
  const members = await Promise.all(Array.from({ length: 12 }, () => server.member()));
  const answers = await Promise.all(members.map((as) => reply(as, event)));
  const [placed, refused] = [200, 422].map((status) =>
    members.filter((_as, index) => answers[index].status === status),
  );
  expect([placed.length, refused.length, await going(event)]).toEqual([5, 7, 5]);
  expect(answers.find(({ status }) => status === 422).body.refusal.message).toBe('This event is full.');
  expect(
    await refusal(server.superuser.collection('rsvps').create({ event: event.id, userId: refused[1].id })),
  ).toEqual({ event: 'This event is full.' });

  expect((await reply(placed[0], event)).status).toBe(200);
  await reply(placed[0], event, false);
  expect([(await reply(refused[0], event)).status, await going(event)]).toEqual([200, 5]);
  await server.superuser.collection('users').delete(placed[1].id);
  expect(await going(event)).toBe(4);
  expect((await events.getOne(event.id)).updated).toBe(event.updated);
});

test('a past, cancelled or removed event takes no reply, and says why', async () => {
  const closed = [
    await events.create(anEvent({ date: '2020-01-01' })),
    await events.create(anEvent({ cancelled: true })),
    { id: 'nosuchevent0000' },
  ];
  const reasons = await Promise.all(closed.map(async (event) => (await reply(member, event)).body.refusal.message));
  expect(reasons).toEqual(['This event has passed.', 'This event is cancelled.', 'This event was removed.']);
});

test("a member learns how many are coming but not who, and an event's replies go with it", async () => {
  const [event, other] = [await events.create(anEvent()), await server.member()];
  await reply(other, event);
  expect(await going(event)).toBe(1);
  expect(await member.collection('events').getFullList({ filter: `rsvps_via_event.userId ?= "${other.id}"` })).toEqual(
    [],
  );
  expect((await member.collection('events').getOne(event.id, { expand: 'rsvps_via_event' })).expand ?? {}).toEqual({});
  expect(JSON.stringify(await server.pull(member))).not.toContain(other.id);
  await events.delete(event.id);
  expect(JSON.stringify(await server.pull(other))).not.toContain(event.id);
});

test('a weekly event is one record a week up to its end, each with the picture', async () => {
  const first = await weekly({ image: picture(), imageSmall: picture(), capacity: 9 });
  const weeks = await weeksOf(first);
  expect(weeks.map(({ date }) => date)).toEqual(['2099-03-02', '2099-03-09', '2099-03-16', '2099-03-23']);
  await events.delete(first.id);
  expect(weeks[3]).toMatchObject({ imageSmall: first.imageSmall, capacity: 9 });
  expect((await server.call(`/api/files/events/${weeks[3].id}/${first.imageSmall}`)).status).toBe(200);
});

test('one week is moved or cancelled alone, and keeps that when an edit is carried on to later weeks', async () => {
  const [first, second, third] = await weeksOf(await weekly());
  await events.update(third.id, { date: '2099-03-17', location: 'Library', cancelled: true });
  await events.update(second.id, { title: 'Tafsir circle', image: picture('night'), andLater: true });
  const summary = (await weeksOf(first)).map(({ date, title, location, cancelled, image }) =>
    [date, title, location, cancelled, image.slice(0, 5)].join(),
  );
  expect(summary).toEqual([
    '2099-03-02,Quran circle,Campus mosque,false,',
    '2099-03-09,Tafsir circle,Campus mosque,false,night',
    '2099-03-17,Tafsir circle,Library,true,night',
    '2099-03-23,Tafsir circle,Campus mosque,false,night',
  ]);
});

test('the end can be moved either way, a deleted week stays deleted, and the rest can go at once', async () => {
  const [first, second, third] = await weeksOf(await weekly());
  const days = async () =>
    (await weeksOf(first)).map(({ date, repeatUntil }) => `${date.slice(5)} to ${repeatUntil.slice(5)}`);
  await events.delete(second.id);
  await server.superuser.collection('events').update(first.id, { repeatUntil: '2099-03-30' });
  expect(await days()).toEqual(['03-02 to 03-30', '03-16 to 03-30', '03-23 to 03-30', '03-30 to 03-30']);
  await events.update(third.id, { repeatUntil: '2099-03-23' });
  expect(await days()).toEqual(['03-02 to 03-23', '03-16 to 03-23', '03-23 to 03-23']);
  await events.delete(third.id, { query: { andLater: true } });
  expect(await days()).toEqual(['03-02 to 03-09']);
});

test.each([
  ['2099-03-01', 'The repeats cannot end before this event.'],
  ['2101-01-01', 'An event can repeat for at most 52 weeks ahead.'],
  ['next term', 'The last day must be a real day, written like 2027-03-12.'],
])('repeats until %s are refused', async (repeatUntil, message) => {
  expect(await refusal(weekly({ repeatUntil }))).toEqual({ repeatUntil: message });
});

test('a link previews with title and picture only if the event is public, and its words stay text', async () => {
  const { id, image } = await events.create(
    anEvent({ title: 'Iftar "><script>$&', image: picture(), imageSmall: picture() }),
  );
  const page = async () => (await server.call(`/events/${id}`)).text;
  expect(await page()).toBe((await server.call('/events/nosuchevent0000')).text);
  await events.update(id, { isPublic: true });
  expect(await page()).not.toContain('Campus mosque');
  expect(await page()).toContain('og:title" content="Iftar &quot;&gt;&lt;script&gt;$&amp;"');
  expect(await page()).toContain(`og:image" content="https://msa.example.org/api/files/events/${id}/${image}"`);
});

test('later weeks can be made like this one after the fact, but are never cancelled with it', async () => {
  const first = await weekly({ image: picture() });
  await events.update(first.id, { location: 'Library', cancelled: true });
  await events.update(first.id, { andLater: true });
  await events.update(first.id, { repeatUntil: '2099-03-30' });
  const later = (await weeksOf(first)).slice(1);
  expect(later.map(({ location, cancelled, image }) => [location, cancelled, image])).toEqual(
    Array(4).fill(['Library', false, first.image]),
  );
});

test("a new end brings back no deleted week, keeps one moved to before it, and spreads no single week's change", async () => {
  const [first, , third, fourth] = await weeksOf(await weekly());
  const weeks = async () =>
    (await weeksOf(first)).map(({ date, location }) => `${date.slice(5)} ${location.slice(0, 3)}`);
  await events.delete(third.id);
  await events.update(fourth.id, { date: '2099-03-19' });
  await events.update(first.id, { location: 'Library', repeatUntil: '2099-03-20' });
  expect(await weeks()).toEqual(['03-02 Lib', '03-09 Cam', '03-19 Cam']);
  await events.update(first.id, { repeatUntil: '2099-03-30' });
  expect(await weeks()).toEqual(['03-02 Lib', '03-09 Cam', '03-19 Cam', '03-30 Cam']);
});

test('a series extended from a late week leaves its early weeks editable', async () => {
  const [first, , , last] = await weeksOf(await weekly());
  await events.update(last.id, { repeatUntil: '2100-03-20' });
  expect((await events.update(first.id, { cancelled: true })).cancelled).toBe(true);
});

test('an admin can add someone who came without replying, and whoever is ticked cannot withdraw', async () => {
  const event = await events.create(anEvent());
  await server.admin.collection('rsvps').create({ event: event.id, userId: member.id, attended: true });
  expect([(await reply(member, event, false)).body.refusal.message, await going(event)]).toEqual([
    'You have been ticked as there.',
    1,
  ]);
});
