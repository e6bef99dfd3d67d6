import { HttpResponse, passthrough } from 'msw';
import { beforeEach, expect, test, vi } from 'vitest';
import { addManyEvents } from '../support/events';
import { FAULTS, networkFaults, OURS } from '../support/faults';
import { openPhone } from '../support/phone';
import { anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const faults = networkFaults();
const phone = await openPhone(server);
const member = await server.member();
const events = server.superuser.collection('events');
const titles = async (range) => (await phone.list('events', range)).items.map(({ title }) => title);

beforeEach(async () => {
  await server.superuser.collections.truncate('events');
  await phone.signIn(member);
  await phone.sync();
});

test('events come in date order, a page at a time, in either direction', async () => {
  for (const [title, date, time] of [
    ['d', '2027-03-13', '08:00'],
    ['c', '2027-03-12', ''],
    ['b', '2027-03-12', '17:00'],
    ['a', '2027-01-01', '23:00'],
    ['e', '2028-01-01', '01:00'],
  ]) {
    await events.create(anEvent({ title, date, time, timeNote: 'after Isha' }));
  }
  await phone.sync();
  await expect.poll(() => titles({ from: '2027-03-12' })).toEqual(['b', 'c', 'd', 'e']);
  expect(await titles({ page: 2, pageSize: 2 })).toEqual(['c', 'd']);
  expect(await titles({ before: '2027-12-31', reversed: true, pageSize: 3 })).toEqual(['d', 'c', 'b']);
  expect(await titles({ before: '2027-12-31', reversed: true, pageSize: 3, page: 99 })).toEqual(['a']);
});

test('an event deleted in the dashboard while the phone is away is gone after its next sync', async () => {
  const { id } = await events.create(anEvent());
  await phone.sync();
  await expect.poll(titles).toHaveLength(1);
  await events.delete(id);
  await phone.sync();
  await expect.poll(titles).toEqual([]);
});

test.each(Object.keys(FAULTS))(
  'with %s the phone is offline, keeps what it has, and catches up afterwards',
  async (fault) => {
    await events.create(anEvent({ title: 'Old' }));
    await phone.sync();
    await events.create(anEvent({ title: 'New', time: '18:00' }));
    faults.once('/api/jamaa/pull', FAULTS[fault]);
    await expect(phone.sync()).rejects.not.toHaveProperty('reason');
    expect([phone.useConnection.getState().online, await titles()]).toEqual([false, ['Old']]);
    await phone.sync();
    await expect.poll(titles).toEqual(['Old', 'New']);
  },
);

test('after a restore the phone equals the server again', async () => {
  const kept = await events.create(anEvent({ title: 'As backed up' }));
  const restore = await server.backUp();
  await events.update(kept.id, { title: 'Edited later' });
  await events.create(anEvent({ title: 'Posted later' }));
  await phone.sync();
  await restore();
  await phone.sync();
  await expect.poll(titles).toEqual(['As backed up']);
});

test('a page that a full phone could not store is reported, and fetched again', async () => {
  await events.create(anEvent());
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No space left.', 'QuotaExceededError');
  });
  await expect(phone.sync()).rejects.toThrow(/No space left/);
  full.mockRestore();
  expect(phone.useStorageFault.getState().fault).toBe('full');
  await phone.sync();
  await expect.poll(titles).toHaveLength(1);
});

test("a deleted account's data leaves the phone, which goes on as a visitor's", async () => {
  const leaving = await server.member();
  await events.create(anEvent());
  await phone.signIn(leaving);
  await phone.sync();
  await server.superuser.collection('users').delete(leaving.id);
  await phone.sync().catch(phone.endDeadSession);
  expect(phone.useSession.getState()).toMatchObject({ member: null, removed: true });
  await expect.poll(async () => [await titles(), (await phone.list('users')).total]).toEqual([[], 0]);
  phone.visitorPulls.run();
  await expect.poll(() => phone.useLaunchCopy.getState().cursor).not.toBe('');
  expect(phone.useLaunchCopy.getState().records.settings).toHaveLength(1);
  expect(JSON.stringify(phone.useLaunchCopy.getState())).not.toContain(leaving.email);
});

test('a fresh pull that is cut short leaves what the phone had readable, and finishes later', async () => {
  await addManyEvents(server, 210, { date: '2098-01-01' });
  await events.create(anEvent({ title: 'Upcoming' }));
  const restore = await server.backUp();
  await events.create(anEvent({ title: 'Lost in the restore', time: '18:00' }));
  await phone.sync();
  await restore();
  faults.once('/api/jamaa/pull', FAULTS['no network']);
  // The handler added last answers first.
  faults.once('/api/jamaa/pull', passthrough);
  await expect(phone.sync()).rejects.toMatchObject({ status: 0 });
  expect(await titles({ from: '2099' })).toEqual(['Upcoming', 'Lost in the restore']);
  await phone.sync();
  await expect.poll(() => titles({ from: '2099' })).toEqual(['Upcoming']);
});

test('a pull that finds the server busy leaves the phone online', async () => {
  faults.once('/api/jamaa/pull', () =>
    HttpResponse.json({ status: 503, message: 'Busy.' }, { status: 503, headers: OURS }),
  );
  await expect(phone.sync()).rejects.toThrow('Busy.');
  expect(phone.useConnection.getState().online).toBe(true);
});
