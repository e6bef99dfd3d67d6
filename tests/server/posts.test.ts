import { beforeAll, describe, expect, test } from 'vitest';
import { addDays, formatLongDay } from '@/domain/core/calendar';
import { wallClock } from '@/domain/core/zone';
import { listen } from '../support/realtime';
import { anEvent, newId, PASSWORD } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin, superuser } = server;
const [posts, terms] = [admin.collection('committeePosts'), admin.collection('committeeTerms')];

// A zone where it is about noon, so that no test meets midnight.
const offset = new Date().getUTCHours() - 12;
const timeZone = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;
await server.setSettings({ timeZone });
const day = (days) => addDays(wallClock(Date.now(), timeZone).day, days);
const inWords = (days) => formatLongDay(day(days));

const aPost = (permissions = ['events.manage'], values = {}) =>
  posts.create({ title: newId(), permissions, ...values });
const appoint = (post, member, first = 0, last = 30) =>
  terms.create({ post: post.id, userId: member.id, firstDay: day(first), lastDay: day(last) });
const stored = (member) => superuser.collection('users').getOne(member.id);
const postsEvents = async (as) =>
  (await server.call('/api/collections/events/records', { as, method: 'POST', body: anEvent() })).status === 200;
const onPhoneOf = async (as, term) => (await server.pull(as)).changes.find(({ id }) => id === term.id)?.data;
const recordOf = async ({ id }) =>
  (await admin.collection('audit').getFullList({ filter: `memberId = "${id}"`, sort: '@rowid' })).map(
    ({ what }) => what,
  );

/** As if the days had passed: SQL runs no hook. */
const moveTerm = ({ id }, first, last) =>
  server.sql(`UPDATE committeeTerms SET firstDay = '${day(first)}', lastDay = '${day(last)}' WHERE id = '${id}'`);

const [onlooker, first] = [await server.member(), await posts.getFullList({ sort: 'position' })];

test('a site starts with the seven usual posts, which an admin can save as they are', async () => {
  expect(first.map(({ title }) => title).join()).toBe('Amir,Amirah,Secretary,Treasurer,Events,Shopkeeper,Imam');
  for (const { id, permissions } of first)
    expect((await posts.update(id, {})).permissions.toSorted()).toEqual(permissions.toSorted());
});

test.each([
  ['begins today', 0, 30, true],
  ['ends today', -30, 0, true],
  ['begins tomorrow', 1, 30, false],
  ['ended yesterday', -30, -1, false],
])('a term that %s (%i to %i) gives rights: %s', async (_when, first, last, expected) => {
  const holder = await server.member();
  const term = await appoint(await aPost(), holder, first, last);
  expect([await postsEvents(holder), Boolean(await onPhoneOf(onlooker, term))]).toEqual([expected, expected]);
});

describe('when a term’s last day has passed', () => {
  test('its rights end by themselves, and the holder’s open phone is told', async () => {
    const holder = await server.member();
    const term = await appoint(await aPost(), holder);
    const heard = await listen(server, holder, [`signals/${holder.id}`]);
    await moveTerm(term, -30, -1);
    await superuser.crons.run('jamaa-terms');
    await expect.poll(() => heard.text).toContain(`signals/${holder.id}`);
    expect([await postsEvents(holder), await onPhoneOf(onlooker, term)]).toEqual([false, undefined]);
  });

  test('while the server was down, the old rights are gone and the new ones begun before it answers', async () => {
    const [post, leaver, next] = [await aPost(), await server.member(), await server.member()];
    await moveTerm(await appoint(post, leaver), -30, -1);
    await moveTerm(await appoint(post, next, 31, 60), 0, 30);
    await server.stop();
    await server.start();
    expect([await postsEvents(leaver), await postsEvents(next)]).toEqual([false, true]);
  });
});

test('a holder’s phone knows the instant at which their rights end', async () => {
  const holder = await server.member();
  await appoint(await aPost(), holder, 0, 3);
  const { rightsEndAt } = await onPhoneOf(holder, holder);
  expect(wallClock(rightsEndAt, timeZone)).toMatchObject({ day: day(4), time: '00:00' });
});

test('two posts add up, and ending one leaves the other', async () => {
  const holder = await server.member();
  const term = await appoint(await aPost(['events.manage', 'gallery.manage']), holder);
  await appoint(await aPost(['gallery.manage', 'orders.manage']), holder);
  expect((await stored(holder)).permissions).toEqual(['events.manage', 'gallery.manage', 'orders.manage']);
  await terms.delete(term.id);
  expect((await stored(holder)).permissions).toEqual(['gallery.manage', 'orders.manage']);
});

