import { expect, test } from '../support/browser';
import { ADMIN_EMAIL, PASSWORD } from '../support/server';

test.use({ viewport: { width: 1280, height: 800 } });

test("in PocketBase's own dashboard an order can be edited, but not from a form that has gone stale", async ({
  page,
  server,
}) => {
  const member = await server.member();
  const { id, number, writeId } = await server.order(member, await server.product());
  await page.goto('/_/');
  await page.locator('input[type=email], input[name=identity]').first().fill(ADMIN_EMAIL);
  await page.locator('input[type=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('orders', { exact: true }).first().click();

  async function saveAddress(from, to, meanwhile = async () => undefined) {
    await page.locator('tbody tr', { hasText: number }).locator('td').nth(2).click();
    const address = page.locator('[name=address]');
    await expect(address).toHaveValue(from);
    // The form fills from the list at once, and again from the server.
    await page.waitForTimeout(1000);
    await meanwhile();
    await address.fill(to);
    const save = page.getByRole('button', { name: /Save changes/ }).first();
    const [response] = await Promise.all([
      page.waitForResponse((reply) => reply.request().method() === 'PATCH'),
      save.click(),
    ]);
    return response.status();
  }
  expect(await saveAddress('Mary Stuart Hall', 'Africa Hall')).toBe(200);
  await expect(page.locator('[name=address]')).toHaveCount(0);
  expect(
    await saveAddress('Africa Hall', 'Lumumba Hall', () => server.write(member, 'order.cancel', { order: writeId })),
  ).toBe(409);
  expect(await server.admin.collection('orders').getOne(id)).toMatchObject({
    status: 'cancelled by user',
    address: 'Africa Hall',
  });
});
