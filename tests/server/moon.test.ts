import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { addDays } from '@/domain/core/calendar';
import { wallClock } from '@/domain/core/zone';
import { firstDayOf, hijriMonthOf } from '@/domain/prayer/hijri';
import { moonNews } from '@/domain/prayer/hijri-occasions';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { startPushService } from '../support/push-service';
import { refusal, sharedServer } from '../support/shared-server';

const service = await startPushService();
afterAll(service.close);
const server = await sharedServer(service.env);
const officer = await server.member();
await server.grant(officer, ['prayer.manage']);

const announce = (body, client = officer) => client.send('/api/jamaa/moon', { method: 'POST', body });
const save = (client, values) => client.collection('settings').update('associationmain', values);
const onPhones = async () => (await server.pull()).changes.find(({ kind }) => kind === 'settings').data;
const today = wallClock(Date.now(), 'Africa/Kampala').day;
const thisMonth = hijriMonthOf(today, DEFAULT_SETTINGS);

beforeEach(async () => {
  await server.setSettings({ moons: [] });
  await server.setSettings({ hijriOffset: 0 });
});

// By Umm al-Qura, Ramadan 1446 ran from 1 to 29 March 2025.
describe.each([
  ['an officer', officer],
  ['the dashboard', server.superuser],
])('%s', (_who, client) => {
  test.each([
    ['["2025', /must be a list of their first days/],
    [{ ramadan: '2025-03-01' }, /must be a list of their first days/],
    [['1 March'], /must be a list of their first days/],
    [['1930-01-02'], /years 2000 to 2076/],
    [['2025-03-01', '2025-03-29'], /^Shawwal 1446 cannot begin on Sat 29 Mar if .*: Ramadan would have 28 days/],
    [['2025-03-01', '2025-04-01'], /would have 31 days/],
    [['2025-03-10'], /more than 2 days from Saturday 1 March 2025/],
    [['2025-03-30', '2025-03-31'], /Shawwal 1446 is listed twice/],
    [[firstDayOf(thisMonth + 2, DEFAULT_SETTINGS)], /too early/],
    [Array(601).fill('2025-03-30'), /At most 600/],
  ])('cannot store impossible months (%#)', async (moons, message) => {
    expect(await refusal(save(client, { moons }))).toEqual({ moons: expect.stringMatching(message) });
    expect((await onPhones()).moons).toEqual([]);
  });
});

test('an announcement reaches phones and the record, and can be corrected and withdrawn', async () => {
  await announce({ first: '2025-03-30' });
  await announce({ first: '2025-03-31', was: '2025-03-30' });
  expect((await onPhones()).moons).toEqual(['2025-03-31']);
  await announce({ was: '2025-03-31' });
  expect((await onPhones()).moons).toEqual([]);
  const record = JSON.stringify(await server.superuser.collection('audit').getFullList());
  for (const words of ['Shawwal 1446 begins on Mon 31 Mar', 'withdrew the start of Shawwal 1446'])
    expect(record).toContain(words);
  expect(await refusal(announce({ first: 'tomorrow' }))).toEqual({ first: expect.stringMatching(/a date like/) });
});

test('only the month that was announced is stored, though the one before must be recounted', async () => {
  expect((await announce({ first: '2025-04-01' })).moons).toEqual(['2025-04-01']);
  expect((await refusal(announce({ first: '2025-03-01' }))).moons).toMatch(/31 days/);
});

test('of two officers who disagree at once, one is told what the other announced', async () => {
  const results = await Promise.allSettled([
    announce({ first: '2025-03-30' }),
    announce({ first: '2025-03-31' }, server.admin),
  ]);
  const refused = results.filter(({ reason }) => reason).map(({ reason }) => [reason.status, reason.response.message]);
  expect(refused).toEqual([[409, expect.stringMatching(/just announced that Shawwal 1446 begins on/)]]);
});

test('members are notified once, whoever repeats it, and again of its withdrawal', async () => {
  const phone = service.newPhone();
  await officer.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds: ['news'] } });
  // A push leaves the queue before it arrives. One too many would show in a later list.
  const expectDelivered = async (titles) => {
    await expect.poll(async () => (await server.sql('SELECT tag FROM _jamaa_push_queue')).rows).toEqual([]);
    await expect.poll(phone.titles).toEqual(titles);
  };
  // The month of tomorrow, which is still news if midnight passes.
  const first = firstDayOf(hijriMonthOf(addDays(today, 1), DEFAULT_SETTINGS), DEFAULT_SETTINGS);
  const { title } = moonNews(first, DEFAULT_SETTINGS);
  await announce({ first });
  await expectDelivered([]);
  await Promise.all([announce({ first, notify: true }), announce({ first, notify: true }, server.admin)]);
  await expectDelivered([title]);
  expect(await announce({ first, notify: true })).toMatchObject({ notified: true });
  await expectDelivered([title]);
  for (const _try of [1, 2]) {
    await announce({ was: first, notify: true });
    await expectDelivered([title, expect.stringMatching(/^Correction: the start of .* is not yet known/)]);
  }
});

test('the offset is put aside while months are announced, and the server keeps one for phones on 0.2.0', async () => {
  await server.setSettings({ hijriOffset: -1 });
  const usual = firstDayOf(hijriMonthOf(addDays(today, 2), DEFAULT_SETTINGS), DEFAULT_SETTINGS);
  await announce({ first: usual });
  expect(await onPhones()).toMatchObject({ hijriOffset: 0, offsetBeforeMoons: -1 });
  expect((await refusal(save(server.superuser, { hijriOffset: 2 }))).hijriOffset).toMatch(/cannot be changed/);
  await server.sql('UPDATE settings SET hijriOffset = 2');
  await server.superuser.crons.run('jamaa-hijri-offset');
  await expect
    .poll(async () => (await server.superuser.collection('settings').getOne('associationmain')).hijriOffset)
    .toBe(0);
  expect(await save(server.superuser, { moons: [] })).toMatchObject({ hijriOffset: -1, offsetBeforeMoons: 0 });
});