test.each([
  ['an edit of the post', (post) => posts.update(post.id, { permissions: [] })],
  ['the post’s deletion', (post) => posts.delete(post.id)],
  ['a shorter term', (_post, term) => terms.update(term.id, { lastDay: day(-1) })],
])('%s takes the rights away at once', async (_how, change) => {
  const [post, holder] = [await aPost(), await server.member()];
  await change(post, await appoint(post, holder, -5));
  expect(await postsEvents(holder)).toBe(false);
});

test('a change of role leaves a post’s rights alone', async () => {
  const holder = await server.member();
  await appoint(await aPost(), holder);
  await server.setRole(holder, 'shopkeeper');
  await server.setRole(holder, 'user');
  expect(await postsEvents(holder)).toBe(true);
});

test('members get a holder’s name and post as they are today, and nothing else of them', async () => {
  const [post, holder] = [await aPost(), await server.member({ name: 'Hawa' })];
  const term = await appoint(post, holder);
  await posts.update(post.id, { title: 'Da’wah', about: 'Outreach', position: 9 });
  await server.write(holder, 'profile.update', { name: 'Hawa Nakato', phone: '0772123456' });
  expect(await onPhoneOf(onlooker, term)).toEqual({
    ...{ name: 'Hawa Nakato', title: 'Da’wah', about: 'Outreach', position: 9 },
    ...{ userId: holder.id, firstDay: day(0), lastDay: day(30) },
  });
  expect(await onPhoneOf(undefined, term)).toBeUndefined();
});

test('a holder’s download has their terms, and their deletion takes them off the committee', async () => {
  const holder = await server.member();
  const term = await appoint(await aPost(), holder);
  expect((await holder.send('/api/jamaa/account')).committeeTerms).toMatchObject([
    { title: term.title, lastDay: day(30) },
  ]);
  await holder.send('/api/jamaa/account/delete', { method: 'POST', body: { password: PASSWORD } });
  expect(await onPhoneOf(onlooker, term)).toBeUndefined();
});

test('the record says who was given which post, and what became of it', async () => {
  const [post, holder] = [await aPost([], { title: 'Librarian' }), await server.member({ name: 'Hawa' })];
  const term = await appoint(post, holder);
  await terms.update(term.id, { lastDay: day(9) });
  await terms.delete(term.id);
  expect(await recordOf(holder)).toEqual([
    `Made “Hawa” Librarian from ${inWords(0)} to ${inWords(30)}`,
    `Changed the term of “Hawa” as Librarian to run from ${inWords(0)} to ${inWords(9)}`,
    'Deleted the term of “Hawa” as Librarian',
  ]);
});

test('the record says what a post may do', async () => {
  await posts.update((await aPost([], { title: 'Porter' })).id, { permissions: ['record.read'] });
  const { what } = await admin.collection('audit').getFirstListItem('what ~ "Porter"', { sort: '-@rowid' });
  expect(what).toBe('Set the permissions of the post “Porter” to record.read');
});

test.each([
  [{ title: ' ' }, 'Title is required.'],
  [{ title: 'AMIR' }, 'There is a post with this title already.'],
  [{ permissions: ['orders.mange'] }, /from these: .*orders\.manage/],
  [{ permissions: ['roles.assign'] }, /from these/],
  [{ permissions: ['posts.manage'] }, /from these/],
  [{ permissions: 'orders.manage' }, /are a list like/],
  [{ permissions: { 'orders.manage': true } }, /are a list like/],
])('a post with %j is refused, from the dashboard too', async (values, message) => {
  const problems = await refusal(superuser.collection('committeePosts').create({ title: newId(), ...values }));
  expect(problems[Object.keys(values)[0]]).toMatch(message);
});

describe('a term is refused', async () => {
  const [post, holder] = [await aPost([], { title: 'Muezzin' }), await server.member({ name: 'Bilal' })];
  const held = await appoint(post, holder, 100, 200);

  test.each([
    [{ firstDay: '2027-02-30' }, /real day/],
    [{ lastDay: day(-1) }, 'The last day is before the first.'],
    [{ lastDay: day(5000) }, 'A term can last at most 5 years.'],
    [
      { firstDay: day(200), lastDay: day(300) },
      `Bilal already holds this post from ${inWords(100)} to ${inWords(200)}.`,
    ],
    [{ userId: newId() }, 'This member has been deleted.'],
  ])('with %j', async (values, message) => {
    const term = { post: post.id, userId: holder.id, firstDay: day(0), lastDay: day(9), ...values };
    expect((await refusal(superuser.collection('committeeTerms').create(term)))[Object.keys(values)[0]]).toMatch(
      message,
    );
  });

  test('another holder', async () => {
    expect((await refusal(terms.update(held.id, { userId: onlooker.id }))).userId).toMatch(
      /keeps its post and its holder/,
    );
  });

  test('an early start by `current`', async () => {
    expect((await superuser.collection('committeeTerms').update(held.id, { current: true })).current).toBe(false);
  });
});

