import { ACCOUNTS } from '../../src/domain/money/setup';
import { aDraft, book } from '../support/book';
import {
  button,
  downloaded,
  expect,
  field,
  fill,
  link,
  navigate,
  radio,
  setOnline,
  signIn,
  test,
} from '../support/browser';
import { aLine, newId } from '../support/server';

test('an order is paid by mobile money and cash, is ready to collect, and is refunded', async ({
  page,
  desk,
  context,
  network,
  server,
}) => {
  const { admin } = server;
  await admin.collection('bookAccounts').update(ACCOUNTS.mtn, { number: '0772000111', payee: 'MSA' });
  await book(server, admin, aDraft({ type: 'opening' }));
  await server.setSettings({ allowCollection: true });
  await signIn(desk, admin, '/admin/money/setup');
  await desk.getByRole('switch', { name: 'Offer mobile money at checkout' }).click();
  await expect(desk.getByText('Checkout now offers mobile money')).toBeVisible();

  const member = await server.member();
  await signIn(page, member, '/checkout', {
    'jamaa.member.cart': { id: newId(), lines: [aLine(await server.product())] },
  });
  await downloaded(page);
  await radio(page, 'Collect at the mosque').check();
  await radio(page, 'Mobile money').check();
  await button(page, 'Place order · UGX 50,000').click();
  await expect(page.getByText('The shop has received it')).toBeVisible();
  await fill(page, { 'Amount (UGX)': '30,000' });
  await expect(link(page, 'Dial the code')).toHaveAttribute('href', 'tel:*165*1*1*0772000111*30000%23');
  await setOnline(context, network, false);
  await button(page, 'I have paid').click();
  await expect(field(page, 'Amount (UGX)')).toHaveValue('20,000');
  await setOnline(context, network, true);

  await navigate(desk, '/admin/orders');
  const [row, card] = [desk, page].map((screen) => screen.getByRole('article'));
  await expect(row).toContainText('Says they sent UGX 30,000');
  const [claim] = await admin.collection('bookClaims').getFullList();
  await book(server, admin, aDraft({ amount: 30000, userId: member.id, claim: claim.id }));
  await expect(card).toContainText(/Paid part.*Left to payUGX 20,000/);
  await field(desk, 'Status').selectOption('Ready to collect');
  await expect(card.locator('header')).toContainText('Ready to collect');
  await button(desk, 'Take cash').click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Take cash' }).click();
  await expect(desk.getByText('Cash collectedUGX 20,000')).toBeVisible();
  await expect(button(page, 'I have paid')).toBeHidden();

  await button(page, 'Cancel order').click();
  await expect(page.getByRole('dialog')).toContainText('The shop will owe you UGX 50,000.');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel order' }).click();
  await expect(card.locator('header')).toContainText('Refund due');
  await button(desk, 'Record refund').click();
  await radio(desk, 'MTN').check();
  await desk.getByRole('dialog').getByRole('button', { name: 'Record refund' }).click();
  await expect(card.locator('header')).toContainText('Refunded');

  const owing = await server.order(member, await server.product());
  const newest = row.filter({ hasText: owing.address });
  await field(newest, 'Status').selectOption('Delivered, not paid');
  await expect(newest.locator('header')).toContainText('DeliveredNot paid');
  await field(desk, 'Show').selectOption('Not paid');
  await expect(row).toHaveCount(1);
  await field(newest, 'Status').selectOption('Delivered');
  await expect(desk.getByText('Cash collectedUGX 54,000')).toBeVisible();
});
