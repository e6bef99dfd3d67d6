import ICAL from 'ical.js';
import { beforeEach, describe, expect, test } from 'vitest';
import { addDays, isFriday, MINUTE } from '@/domain/core/calendar';
import { instantOf, wallClock } from '@/domain/core/zone';
import { PRAYERS } from '@/domain/prayer/names';
import { settingsAt } from '@/domain/prayer/place';
import { fastOn } from '@/domain/prayer/ramadan';
import { timingsOn } from '@/domain/prayer/times';
import { townNamed } from '@/domain/prayer/towns';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { ugandanTowns } from '../../scripts/build/towns';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const save = (client, values) => client.collection('settings').update('associationmain', values);
const period = (rules) => ({ iqama: [{ from: '2060-01-01', ...rules }] });
const { logo, logoMaskable, banner, bannerSmall, updated, ...USUAL } = DEFAULT_SETTINGS;

beforeEach(() => server.setSettings(USUAL));

describe.each([
  ['an admin', server.admin],
  ['the dashboard', server.superuser],
])('%s', (_who, client) => {
  test.each([
    [{ iqama: '[{"from": ' }, /^The iqama must be a list/],
    [{ iqama: 'soon' }, /^The iqama must be a list/],
    [{ iqama: '[\u0001' }, /^The iqama must be a list/],
    [{ iqama: { Fajr: '06:15' } }, /^The iqama must be a list/],
    [{ iqama: [null] }, /^The iqama must be a list/],
    [{ iqama: [{ Fajr: '06:15' }] }, /first day of an iqama period is required/],
    [period({ from: '2027-02-30' }), /must be a real day/],
    [{ iqama: [{ from: '2027-01-01' }, { from: '2027-01-01' }] }, /Two iqama periods begin on 2027-01-01/],
    [{ iqama: Array.from({ length: 13 }, (_, n) => ({ from: `${2030 + n}-01-01` })) }, /at most 12/],
    [period({ Zuhr: '13:15' }), /“Zuhr” is not one of/],
    [period({ Fajr: 10 }), /Fajr iqama must be a time like/],
    [period({ Asr: '+600' }), /from 0 to 90 whole minutes/],
    [period({ Dhuhr: '01:15' }), /^The Dhuhr iqama, 01:15, is before its adhan: 12:53 on Thu 1 Jan 2060/],
    [period({ Isha: '08:15' }), /Isha iqama, 08:15, is before its adhan/],
    [period({ Fajr: '18:15' }), /is not before Sunrise/],
    [{ jumuahTime: '1pm' }, /24-hour clock/],
    [{ jumuahTime: '01:00' }, /between sunrise and Asr/],
    [{ jumuahPlace: 'Hall' }, /needs a time/],
  ])('cannot set %j', async (values, message) => {
    const { cursor } = await server.pull();
    expect(Object.values(await refusal(save(client, values)))).toEqual([expect.stringMatching(message)]);
    expect((await server.pull(undefined, cursor)).changes).toEqual([]);
  });
});

test('periods reach phones in order, are recorded in words, and do not block a later change that overtakes them', async () => {
  const [first, second] = [
    { from: '2060-01-01', Fajr: '05:50' },
    { from: '2060-06-01', Isha: '+5' },
  ];
  await server.setSettings({ iqama: [{ ...second, Asr: '' }, first] });
  expect((await server.pull()).changes.find(({ kind }) => kind === 'settings').data.iqama).toEqual([first, second]);
  expect(JSON.stringify(await server.superuser.collection('audit').getFullList())).toContain(
    'Changed the iqama: from 2060-01-01 (Fajr 05:50, Dhuhr none',
  );
  expect(await server.setSettings({ fajrOffset: 10, iqama: [first, second] })).toMatchObject({ fajrOffset: 10 });
  await save(server.superuser, { iqama: null });
  expect((await server.pull()).changes.find(({ kind }) => kind === 'settings').data.iqama).toEqual([]);
});

test('a confirmation lapses with a change of method or place, unless the app confirms again', async () => {
  const after = async (client, values) => {
    await server.setSettings({ methodConfirmed: true });
    return (await save(client, values)).methodConfirmed;
  };
  expect(await after(server.superuser, { method: 'mwl', methodConfirmed: true })).toBe(false);
  expect(await after(server.admin, { latitude: 2.77 })).toBe(false);
  expect(await after(server.admin, { method: 'karachi', methodConfirmed: true })).toBe(true);
  expect(await after(server.superuser, { method: 'karachi', latitude: 2.77, hijriOffset: 1 })).toBe(true);
});

async function readFeed(query = '') {
  const reply = await server.call(`/prayer-times.ics${query}`);
  const calendar = new ICAL.Component(ICAL.parse(reply.text));
  const events = calendar.getAllSubcomponents('vevent').map((entry) => new ICAL.Event(entry));
  const find = (day, id) => events.find(({ uid }) => uid.startsWith(`${day}-${id}@`));
  return { ...reply, calendar, events, find };
}
const startOf = (event) => event?.startDate.toJSDate().getTime();
const comingDays = (zone) => Array.from({ length: 44 }, (_, n) => addDays(wallClock(Date.now(), zone).day, n));