describe('a handover', () => {
  const handOver = (body) => server.call('/api/jamaa/handover', { as: admin, method: 'POST', body });
  const all = () => terms.getFullList({ sort: 'id' });

  /** An old holder, and the request that passes their post on. */
  async function prepare(first = 0) {
    const [post, leaver, next] = [await aPost(), await server.member(), await server.member()];
    const old = await appoint(post, leaver, -300, 60);
    const seen = (await all()).map(({ id }) => id);
    const holders = [{ post: post.id, userId: next.id }];
    return { post, leaver, next, old, request: { firstDay: day(first), lastDay: day(365), holders, seen } };
  }

  test('ends the old terms and begins the new ones, on the record', async () => {
    const { leaver, next, old, request } = await prepare();
    expect((await handOver(request)).status).toBe(204);
    expect([await postsEvents(leaver), await postsEvents(next)]).toEqual([false, true]);
    expect((await recordOf(leaver))[1]).toContain(`${old.title} to run from ${inWords(-300)} to ${inWords(-1)}`);
    expect(await recordOf(next)).toEqual([`Made “Amina” ${old.title} from ${inWords(0)} to ${inWords(365)}`]);
  });

  test('on a later day changes no rights until then', async () => {
    const { leaver, next, old, request } = await prepare(7);
    await handOver(request);
    expect([await postsEvents(leaver), await postsEvents(next)]).toEqual([true, false]);
    expect((await terms.getOne(old.id)).lastDay).toBe(day(6));
  });

  test('can keep an officer on', async () => {
    const { post, leaver, request } = await prepare();
    await handOver({ ...request, holders: [{ post: post.id, userId: leaver.id }] });
    expect(await postsEvents(leaver)).toBe(true);
  });

  test('that is sent again changes nothing', async () => {
    const { request } = await prepare();
    await handOver(request);
    const once = await all();
    expect([(await handOver(request)).status, await all()]).toEqual([204, once]);
  });

  test('from a stale screen does not undo another admin’s appointment', async () => {
    const { post, request } = await prepare();
    await appoint(post, await server.member({ name: 'Zaid' }));
    const before = await all();
    const { status, body } = await handOver(request);
    expect([status, body.message]).toEqual([409, `Someone else made Zaid ${post.title} meanwhile. Check the list.`]);
    expect(await all()).toEqual(before);
  });

  test('that names someone who has since been deleted or merged says for which post, and changes nothing', async () => {
    const { post, request } = await prepare();
    const before = await all();
    const { body } = await handOver({ ...request, holders: [...request.holders, { post: post.id, userId: newId() }] });
    expect([body.message, await all()]).toEqual([expect.stringContaining(`as ${post.title} has been deleted`), before]);
  });

  test.each([
    ['a day in the past', () => ({ firstDay: day(-1) }), /today or later/],
    ['nobody', () => ({ holders: [] }), /at least one holder/],
  ])('that names %s changes nothing', async (_what, change, message) => {
    const { request } = await prepare();
    const before = await all();
    expect((await handOver({ ...request, ...change(request) })).body.message).toMatch(message);
    expect(await all()).toEqual(before);
  });
});

describe('an officer who manages members cannot take over', async () => {
  const secretary = await server.member();
  const post = await aPost(['members.manage']);
  beforeAll(() => appoint(post, secretary));
  const send = (method, path, body) => server.call(`/api/jamaa/members/${path}`, { as: secretary, method, body });

  test.each([
    ['their own successor', 31],
    ['a colleague in the same post', 0],
  ])('the account of %s', async (_whose, first) => {
    const other = await server.member();
    await appoint(post, other, first, 400);
    const tries = [await send('POST', `${other.id}/link`), await send('PATCH', other.id, { email: 'me@example.org' })];
    expect(tries.map(({ status }) => status)).toEqual([403, 403]);
  });

  test('the account of someone whose post has no permissions, nor delete them from the committee', async () => {
    const patron = await server.member();
    await appoint(await aPost([]), patron, 0, 400);
    const tries = [await send('POST', `${patron.id}/link`), await send('DELETE', patron.id)];
    expect(tries.map(({ status }) => status)).toEqual([403, 403]);
  });

  test('an account by a link made before its member was appointed', async () => {
    const other = await server.member();
    const token = (await send('POST', `${other.id}/link`)).body.path.split('#')[1];
    await appoint(await aPost(), other, 5);
    expect((await server.call('/api/jamaa/link', { method: 'POST', body: { token } })).body).toEqual({ works: false });
  });
});
