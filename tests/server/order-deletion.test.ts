import { afterAll, expect, test } from 'vitest';
import { formatOrderNumber } from '@/domain/shop/order';
import { startPushService } from '../support/push-service';
import { sharedServer } from '../support/shared-server';
import { startSmtp } from '../support/smtp';

const [service, smtp] = [await startPushService(), await startSmtp()];
afterAll(() => Promise.all([service.close(), smtp.close()]));
const server = await sharedServer({ ...service.env, ...smtp.env });
const orders = server.admin.collection('orders');
const kanzu = await server.product();

test('a buyer is told when an order that they are waiting for is deleted, but not one that was delivered', async () => {
  const [buyer, phone] = [await server.member(), service.newPhone()];
  const typed = { name: 'Typed name', address: 'Typed address' };
  const [delivered, pending] = [await server.order(buyer, kanzu), await server.order(buyer, kanzu, typed)];
  await orders.update(delivered.id, { status: 'Delivered' });
  await buyer.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds: ['orders'] } });
  await orders.delete(delivered.id);
  await orders.delete(pending.id);

  const told = [`Order ${formatOrderNumber(pending.number)} was cancelled`];
  const mails = () => smtp.inbox.filter(({ subject }) => subject.includes('cancelled'));
  await expect.poll(() => mails().map(({ subject }) => subject.split(' · ')[0])).toEqual(told);
  await expect.poll(async () => (await phone.read()).map(({ title }) => title)).toEqual(told);
  expect(mails()[0].to.text).toBe('amina@example.org');
  // Nobody has proved that address.
  expect(mails()[0].text).not.toContain('Typed');
});

test('a shopkeeper and an admin count the same cash after a buyer deletes their account', async () => {
  const [buyer, shopkeeper] = [await server.member(), await server.member()];
  await server.setRole(shopkeeper, 'shopkeeper');
  for (const status of ['Shipped', 'Delivered']) await orders.update((await server.order(buyer, kanzu)).id, { status });
  await server.superuser.collection('users').delete(buyer.id);

  const read = async (path, as) => (await server.call(`/api/jamaa/${path}`, { as })).body;
  const totals = { due: 54000, collected: 54000 };
  expect(await read('orders/cash', server.admin)).toMatchObject(totals);
  expect(await read('orders/cash', shopkeeper)).toMatchObject({ ...totals, unlisted: 108000 });
  expect((await read('orders/cash', server.admin)).unlisted).toBe(0);
  expect((await read('overview', shopkeeper)).sales.at(-1).value).toBe(108000);
});
