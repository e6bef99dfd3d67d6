import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { COMMITTEE } from '@/domain/core/groups';
import { buildWithExtraFeature } from '../support/extra-feature';
import { openPhone } from '../support/phone';
import { listen } from '../support/realtime';

const server = await (await buildWithExtraFeature())();
afterAll(server.close);
const { superuser } = server;
const phone = await openPhone(server);
const { openStore } = await import('@/data/store/database');
const [member, outsider] = [await server.member(), await server.member()];

async function setRights({ role = 'user', permissions = [] }) {
  await server.grant(member, permissions);
  await superuser.collection('users').update(member.id, { role });
}
const add = (name, values) => superuser.collection(name).create(values);

/** This phone's code does not know the kind, so it is read from the store itself. */
async function onPhone(kind) {
  await phone.sync();
  const found = await (await openStore()).find({ selector: { kind } }).exec();
  return found.map((record) => record.data.text).sort();
}

beforeEach(async () => {
  await setRights({});
  for (const name of ['minutes', 'reminders']) {
    for (const { id } of await superuser.collection(name).getFullList()) await superuser.collection(name).delete(id);
  }
  await phone.signIn(member);
});

describe.each([
  ['a permission', 'minutes', {}, { permissions: ['minutes.keep'] }, member.id],
  ['a permission that comes with a role', 'minutes', {}, { role: 'admin' }, member.id],
  ['a group', 'reminders', { circle: COMMITTEE }, { permissions: ['events.manage'] }, COMMITTEE],
])('a kind whose audience is %s', (_audience, kind, values, rights, signal) => {
  test('reaches the phone of someone who gains that, older records included', async () => {
    await add(kind, { ...values, text: 'Older' });
    expect(await onPhone(kind)).toEqual([]);
    await setRights(rights);
    expect(await onPhone(kind)).toEqual(['Older']);
    await add(kind, { ...values, text: 'Newer' });
    expect(await onPhone(kind)).toEqual(['Newer', 'Older']);
  });

  test('leaves the phone of someone who loses it', async () => {
    await setRights(rights);
    await add(kind, { ...values, text: 'Private' });
    expect(await onPhone(kind)).toEqual(['Private']);
    await setRights({});
    expect(await onPhone(kind)).toEqual([]);
  });

  test('is kept from others, in the API and in a pull with an insider’s cursor', async () => {
    await setRights(rights);
    const { cursor } = await server.pull(member);
    const { id } = await add(kind, { ...values, text: 'Private' });
    const idsFor = async (as) => (await as.collection(kind).getFullList()).map((record) => record.id);
    expect([await idsFor(member), await idsFor(outsider), await idsFor(server.guest())]).toEqual([[id], [], []]);
    expect(JSON.stringify(await server.pull(outsider, cursor.replace(member.id, outsider.id)))).not.toContain(id);
  });

  test('is signalled to its audience alone', async () => {
    await setRights(rights);
    const topics = [`signals/${signal}`, `signals/${outsider.id}`];
    const [inside, outside] = [await listen(server, member, topics), await listen(server, outsider, topics)];
    await add(kind, { ...values, text: 'Private' });
    await expect.poll(() => inside.text).toContain(`signals/${signal}`);
    // A later signal of their own shows that the first would have arrived by now.
    await outsider.collection('users').update(outsider.id, { name: `Outsider ${Math.random()}` });
    await expect.poll(() => outside.text).toContain(`signals/${outsider.id}`);
    expect(outside.text).not.toContain(signal);
  });
});

test('a record that is moved into a group leaves the others’ phones, and comes back when it is moved out', async () => {
  const { id } = await add('reminders', { text: 'Halaqa' });
  expect(await onPhone('reminders')).toEqual(['Halaqa']);
  await superuser.collection('reminders').update(id, { circle: COMMITTEE });
  expect(await onPhone('reminders')).toEqual([]);
  await superuser.collection('reminders').update(id, { circle: '' });
  expect(await onPhone('reminders')).toEqual(['Halaqa']);
});

test('a permission that no kind is sent to costs no new download', async () => {
  await setRights({ permissions: ['gallery.manage'] });
  const { cursor } = await server.pull(member);
  await setRights({ permissions: ['events.manage'] });
  expect((await server.pull(member, cursor)).fresh).toBe(false);
});

test('the right to a write is checked when it arrives, not when it was made', async () => {
  await setRights({ permissions: ['minutes.keep'] });
  await phone.submitWrite('minutes.add', { text: 'In time' });
  expect(await onPhone('minutes')).toEqual(['In time']);
  const late = await phone.submitWrite('minutes.add', { text: 'Too late' });
  await setRights({ permissions: [] });
  await phone.sync();
  expect(await phone.outboxDb.writes.get({ id: late })).toMatchObject({
    state: 'refused',
    refusal: { code: 'forbidden' },
  });
});
