import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import PocketBase, { BaseAuthStore } from 'pocketbase';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { loadSet, SETS } from '../releases/data-set';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { picture, scratch } from '../support/server';
import { contentsOf } from '../support/server-contents';
import { recordsFor, withoutSkipped } from '../support/server-truth';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const phones = await preparePhones();
afterAll(phones.close);

test('an order that was delivered under 0.2.0 counts as paid, and is not booked', async () => {
  const dataDir = scratch();
  const { superuserToken } = loadSet(
    join(SETS, '0.2.0'),
    dataDir,
    randomUUID(),
    "UPDATE orders SET status = 'Delivered';",
  );
  await server.stop();
  await server.start({ DATA_DIR: dataDir });
  onTestFinished(() => server.stop().then(() => rmSync(dataDir, { recursive: true })));
  const superuser = new PocketBase(server.address, new BaseAuthStore());
  superuser.authStore.save(superuserToken);
  const [{ id, total, fee }] = await superuser.collection('orders').getFullList();
  expect(await superuser.collection('orders').update(id, { note: 'Saved again' })).toMatchObject({
    payment: 'paid',
    paid: total + fee,
  });
  expect(await superuser.send('/api/jamaa/orders/cash', {})).toMatchObject({ due: 0, collected: total + fee });
  expect(await superuser.collection('bookEntries').getFullList()).toEqual([]);
});

describe.each(readdirSync(SETS))('the data of release %s', (name) => {
  test('opens whole on server and phone, and the unsent work is sent', async () => {
    const dataDir = scratch();
    const { storage, expected, superuserToken } = loadSet(join(SETS, name), dataDir, randomUUID());
    await server.stop();
    await server.start({ DATA_DIR: dataDir });
    const network = await startNetwork(server);
    onTestFinished(() =>
      Promise.all([network.close(), server.stop()]).then(() => rmSync(dataDir, { recursive: true })),
    );
    const superuser = new PocketBase(server.address, new BaseAuthStore());
    superuser.authStore.save(superuserToken);

    // A later release may add fields and records. A signal is touched whenever phones should pull.
    const records = Object.entries(expected.server.records).filter(([key]) => !key.startsWith('signals/'));
    expect(await contentsOf(superuser)).toMatchObject({ ...expected.server, records: Object.fromEntries(records) });

    network.set('down');
    const phone = await phones.open(network.address, storage);
    const savedBefore = (key) => JSON.parse(storage.local[key]).state;
    const shown = async () => [await phone.session(), await phone.settings()];
    // The sets of 0.1.0 and 0.2.0 have no `shown`, `screenState`, `unsentCount` or `afterwards`.
    const asBefore = expected.shown ?? [savedBefore('jamaa.session'), savedBefore('jamaa.site').settings];
    expect(await shown(), 'before any database has opened').toMatchObject(asBefore);
    await phone.start();
    await expect.poll(async () => (await phone.launchCopy()).records.products).toHaveLength(1);
    expect(await shown()).toMatchObject(asBefore);
    const held = async () => ({ cart: await phone.cart(), draft: await phone.draft('checkout') });
    expect({ records: await phone.records(), ...(await held()) }).toMatchObject(expected.phone);
    expect(await phone.screenState()).toMatchObject(expected.screenState ?? {});
    expect(await phone.countUnsent()).toBe(expected.unsentCount ?? 3);

    network.set('up');
    await phone.wake();
    const unsettled = async () => (await phone.outbox()).filter(({ state }) => state !== 'landed');
    await expect.poll(unsettled).toMatchObject([{ state: 'refused', payload: { note: 'Refused' } }]);
    const onServer = await recordsFor(superuser, { id: expected.member });
    await expect.poll(() => phone.records()).toEqual(await withoutSkipped(onServer, phone, await phone.records()));
    expect(
      await superuser.collection('orders').getFullList({ sort: 'note', filter: 'note != "Unwanted"' }),
    ).toMatchObject([
      { note: 'Received', status: 'Shipped', recovered: false },
      { note: 'Unsent', writeId: expected.unsentOrder, total: 50000, fee: 4500 },
    ]);
    for (const [collection, values] of expected.afterwards ?? [])
      expect(await superuser.collection(collection).getFullList()).toContainEqual(expect.objectContaining(values));
    const member = await superuser.collection('users').getOne(expected.member);
    const photo = await fetch(
      superuser.files.getURL(member, member.avatar, { token: await superuser.files.getToken() }),
    );
    expect([member.name, await photo.arrayBuffer()]).toEqual(['Amina N', await picture('mat').arrayBuffer()]);
    expect(expected.phone).toMatchObject(await held());
    expect(await phone.storageFault()).toBeUndefined();
    expect(network.seen.join('\n'), 'a download from nothing').not.toMatch(/cursor=$/m);
  });

  test('holds no password, key or token', () => {
    const text = ['server.sql', 'phone.json', 'expected.json'].map((file) => readFileSync(join(SETS, name, file)));
    // PocketBase's keys are 50 letters and digits.
    const secret = /\$2[aby]\$|eyJ[\w-]+\.|privateKey"?:"[^"]|["'][A-Za-z\d]{50}["']|"(password|\w*secret)":"[^"<]/i;
    expect(text.join('').match(secret)?.[0]).toBeUndefined();
  });
});
