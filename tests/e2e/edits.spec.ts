import { button, expect, field, fill, items, link, navigate, signIn, test } from '../support/browser';
import { addEventWith } from '../support/events';
import { aLine, newId, picture } from '../support/server';

test('a draft of a product undoes neither its stock nor the removal of a picture', async ({ page, server }) => {
  const products = server.admin.collection('products');
  const { id, images } = await server.product({ images: [picture('kanzu'), picture('cap')] });
  await signIn(page, server.admin, `/admin/edit-product/${id}`);
  await fill(page, { Price: '30000' });
  await products.update(id, { inStock: false });
  await page.reload();
  await expect(field(page, 'Price')).toHaveValue('30000');
  await products.update(id, { 'images-': images[0] });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Product updated')).toBeVisible();
  expect(await products.getOne(id)).toMatchObject({ price: 30000, inStock: false, images: [images[1]] });
});

test('a member who is being edited stays on the page when someone signs up', async ({ page, server }) => {
  const { id } = await server.ask('members', { name: 'Hawa', email: 'hawa@example.org', phone: '0772123456' });
  const add = (name) => server.ask('members', { name, email: `${name}@example.org` });
  for (const name of ['Ali', 'Musa', 'Isa', 'Yusuf']) await add(name);
  await signIn(page, server.admin, '/admin/users');
  await button(page, 'Edit Hawa').click();
  await fill(page, { Name: 'Hawa Nakato' });
  await server.member({ name: 'Zainab' });
  // The list is read again at the next news of any kind.
  await server.product();
  await expect(items(page, 'Users').first()).toContainText('Zainab');
  await button(page, 'Save').click();
  await expect(page.getByText('User updated')).toBeVisible();
  expect((await server.admin.collection('members').getOne(id)).name).toBe('Hawa Nakato');
});

test('Shipped and at once Delivered are both saved, with no question', async ({ page, server }) => {
  const { id } = await server.order(await server.member(), await server.product());
  await signIn(page, server.admin, '/admin/orders');
  await field(page, 'Status').evaluate((select: HTMLSelectElement) => {
    for (const status of ['Shipped', 'Delivered']) {
      select.value = status;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
  await expect(page.locator('article header')).toContainText('Delivered');
  const { history } = await server.admin.collection('orders').getOne(id);
  expect(history.map(({ status }) => status)).toEqual(['Pending', 'Shipped', 'Delivered']);
});

test("checkout keeps the address that was typed, and follows the profile's new phone", async ({ page, server }) => {
  const [member, product] = [await server.member(), await server.product()];
  await signIn(page, member, '/checkout', { 'jamaa.member.cart': { id: newId(), lines: [aLine(product)] } });
  await fill(page, { Address: 'Africa Hall' });
  await navigate(page, '/edit-profile');
  await expect(button(page, 'Save changes')).toBeVisible();
  await page.getByLabel('Phone').fill('0700111222');
  await button(page, 'Save changes').click();
  await expect(link(page, 'Edit Profile')).toBeVisible();
  await navigate(page, '/checkout');
  await expect(field(page, 'Address')).toHaveValue('Africa Hall');
  await expect(page.getByLabel('Phone')).toHaveValue('0700111222');
});

test('a past date gets a warning, and deleting a week names its day and replies', async ({ page, server }) => {
  await addEventWith(server, [server.admin], { date: '2099-03-02', repeatUntil: '2099-03-09' });
  await signIn(page, server.admin, '/admin/manage-events');
  await link(page, 'All weeks of Quran circle').click();
  await button(items(page, 'Weeks').first(), 'Delete Quran circle').click();
  await expect.soft(page.getByRole('dialog')).toContainText(/Mon 2 Mar 2099.*1 reply/);
  await button(page, 'Cancel').click();

  await link(page, 'Manage events').click();
  await link(page, 'Post event').click();
  await fill(page, { Title: 'Iftar', Date: '2020-01-10', Time: '19:00', Location: 'Hall', Description: 'Dates.' });
  await button(page, 'Post event').click();
  await expect(page.getByRole('dialog')).toContainText('Fri 10 Jan 2020 has passed');
  await button(page, 'Keep this date').click();
  await expect(items(page, 'Events')).toHaveText([/Iftar/]);
});