test.each([
  {},
  { latitude: 51.5, longitude: -0.12, timeZone: 'Europe/London', method: 'mwl', asrSchool: 'hanafi', ishaOffset: 4 },
  { latitude: -36.85, longitude: 174.76, timeZone: 'Pacific/Auckland', method: 'ummAlQura' },
])('a visitor’s calendar gets the very times that phones show, for %j', async (values) => {
  const settings = await server.setSettings({ ...values, jumuahTime: '13:40' });
  const { headers, events, find } = await readFeed();
  expect(headers.get('Content-Type')).toBe('text/calendar; charset=utf-8');
  expect(new Set(events.map(({ uid }) => uid)).size).toBe(events.length);
  for (const day of comingDays(settings.timeZone)) {
    const timings = timingsOn(day, settings);
    expect(PRAYERS.map((prayer) => startOf(find(day, prayer)))).toEqual(PRAYERS.map((prayer) => timings[prayer]));
    expect(startOf(find(day, 'Suhoor'))).toBe(fastOn(day, settings)?.suhoor);
    expect(startOf(find(day, 'Jumuah'))).toBe(isFriday(day) ? instantOf(day, '13:40', settings.timeZone) : undefined);
  }
});

test('the feed answers 304 until the settings change, and then moves the same entries', async () => {
  const [day] = comingDays('Africa/Kampala');
  const before = await readFeed();
  const ask = () => server.call('/prayer-times.ics', { headers: { 'If-None-Match': before.headers.get('ETag') } });
  expect((await ask()).status).toBe(304);
  expect(before.find(day, 'Asr').description).toContain('Not yet confirmed');
  await server.setSettings({ asrOffset: 5, methodConfirmed: true, iqama: [{ from: '2020-01-01', Asr: '17:00' }] });
  expect((await ask()).status).toBe(200);
  const asr = (await readFeed()).find(day, 'Asr');
  expect(startOf(asr) - startOf(before.find(day, 'Asr'))).toBe(5 * MINUTE);
  expect([asr.summary, asr.description]).toEqual([
    'Asr (iqama 17:00)',
    'Kampala · Islamic Society of North America (ISNA).',
  ]);
});

test('a town’s feed has its own times and name, nothing of the mosque’s, and follows a change of method', async () => {
  const [day] = comingDays('Africa/Kampala');
  for (const method of ['isna', 'egyptian']) {
    const campus = await server.setSettings({
      method,
      asrOffset: 5,
      jumuahTime: '13:00',
      iqama: [{ from: '2020-01-01', Asr: '+5' }],
    });
    for (const name of ['Fort Portal', 'Mbale']) {
      const { events, find } = await readFeed(`?${new URLSearchParams({ town: name })}`);
      const timings = timingsOn(day, settingsAt(campus, townNamed(ugandanTowns(), name)));
      expect(PRAYERS.map((prayer) => startOf(find(day, prayer)))).toEqual(PRAYERS.map((prayer) => timings[prayer]));
      expect(find(day, 'Asr').description).toMatch(RegExp(`^${name} · `));
      expect(events.filter(({ summary }) => /iqama|Jumu/.test(summary))).toEqual([]);
    }
    expect(startOf((await readFeed()).find(day, 'Asr'))).toBe(timingsOn(day, campus).Asr);
  }
});

test.each(['?', '?town=Gulu&'])(
  'the feed at %s has alarms only if its address asks, and an ETag for each',
  async (start) => {
    const [day] = comingDays('Africa/Kampala');
    const feeds = await Promise.all(['', 'alarm=0', 'alarm=10'].map((alarm) => readFeed(start + alarm)));
    const minutesBefore = ({ find }) =>
      find(day, 'Asr')
        .component.getAllSubcomponents('valarm')
        .map((alarm) => 0 - alarm.getFirstPropertyValue('trigger').toSeconds() / 60);
    expect(feeds.map(minutesBefore)).toEqual([[], [0], [10]]);
    expect(feeds[2].text.match(/BEGIN:VALARM/g)).toHaveLength(47 * 5);
    expect(new Set(feeds.map(({ headers }) => headers.get('ETag'))).size).toBe(3);
  },
);

test.each([
  ['town=Atlantis', 404, /not in the app’s list/],
  ['alarm=soon', 400, /one of 0, 5, 10, 15, 20, 30 minutes/],
])('a feed with %s is refused, and never gives the campus’s times instead', async (query, status, message) => {
  expect(await server.call(`/prayer-times.ics?${query}`)).toMatchObject({
    status,
    text: expect.stringMatching(message),
  });
});

test('in the feed, punctuation, Arabic and calendar syntax stay text', async () => {
  const text = `A, B; \\n "c" <b> END:VEVENT ${'مسجد 🕌 '.repeat(9)}!`;
  await server.setSettings({
    name: text,
    place: text,
    jumuahTime: '13:00',
    jumuahPlace: text.replace(' END', '\r\nEND'),
  });
  const feed = await readFeed();
  const jumuah = feed.find(comingDays('Africa/Kampala').find(isFriday), 'Jumuah');
  expect([jumuah.location, jumuah.description.split(' · ')[0]]).toEqual([text, text]);
  expect(Math.max(...feed.text.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});
