import { passthrough } from 'msw';
import { firstValueFrom } from 'rxjs';
import { beforeEach, expect, test } from 'vitest';
import { addEventWith, addManyEvents, removeEvents } from '../support/events';
import { FAULTS, networkFaults } from '../support/faults';
import { openPhone } from '../support/phone';
import { anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const faults = networkFaults();
const phone = await openPhone(server);
const { watchHistory } = await import('@/data/store/watch');
const member = await server.member();
const events = server.admin.collection('events');
const LONG = 'Bring a friend. '.repeat(300);

const titles = async () => (await phone.list('events')).items.map(({ title }) => title);
const pastList = async () => (await firstValueFrom(watchHistory('events', { before: '2025' }))).items.length;
const fetchOlder = async () => phone.fetchOlder('events', (await phone.readReach('events')).before);

beforeEach(async () => {
  await phone.signOut();
  await removeEvents(server);
  await phone.signIn(member);
});

test('the soonest events are in the list and its launch copy while later pages are still to come', async () => {
  await addManyEvents(server, 20, { description: LONG });
  await events.create(anEvent({ title: 'Soonest', date: '2098-01-01' }));
  faults.once('/api/jamaa/pull', FAULTS['no network']);
  // The handler added last answers first.
  faults.once('/api/jamaa/pull', passthrough);
  await expect(phone.sync()).rejects.toMatchObject({ status: 0 });
  expect([(await titles())[0], phone.useLaunchCopy.getState().records.events[0]?.data.title]).toEqual([
    'Soonest',
    'Soonest',
  ]);
});

test('a past event that was opened once stays on the phone, and follows later edits and its deletion', async () => {
  const { id } = await addEventWith(server, [member], { title: 'Old', date: '2020-01-01' });
  await phone.sync();
  expect(await titles()).toEqual([]);
  await phone.fetchIfSkipped('events', id);
  await expect.poll(titles).toEqual(['Old']);
  expect([(await phone.list('rsvps')).total, (await phone.list('turnouts')).items]).toEqual([
    1,
    [{ id, going: 1, waiting: 0 }],
  ]);
  await events.update(id, { title: 'Corrected' });
  await phone.sync();
  await expect.poll(titles).toEqual(['Corrected']);
  await events.delete(id);
  await phone.sync();
  await expect.poll(titles).toEqual([]);
});

test('a link to a past event does not wait for the rest of a first download', async () => {
  const { id } = await events.create(anEvent({ title: 'Old', date: '2020-01-01' }));
  await addManyEvents(server, 250, { description: LONG });
  let opened;
  let seenBeforeLastPage;
  faults.once('/api/jamaa/pull', async () => {
    seenBeforeLastPage = (await titles())[0];
    return passthrough();
  });
  faults.once('/api/jamaa/pull', () => {
    opened = phone.fetchIfSkipped('events', id);
    return passthrough();
  });
  faults.once('/api/jamaa/pull', passthrough);
  await phone.sync();
  await opened;
  expect(seenBeforeLastPage).toBe('Old');
});

test('the list of past events never has a gap, whatever was opened by a link', async () => {
  const { id } = await events.create(anEvent({ date: '2019-01-01' }));
  await addManyEvents(server, 20, { date: '2020-01-01' });
  await addManyEvents(server, 20, { date: '2021-01-01' });
  await phone.sync();
  await phone.fetchIfSkipped('events', id);
  expect(await pastList()).toBe(0);
  await fetchOlder();
  await expect.poll(pastList).toBe(20);
  await fetchOlder();
  await expect.poll(pastList).toBe(41);
});

test('past events that were fetched just before a restore do not outlive it', async () => {
  await events.create(anEvent({ title: 'As backed up', date: '2020-01-01' }));
  await phone.sync();
  const restore = await server.backUp();
  const { id } = await events.create(anEvent({ title: 'Posted later', date: '2020-01-02' }));
  await phone.fetchIfSkipped('events', id);
  await restore();
  await fetchOlder();
  await phone.sync();
  await expect.poll(titles).toEqual(['As backed up']);
  expect((await phone.readReach('events')).before).toBe('');
});
