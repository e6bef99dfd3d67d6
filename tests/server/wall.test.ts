import { expect, test } from 'vitest';
import { SISTERS } from '../../src/domain/core/groups';
import { FUNDS } from '../../src/domain/money/setup';
import { aDraft, anAppeal, book } from '../support/book';
import { anAnnouncement } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin } = server;
await server.appoint(SISTERS, admin);
const [announcements, funds] = [admin.collection('announcements'), admin.collection('bookFunds')];

const wall = async (as, version = '') => (await server.call(`/api/jamaa/wall?version=${version}`, { as })).body;
const titles = async (as) => (await wall(as)).content.notices.map(({ title }) => title);
const post = (title, values) => announcements.create(anAnnouncement({ title, onWall: true, ...values }));

test('the wall gets only the current notices that are marked for it, whoever asks', async () => {
  await post('Marked');
  await post('Unmarked', { onWall: false });
  await post('Ended', { until: '2020-01-01' });
  await post('Sisters only', { circle: SISTERS });
  for (const caller of [undefined, admin, server.superuser]) {
    expect((await wall(caller)).content.notices).toEqual([anAnnouncement({ title: 'Marked', forWhom: 'Everyone' })]);
  }
  expect(JSON.stringify(await server.pull())).not.toContain('Marked');
});

test('a notice that moves to a circle leaves the wall, and does not return by itself', async () => {
  const { id } = await post('Moved');
  expect(await titles()).toContain('Moved');
  await announcements.update(id, { circle: SISTERS });
  expect(await titles(admin)).not.toContain('Moved');
  await announcements.update(id, { circle: '' });
  expect(await titles()).not.toContain('Moved');
});

test('a circle’s notice stays off the wall even if the database marks it', async () => {
  const { id } = await post('Forced', { circle: SISTERS });
  await server.sql(`UPDATE announcements SET onWall = 1 WHERE id = '${id}'`);
  expect((await announcements.getOne(id)).onWall).toBe(true);
  expect(await titles(admin)).not.toContain('Forced');
});

test('of the book, the wall gets only a marked appeal and its total', async () => {
  const { id } = await funds.create(anAppeal({ onWall: true }));
  await funds.create(anAppeal({ name: 'Unmarked' }));
  await funds.create(anAppeal({ name: 'Ended', onWall: true, endsOn: '2020-01-01' }));
  expect((await funds.update(FUNDS.zakat, { onWall: true })).onWall).toBe(false);
  await book(server, admin, aDraft({ fund: id, amount: 20_000 }));
  expect((await wall()).content.appeals).toEqual([
    { id, name: 'New mats', about: '', target: 500_000, raised: 20_000, endsOn: '2099-03-12' },
  ]);
  const log = (await admin.collection('audit').getFullList()).map(({ what }) => what);
  expect(log).toContain('Put the appeal “New mats” on the wall');
});

test('a wall that is up to date is sent only the time', async () => {
  const { version } = await wall();
  expect(await wall(undefined, version)).toEqual({ version, now: expect.any(Number) });
  await server.setSettings({ jumuahTime: '13:15' });
  expect((await wall(undefined, version)).content.settings.jumuahTime).toBe('13:15');
});
