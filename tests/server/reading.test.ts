import { expect, test } from 'vitest';
import { NO_READING } from '@/domain/quran/reading';
import { openPhone } from '../support/phone';
import { PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const read = (as, values) => server.write(as, 'quran.read', { ...NO_READING, ...values });
const mark = (as, verse, at, kept = true) => server.write(as, 'quran.bookmark', { verse, kept, at });
/** What a new phone of theirs would get. */
async function pulled(as, kind) {
  const found = [];
  for (let reply = { more: true, cursor: '' }; reply.more; ) {
    reply = await server.pull(as, reply.cursor);
    found.push(...reply.changes.filter((change) => change.kind === kind && change.data).map(({ data }) => data));
  }
  return found;
}
const marked = async (as) => (await pulled(as, 'bookmarks')).map(({ verse }) => verse).sort();

test('an older place that arrives late does not undo a newer one, and a clock that runs fast does not hold it', async () => {
  const member = await server.member();
  await read(member, { place: 500, movedAt: 2000 });
  await read(member, { place: 100, movedAt: 1000, finishBy: '2027-03-08', plannedAt: 1000, nextVerse: 90 });
  expect(await pulled(member, 'readings')).toMatchObject([{ place: 500, finishBy: '2027-03-08', nextVerse: 90 }]);
  await read(member, { place: 600, movedAt: Date.now() + 1e10 });
  await read(member, { place: 700, movedAt: Date.now() + 1 });
  expect(await pulled(member, 'readings')).toMatchObject([{ place: 700 }]);
});

test('a verse is bookmarked once, and a late removal does not undo a newer bookmark', async () => {
  const member = await server.member();
  for (const [verse, at] of [
    [1, 10],
    [2, 10],
    [2, 30],
  ])
    await mark(member, verse, at);
  for (const verse of [1, 2, 3]) expect((await mark(member, verse, 20, false)).status).toBe(200);
  expect(await marked(member)).toEqual([2]);
});

test('what is no verse, day or time is refused with the cause', async () => {
  const member = await server.member();
  const answers = [
    await mark(member, 6237, 1),
    await mark(member, 1.5, 1),
    await read(member, { place: -1 }),
    await read(member, { finishBy: '2027-02-30' }),
    await read(member, { movedAt: 1e300 }),
  ];
  expect(answers.map(({ body }) => body.refusal?.message)).toEqual([
    'A verse is a whole number from 1 to 6236.',
    'A verse is a whole number from 1 to 6236.',
    'A place is a whole number from 0 to 6236.',
    'A day is written like 2027-03-12.',
    expect.stringMatching(/^A time is a whole number/),
  ]);
});

test('no officer learns of them, and they are in the member’s download and go with the account', async () => {
  const member = await server.member();
  const logged = async () => (await server.superuser.collection('audit').getList(1, 1)).totalItems;
  const before = await logged();
  await read(member, { place: 262, movedAt: 1 });
  for (const verse of [5, 6]) await mark(member, verse, 1);
  const bookmarks = server.superuser.collection('bookmarks');
  await bookmarks.delete((await bookmarks.getFirstListItem(`userId = "${member.id}" && verse = 6`)).id);
  expect(await logged()).toBe(before);
  for (const kind of ['readings', 'bookmarks']) {
    expect(await pulled(server.admin, kind)).toEqual([]);
    const query = new URLSearchParams({ filter: `${kind}_via_userId.id != ""` });
    expect((await server.call(`/api/collections/users/records?${query}`, { as: server.admin })).status).toBe(400);
  }

  const { body } = await server.call('/api/jamaa/account', { as: member });
  expect(body).toMatchObject({ readings: [{ place: 262 }], bookmarks: [{ verse: 5 }] });
  await member.send('/api/jamaa/account/delete', { method: 'POST', body: { password: PASSWORD } });
  for (const kind of ['readings', 'bookmarks'])
    expect(await server.superuser.collection(kind).getFullList({ filter: `userId = "${member.id}"` })).toEqual([]);
});

test('a merge keeps the later place, and the bookmarks of both', async () => {
  const [kept, removed] = [await server.member(), await server.member()];
  await read(kept, { place: 10, movedAt: 1, finishBy: '2027-03-08', plannedAt: 1, nextVerse: 1 });
  await read(removed, { place: 20, movedAt: 2 });
  for (const [as, verse] of [
    [kept, 1],
    [kept, 2],
    [removed, 2],
    [removed, 3],
  ])
    await mark(as, verse, 1);
  await server.ask('register/merge', { keep: kept.id, remove: removed.id });
  expect(await pulled(kept, 'readings')).toMatchObject([{ place: 20, finishBy: '2027-03-08' }]);
  expect(await marked(kept)).toEqual([1, 2, 3]);
});

test('a week of reading offline is one write, and the place then passes both ways between phones', async () => {
  const [member, phone] = [await server.member(), await openPhone(server)];
  await phone.signIn(member);
  const { movePlace, receiveReading, sendReading, useReading } = await import('@/features/quran/reading/own-reading');
  for (let verse = 1; verse <= 700; verse++) {
    movePlace(verse, false);
    if (verse % 50 === 0) await sendReading();
  }
  expect(await phone.states()).toEqual(['waiting']);
  await phone.sync();
  const [{ place, movedAt }] = await pulled(member, 'readings');
  expect(place).toBe(700);

  await read(member, { place: 40, movedAt: movedAt + 1 });
  await receiveReading((await phone.pullAll()).reply);
  await sendReading();
  expect([useReading.getState().place, await phone.states()]).toEqual([40, ['landed']]);
});
