import { beforeEach, describe, expect, test } from 'vitest';
import { cursorAfterSignal } from '../../src/domain/core/protocol';
import { addEventWith, addManyEvents, removeEvents } from '../support/events';
import { anAnnouncement, anEvent, aQuiz, RIGHT } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const [member, other] = [await server.member(), await server.member()];
const events = server.admin.collection('events');
const [PAST, SINCE] = ['2020-01-01', '2025-01-01'];
const LONG = 'Bring a friend. '.repeat(300);

const pull = async (cursor = '', since = SINCE) =>
  (await server.call(`/api/jamaa/pull?since=${since}&cursor=${cursor}`, { as: member })).body;
const history = (query, as = member) => server.call(`/api/jamaa/history/${query}`, { as });
const titles = ({ changes }) => changes.flatMap(({ kind, data }) => (kind === 'events' && data?.title) || []);
const about = ({ changes }, { id }) =>
  changes.filter((change) => change.id === id || change.data?.event === id).map(({ kind }) => kind);

async function pullAll(cursor = '', since = SINCE) {
  const all = { changes: [], cursor, more: true };
  while (all.more) {
    const page = await pull(all.cursor, since);
    Object.assign(all, page, { changes: [...all.changes, ...page.changes] });
  }
  return all;
}

beforeEach(() => removeEvents(server));

test('a new phone is not sent past events, their turnouts and replies, ended announcements or tombstones', async () => {
  const [past, coming] = [await addEventWith(server, [member], { date: PAST }), await addEventWith(server, [member])];
  const ended = await server.admin.collection('announcements').create(anAnnouncement({ until: PAST }));
  await addManyEvents(server, 20, { description: LONG });
  const deleted = await events.create(anEvent());
  await events.delete(deleted.id);
  const all = await pullAll();
  expect([past, ended, deleted].flatMap((record) => about(all, record))).toEqual([]);
  expect(about(all, coming).sort()).toEqual(['events', 'rsvps', 'turnouts']);
});

test('the soonest event comes first, on a small page, however late it was posted', async () => {
  await addManyEvents(server, 250, { description: LONG });
  await events.create(anEvent({ title: 'Soonest', date: '2098-01-01' }));
  const first = await pull();
  expect(titles(first)[0]).toBe('Soonest');
  expect(JSON.stringify(first).length).toBeLessThan(40_000);
  expect(titles(await pullAll(first.cursor)).length + titles(first).length).toBe(251);
});

test('a phone whose clock is years ahead still gets every coming event', async () => {
  await events.create(anEvent({ title: 'Coming' }));
  expect(titles(await pullAll('', '2200-01-01'))).toEqual(['Coming']);
});

test('an app of 0.2.0 gets everything, also when a newer one left it a cursor', async () => {
  const past = await addEventWith(server, [member], { date: PAST });
  for (const cursor of ['', (await pullAll()).cursor]) {
    const reply = await server.pull(member, cursor);
    expect([reply.fresh, about(reply, past).sort()]).toEqual([true, ['events', 'rsvps', 'turnouts']]);
    expect(reply.cursor).toMatch(new RegExp(`^\\w+\\.\\d+\\.${member.id}$`));
  }
});

test('a phone that upgrades from 0.2.0 keeps its cursor, and an upgraded server sends it nothing again', async () => {
  const past = await addEventWith(server, [member], { date: PAST });
  const { cursor } = await server.pull(member);
  // As the migration leaves them.
  await server.sql("UPDATE _jamaa_changes SET lastDay = '9999-12-31'");
  await server.sql("DELETE FROM _jamaa_notes WHERE name LIKE 'lastDay:%'");
  await server.stop();
  await server.start();
  expect(await pull(cursor)).toMatchObject({ fresh: false, changes: [] });
  expect(about(await pullAll(), past)).toEqual([]);
});

test('what is edited, moved or deleted between the pages of a first download arrives as it now is', async () => {
  const [sent, ...ids] = await addManyEvents(server, 20, { description: LONG });
  const movedEarlier = await addEventWith(server, [member], { date: '2099-12-01' });
  const first = await pull();
  await events.update(sent, { title: 'Edited' });
  await events.update(movedEarlier.id, { date: '2098-01-01' });
  await events.delete(ids[0]);
  await events.delete(ids[18]);
  const { epoch, cursor } = first;
  const rest = await pullAll(cursorAfterSignal(cursor, { epoch, seq: Number(cursor.split('.')[1]) + 1, change: null }));

  const held = new Map([...first.changes, ...rest.changes].map((change) => [`${change.kind}/${change.id}`, change]));
  const changes = [...held.values()].filter(({ deleted }) => !deleted);
  expect(titles({ changes }).sort()).toEqual(['Edited', ...Array(18).fill('Quran circle')]);
  expect(about({ changes }, movedEarlier).sort()).toEqual(['events', 'rsvps', 'turnouts']);
});

test.each([
  ['moved to a coming day', { date: '2099-01-01' }],
  ['corrected', { title: 'Corrected' }],
])('a past event that is %s reaches phones after its turnout and their own reply', async (_, values) => {
  const past = await addEventWith(server, [member, other], { date: PAST });
  const { cursor } = await pullAll();
  await events.update(past.id, values);
  expect(about(await pullAll(cursor), past)).toEqual(['turnouts', 'rsvps', 'events']);
});

