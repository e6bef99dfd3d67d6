import { readFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { ADMIN_EMAIL, anEvent, PASSWORD, startServer } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { startSmtp } from '../support/smtp';
import { aSale } from '../support/stock';

const smtp = await startSmtp();
afterAll(smtp.close);
const server = await sharedServer(smtp.env);
const { admin, superuser, ask } = server;
const BY_ADMIN = `Admin (${ADMIN_EMAIL})`;
const BY_DASHBOARD = `${ADMIN_EMAIL} (dashboard)`;

async function recorded(deed) {
  const all = () => admin.collection('audit').getFullList({ sort: '@rowid' });
  const { length } = await all();
  await deed();
  return (await all()).slice(length).map(({ topic, what, by }) => [topic, what, by]);
}

test('roles, links, prices, settings, exports and deletions are recorded, from the app and the dashboard', async () => {
  const [member, product, event] = [
    await server.member(),
    await server.product(),
    await admin.collection('events').create(anEvent()),
  ];
  const entries = await recorded(async () => {
    await server.setRole(member, 'shopkeeper');
    await member.collection('products').update(product.id, { price: 30000 });
    await member.collection('products').update(product.id, { inStock: false });
    await member.send('/api/jamaa/exports', { method: 'POST', body: { what: 'orders', count: 1200 } });
    await superuser
      .collection('users')
      .update(member.id, { role: 'user', password: PASSWORD, passwordConfirm: PASSWORD });
    await ask(`members/${member.id}/link`);
    await server.setSettings({ name: 'MSA', transportFee: 5000 });
    await expect(server.setSettings({ fajrOffset: 600 })).rejects.toMatchObject({ status: 400 });
    await admin.collection('pages').update('privacynotice00', { text: 'Ours.' });
    await superuser.collection('events').delete(event.id);
    await ask(`members/${member.id}`, undefined, 'DELETE');
  });
  const byShopkeeper = `Amina (${member.email})`;
  expect(entries).toEqual([
    ['role', 'Changed the role of “Amina” from user to shopkeeper', BY_ADMIN],
    ['price', 'Set the price of “White kanzu” from UGX 25,000 to UGX 30,000', byShopkeeper],
    ['export', 'Exported orders: 1,200 rows', byShopkeeper],
    ['role', 'Changed the role of “Amina” from shopkeeper to user', BY_DASHBOARD],
    ['link', 'Set a new password for “Amina”', BY_DASHBOARD],
    ['link', 'Made a password reset link for “Amina”', BY_ADMIN],
    ['settings', 'Changed the name from “Muslim Students Association” to “MSA”', BY_ADMIN],
    ['price', 'Set the transport fee from UGX 4,000 to UGX 5,000', BY_ADMIN],
    ['settings', 'Changed the privacy page', BY_ADMIN],
    ['deletion', 'Deleted the event “Quran circle” of 2099-03-12', BY_DASHBOARD],
    ['deletion', 'Deleted the member “Amina”', BY_ADMIN],
  ]);
});

test('not even the dashboard changes the record', async () => {
  await server.setSettings({ place: 'Wandegeya' });
  const audit = superuser.collection('audit');
  const { id } = await audit.getFirstListItem('');
  for (const attempt of [
    () => audit.update(id, { by: 'Another' }),
    () => audit.delete(id),
    () => audit.create({ topic: 'role', what: 'Made up', by: 'Me' }),
    () => superuser.collections.truncate('audit'),
  ])
    expect(await recorded(() => expect(attempt()).rejects.toMatchObject({ status: 400 }))).toEqual([]);
});

test('every admin is told of a new donation number, in mail that carries the name, logo and contacts', async () => {
  const other = await server.member();
  await server.setRole(other, 'admin');
  const logo = new File([readFileSync(inProject('public/icons/icon-512.png'))], 'ours.png');
  const settings = await server.setSettings({
    name: 'Hill <MSA>',
    logo,
    contactEmail: 'chair@example.org',
    websiteUrl: 'example.org/msa',
  });
  expect(settings.websiteUrl).toBe('https://example.org/msa');
  await superuser
    .collection('settings')
    .update(settings.id, { donationNumber: '0700 000 001', donationPayee: 'Treasurer' });
  const told = () => smtp.inbox.filter(({ subject }) => subject === 'The donation number was changed · Hill <MSA>');
  await expect
    .poll(() =>
      told()
        .map(({ to }) => to.text)
        .sort(),
    )
    .toEqual([ADMIN_EMAIL, other.email].sort());
  const [{ text, html, replyTo }] = told();
  expect([text, replyTo.text]).toEqual([
    expect.stringContaining('from none to 0700 000 001 (Treasurer)'),
    'chair@example.org',
  ]);
  expect((await other.send('/api/jamaa/overview')).donationChanges).toMatchObject([{ by: BY_DASHBOARD }]);

  const { icons } = (await server.call('/manifest.webmanifest')).body;
  for (const text of [html, (await server.call('/')).text.split('<body>')[0], icons[0].src])
    expect(text).toContain(settings.logo);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(server.address + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the overview counts by the association's months, with the stall, and leaves out cancelled orders", async () => {
  const [member, product] = [await server.member(), await server.product()];
  await server.setSettings({ transportFee: 4000 });
  const orders = [];
  for (let count = 0; count < 4; count++) orders.push(await server.order(member, product));
  await admin.collection('orders').update(orders[0].id, { status: 'Cancelled' });
  await server.write(member, 'message.send', { message: 'Salaam' });
  const { month } = (await ask('overview', undefined, 'GET')).sales[3];
  const kampalaMidnight = Date.parse(`${month}-01T00:00+03:00`);
  for (const [index, instant] of [kampalaMidnight - 1, kampalaMidnight].entries())
    await server.sql(
      `UPDATE orders SET created = '${new Date(instant).toISOString().replace('T', ' ')}' WHERE id = '${orders[index + 1].id}'`,
    );
  await server.write(admin, 'stall.sell', aSale(product, { at: new Date(kampalaMidnight).toISOString() }));
  const { sales, ...rest } = await ask('overview', undefined, 'GET');
  expect(sales.map(({ value }) => value)).toEqual([0, 0, 54000, 79000, 0, 54000]);
  expect(rest).toMatchObject({ pendingOrders: 3, unreadMessages: 1 });
  await server.setRole(member, 'shopkeeper');
  expect(Object.keys(await member.send('/api/jamaa/overview')).sort()).toEqual(['pendingOrders', 'sales', 'shopMoney']);
});

test('the checklist goes by what happened, not by what is set', async () => {
  const mail = await startSmtp();
  const own = await startServer({ ...mail.env, SAMPLE_CONTENT: 'true' });
  onTestFinished(own.close);
  const state = () => own.ask('setup', undefined, 'GET');
  const first = await state();
  expect([first.mail.on, first.mail.last, first.google.on, first.backups.latest]).toEqual([true, null, false, '']);
  expect(first.samples).toBeGreaterThan(10);

  await own.ask('setup/test-mail');
  await own.superuser.backups.create('');
  await own.ask('sample', undefined, 'DELETE');
  expect(mail.inbox.map(({ to }) => to.text)).toEqual([ADMIN_EMAIL]);
  expect(await state()).toMatchObject({
    mail: { last: { ok: true } },
    backups: { latest: expect.stringMatching(/^20/) },
    samples: 0,
  });

  await mail.close();
  await expect(own.ask('setup/test-mail')).rejects.toThrow(/did not take it.*refused/);
  expect((await state()).mail.last).toMatchObject({ ok: false, error: expect.stringContaining('refused') });
  await own.superuser.settings.update({ smtp: { username: 'another' } });
  expect((await state()).mail.last).toBeNull();
});
