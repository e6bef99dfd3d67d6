import ICAL from 'ical.js';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { addDays, formatDay, MINUTE } from '@/domain/core/calendar';
import { wallClock } from '@/domain/core/zone';
import { PRAYERS } from '@/domain/prayer/names';
import { timingsOn } from '@/domain/prayer/times';
import { origin } from '@/domain/prayer/timetable';
import { withDays } from '@/domain/prayer/timetable-days';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { startPushService } from '../support/push-service';
import { refusal, sharedServer } from '../support/shared-server';
import { startSmtp } from '../support/smtp';

const service = await startPushService();
afterAll(service.close);
const smtp = await startSmtp();
afterAll(smtp.close);
const server = await sharedServer({ ...service.env, ...smtp.env });
const imam = await server.member();
await server.grant(imam, ['prayer.manage']);
const save = (client, values) => client.collection('settings').update('associationmain', values);
const monthsHeld = async () =>
  (await imam.collection('settings').getOne('associationmain')).timetable.map(({ month }) => month);
const { latitude, longitude, timeZone } = DEFAULT_SETTINGS;
const today = wallClock(Date.now(), timeZone).day;
const DAY = '2060-01-01';

/** A timetable of these days. `columns` gets each day's computed times as the timetable's values. */
function timetableOf(days, columns = (sun) => Object.fromEntries(PRAYERS.map((name) => [name, sun[name] + 4]))) {
  const sunOn = (day) =>
    Object.fromEntries(
      Object.entries(timingsOn(day, DEFAULT_SETTINGS)).map(([name, at]) => [name, (at - origin(day)) / MINUTE]),
    );
  return withDays([], Object.fromEntries(days.map((day) => [day, columns(sunOn(day))])));
}

beforeEach(() => server.setSettings({ timetable: [], latitude, longitude }));

describe.each([
  ['the imam', imam],
  ['the dashboard', server.superuser],
])('%s cannot store', (_who, client) => {
  const NOT_OURS = /^The timetable is not in the form/;
  test.each([
    [
      'an iftar before sunset',
      timetableOf([DAY], (sun) => ({ Maghrib: sun.Sunset - 1 })),
      /^Thu 1 Jan 2060: Maghrib, .* 1 min before sunset/,
    ],
    ['a Fajr after sunrise', timetableOf([DAY], (sun) => ({ Fajr: sun.Sunrise + 1 })), /Fajr, .* 1 min after sunrise/],
    [
      'a later sunrise to excuse it',
      timetableOf([DAY], (sun) => ({ Fajr: sun.Sunrise + 1, Sunrise: sun.Sunrise + 9 })),
      /Fajr, .* after sunrise/,
    ],
    [
      'an iqama before its adhan',
      timetableOf([DAY], (sun) => ({ Isha: sun.Isha, IshaIqama: sun.Isha - 1 })),
      /before its adhan/,
    ],
    ['an adhan that is no time', [{ month: '2060-01', Maghrib: '0' }], /Maghrib is not a time/],
    ['broken JSON', '[{"month": ', NOT_OURS],
    ['clock times', [{ month: '2060-01', Fajr: '05:45' }], NOT_OURS],
    ['an unknown column', [{ month: '2060-01', Zuhr: '2000' }], NOT_OURS],
    ['a month twice', [{ month: '2060-01' }, { month: '2060-01' }], NOT_OURS],
    ['19 months', Array.from({ length: 19 }, (_, n) => ({ month: `${2040 + n}-01` })), /the limit is 18/],
  ])('%s', async (_what, timetable, message) => {
    expect(await refusal(save(client, { timetable }))).toEqual({ timetable: expect.stringMatching(message) });
  });
});

test('a year reaches visitors, the page and the feed, and is recorded in words', async () => {
  const days = Array.from({ length: 365 }, (_, index) => addDays(today, index + 10));
  const timetable = timetableOf(days);
  await save(imam, { timetable });
  expect(JSON.stringify((await server.pull()).changes)).toContain(timetable[5].Fajr);
  expect((await server.call('/')).text).toContain(timetable[5].Fajr);

  const calendar = new ICAL.Component(ICAL.parse((await server.call('/prayer-times.ics')).text));
  const events = calendar.getAllSubcomponents('vevent').map((entry) => new ICAL.Event(entry));
  const [own, computed] = [days[0], addDays(days[0], -1)].map((day) => {
    const { startDate, description } = events.find(({ uid }) => uid.startsWith(`${day}-Maghrib@`));
    return [(startDate.toJSDate().getTime() - timingsOn(day, DEFAULT_SETTINGS).Maghrib) / MINUTE, description];
  });
  expect(own).toEqual([4, 'Kampala · The mosque’s timetable.']);
  expect(computed).toEqual([0, expect.stringMatching(/ISNA.*Not yet confirmed/)]);
  const entry = await server.admin.collection('audit').getFirstListItem('what ~ "imported"');
  expect(entry.what).toMatch(/^Changed the mosque’s timetable: imported \w+ \d{4}, /);
});

test('the mosque can move across the campus with its timetable, but not to Kabale', async () => {
  await save(imam, { timetable: timetableOf([DAY]) });
  await save(imam, { latitude: 0.335, longitude: 32.568 });
  const kabale = { latitude: -1.25, longitude: 29.99 };
  expect((await refusal(save(imam, kabale))).latitude).toMatch(/does not fit this place, so remove it first/);
  expect(await save(imam, { ...kabale, timetable: [] })).toMatchObject(kabale);
});

test('the daily job drops past months, and warns of the end once at two weeks and once at three days', async () => {
  const phone = service.newPhone();
  await imam.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds: [] } });
  /** The job has run once the past month has gone. */
  async function runWithLastDay(last) {
    await save(imam, { timetable: timetableOf([addDays(today, -70), last]) });
    await server.superuser.crons.run('jamaa-timetable');
    await expect.poll(monthsHeld).toEqual([last.slice(0, 7)]);
    await server.superuser.crons.run('jamaa-reminders');
  }
  const title = (last) => `The mosque’s timetable ends on ${formatDay(last, wallClock(Date.now(), timeZone).day)}`;
  const [far, near, nearer] = [30, 10, 2].map((days) => addDays(today, days));
  await runWithLastDay(far);
  await runWithLastDay(near);
  await expect.poll(phone.titles).toEqual([title(near)]);
  await runWithLastDay(near);
  await runWithLastDay(nearer);
  await expect.poll(phone.titles).toEqual([title(near), title(nearer)]);
  const mails = () => smtp.inbox.filter(({ to, subject }) => to.text === imam.email && /timetable/.test(subject));
  await expect.poll(() => mails().map(({ subject }) => subject.split(' · ')[0])).toEqual([title(near), title(nearer)]);
  expect(mails()[0].text).toContain('/admin/timetable');
});

test('a method is not confirmed while the mosque’s own Fajr is earlier, since suhoor elsewhere goes by it', async () => {
  const fajrMoved = (minutes) => timetableOf([DAY], (sun) => ({ Fajr: sun.Fajr + minutes }));
  await save(imam, { methodConfirmed: true });
  expect((await save(imam, { timetable: fajrMoved(-2) })).methodConfirmed).toBe(true);
  expect((await save(imam, { timetable: fajrMoved(-13) })).methodConfirmed).toBe(false);
  expect((await refusal(save(imam, { methodConfirmed: true }))).methodConfirmed).toMatch(/13 minutes earlier/);
  expect((await save(imam, { method: 'mwl', methodConfirmed: true })).methodConfirmed).toBe(true);
  await save(imam, { method: DEFAULT_SETTINGS.method });
});
