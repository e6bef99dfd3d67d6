import { describe, expect, test } from 'vitest';
import { anEvent, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer({ SAMPLE_CONTENT: 'true' });
const events = server.admin.collection('events');

describe.each([
  ['an admin', server.admin],
  ['the dashboard', server.superuser],
])('%s', (_who, client) => {
  test.each([
    [{ fajrAngle: 0 }, 'The Fajr angle must be from 10 to 22.'],
    [{ ishaAngle: '' }, 'The Isha angle must be from 10 to 22.'],
    [{ dhuhrOffset: 600 }, 'The Dhuhr offset, in minutes, must be from -60 to 60.'],
    [{ hijriOffset: 9 }, 'The Hijri offset, in days, must be from -2 to 2.'],
    [{ latitude: 80 }, 'Latitude must be from -65 to 65.'],
    [{ timeZone: 'Africa/Kampla' }, 'The time zone must be a name such as Africa/Kampala.'],
    [{ websiteUrl: 'javascript:alert(1)' }, 'A link must begin with https://.'],
    [{ donationNumber: '0700000000' }, "The payee's name is required."],
  ])('cannot set %j, and phones hear of no change', async (values, message) => {
    const { cursor } = await server.pull();
    expect(Object.values(await refusal(client.collection('settings').update('associationmain', values)))).toEqual([
      message,
    ]);
    expect((await server.pull(undefined, cursor)).changes).toEqual([]);
  });

  test.each([
    [{ title: ' ' }, 'Title is required.'],
    [{ date: '2027-02-30' }, 'Date must be a real day, written like 2027-03-12.'],
    [{ time: '5pm' }, 'Time must be on the 24-hour clock, like 17:30.'],
    [{ time: '' }, 'Pick a time, or give it in words.'],
    [{ description: 'x'.repeat(5001) }, 'Description can have at most 5,000 characters; this has 5,001.'],
  ])('cannot post a bad event, and is told why (%#)', async (values, message) => {
    expect(Object.values(await refusal(client.collection('events').create(anEvent(values))))).toEqual([message]);
  });
});

test('the settings cannot be deleted or doubled, even in the dashboard', async () => {
  const settings = server.superuser.collection('settings');
  const { id, ...copy } = await settings.getOne('associationmain');
  await expect(settings.delete(id)).rejects.toThrow(/not deleted/);
  await expect(settings.create(copy)).rejects.toThrow(/one settings record/);
});

test("a file that only calls itself a picture is refused as an event's", async () => {
  const image = new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], 'poster.png', { type: 'image/png' });
  expect(await refusal(events.create(anEvent({ image })))).toHaveProperty('image');
});

test('a picture replaced or removed in the dashboard takes its small version with it', async () => {
  const both = () => ({ image: picture(), imageSmall: picture() });
  const { id } = await events.create(anEvent(both()));
  const dashboard = server.superuser.collection('events');
  expect((await dashboard.update(id, { title: 'Renamed' })).imageSmall).not.toBe('');
  expect((await dashboard.update(id, { image: picture('night') })).imageSmall).toBe('');
  expect((await events.update(id, both())).imageSmall).not.toBe('');
  expect((await dashboard.update(id, { image: '' })).imageSmall).toBe('');
});

test('an edit that began from an older version is refused', async () => {
  const { id, updated } = await events.create(anEvent());
  const from = { headers: { 'X-Base-Version': updated } };
  await events.update(id, { title: 'First' }, from);
  await expect(events.update(id, { title: 'Second' }, from)).rejects.toMatchObject({ status: 409 });
  expect((await events.getOne(id)).title).toBe('First');
});

test('only an admin removes the sample content, in one step, and it does not come back', async () => {
  const [sample] = await events.getFullList({ filter: 'sample = true' });
  const own = await server.superuser.collection('events').update(sample.id, { title: 'Made our own' });
  const remove = async (as) => (await server.call('/api/jamaa/sample', { as, method: 'DELETE' })).status;
  expect([await remove(undefined), await remove(await server.member())]).toEqual([401, 403]);
  expect((await server.pull(server.admin)).changes.some(({ data }) => data.sample)).toBe(true);
  const settings = () => server.admin.collection('settings').getFirstListItem('');
  const ownPeriod = { from: '2099-01-01', Fajr: '+15' };
  expect(await settings()).toMatchObject({ iqama: [{ Fajr: '+20' }], jumuahTime: '13:15' });
  await server.setSettings({ iqama: [...(await settings()).iqama, ownPeriod], jumuahTime: '13:30' });
  expect(await remove(server.admin)).toBe(204);
  expect(await settings()).toMatchObject({ iqama: [ownPeriod], jumuahTime: '13:30', jumuahPlace: '' });
  await server.stop();
  await server.start();
  const { changes } = await server.pull(server.admin);
  expect(changes.filter(({ data }) => data.sample)).toEqual([]);
  expect(changes.map(({ id }) => id)).toContain(own.id);
});

test('a WebP added in the dashboard is never served heavier than it came', async () => {
  const { id, image } = await server.superuser.collection('events').create(anEvent({ image: picture() }));
  const served = await (await fetch(`${server.address}/api/files/events/${id}/${image}?thumb=400x400f`)).blob();
  expect([served.type, served.size]).toEqual(['image/webp', picture().size]);
});