test('an event moved into the past is corrected on phones that have it, and spared to new ones', async () => {
  const event = await addEventWith(server, [member]);
  const { cursor } = await pullAll();
  await events.update(event.id, { date: PAST });
  expect((await pullAll(cursor)).changes.at(-1).data.date).toBe(PAST);
  expect(about(await pullAll(), event)).toEqual([]);
});

test('history comes newest first, a page at a time, and says how far back it is whole', async () => {
  await addManyEvents(server, 40, { date: PAST });
  await events.create(anEvent({ title: 'Last year', date: '2024-06-01' }));
  const { cursor } = await pullAll();
  const first = (await history(`events?before=${SINCE}&cursor=${cursor}`)).body;
  const second = (await history(`events?before=${first.reach.before}&cursor=${first.cursor}`)).body;
  expect([titles(first)[0], first.reach.since, second.reach]).toEqual([
    'Last year',
    '2020-01-02',
    { since: '', before: '' },
  ]);
  expect(new Set([...first.changes, ...second.changes].map(({ id }) => id)).size).toBe(41);
});

test("a past event comes with its turnout and the member's own reply, never another's, and never to a visitor", async () => {
  const past = await addEventWith(server, [member, other], { date: PAST });
  const { cursor } = await pullAll();
  for (const query of [`id=${past.id}`, `before=${SINCE}`]) {
    expect(about((await history(`events?${query}&cursor=${cursor}`)).body, past)).toEqual([
      'turnouts',
      'rsvps',
      'events',
    ]);
    expect((await history(`events?${query}&cursor=${cursor}`, null)).status).toBe(401);
  }
});

test('a malformed request for history is told what is wrong', async () => {
  const { cursor } = await pullAll();
  const answers = [
    await history(`users?id=${other.id}&cursor=${cursor}`),
    await history(`events?before=soon&cursor=${cursor}`),
    await history(`events?before=${SINCE}&cursor=x`),
    await server.call('/api/jamaa/pull?since=today', { as: member }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    expect.stringMatching(/^404 .*announcements, events/),
    expect.stringMatching(/^400 .*"before"/),
    expect.stringMatching(/^409 .*Pull first/),
    expect.stringMatching(/^400 "since" must be a day/),
  ]);
});

test('the settings and the member’s account come on the first page, and of what has no day the newest first', async () => {
  await addManyEvents(server, 20, { description: LONG });
  const products = [await server.product(), await server.product()].map(({ id }) => id);
  const first = await pull();
  expect(
    first.changes
      .slice(0, 2)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['settings', 'users']);
  const { changes } = await pullAll(first.cursor);
  expect(changes.filter(({ kind }) => kind === 'products').map(({ id }) => id)).toEqual(products.toReversed());
});

describe('a quiz', () => {
  const quizzes = server.admin.collection('quizzes');
  const CLOSED = { closesAt: `${PAST} 12:00:00Z` };
  const aboutQuiz = ({ changes }, { id }) =>
    changes.filter((change) => change.id === id || change.data?.quizId === id).map(({ kind }) => kind);

  async function played(values) {
    const quiz = await quizzes.create(aQuiz(values));
    for (const player of [member, other]) {
      await server.write(player, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });
    }
    return quiz;
  }

  test("that has closed comes only when asked for, with the member's own attempt", async () => {
    const [closed, endless] = [await played(CLOSED), await played()];
    const all = await pullAll();
    expect([aboutQuiz(all, closed), aboutQuiz(all, endless)]).toEqual([[], ['quizScores', 'quizzes']]);
    for (const query of [`id=${closed.id}`, `before=${SINCE}`]) {
      const { body } = await history(`quizzes?${query}&cursor=${all.cursor}`);
      expect(aboutQuiz(body, closed)).toEqual(['quizScores', 'quizzes']);
    }
  });

  test('that closes at 01:00 in Kampala is current on that day, though it is still the day before in UTC', async () => {
    const quiz = await quizzes.create(aQuiz({ closesAt: '2024-12-31 22:00:00Z' }));
    expect(aboutQuiz(await pullAll(), quiz)).toEqual(['quizzes']);
  });

  test("that is opened again reaches phones after the member's attempt", async () => {
    const quiz = await played(CLOSED);
    const { cursor } = await pullAll();
    await quizzes.update(quiz.id, { closesAt: '' });
    expect(aboutQuiz(await pullAll(cursor), quiz)).toEqual(['quizScores', 'quizzes']);
  });

  test('that is withdrawn leaves its result on every phone, and cannot be asked for', async () => {
    const quiz = await played(CLOSED);
    const { cursor } = await pullAll();
    await quizzes.update(quiz.id, { published: false });
    expect(aboutQuiz(await pullAll(cursor), quiz)).toContain('quizScores');
    expect(aboutQuiz(await pullAll(), quiz)).toEqual(['quizScores']);
    expect(aboutQuiz((await history(`quizzes?id=${quiz.id}&cursor=${cursor}`)).body, quiz)).toEqual(['quizScores']);
  });

  test('that has closed still reaches an app of 0.2.0, sorted by when it was made', async () => {
    const quiz = await played(CLOSED);
    const reply = await server.pull(member);
    expect(aboutQuiz(reply, quiz)).toEqual(['quizzes', 'quizScores']);
    expect(reply.changes.find(({ id }) => id === quiz.id).sort).toBe(quiz.created);
  });
});
