import { readFileSync } from 'node:fs';
import { filePath, PICTURE_SIZES } from '../../src/domain/core/pictures';
import { downloadBy, expect, expectPictureShown, heading, link, radio, signIn, tab, test } from '../support/browser';
import { inspectPicture, sidewaysPhoto } from '../support/photos';
import { ADMIN_EMAIL, anEvent, PASSWORD, PDF_PATH } from '../support/server';

async function openDashboard(page) {
  await page.goto('/_/');
  await page.locator('input[type=email], input[name=identity]').first().fill(ADMIN_EMAIL);
  await page.locator('input[type=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
}

test("in PocketBase's own dashboard an order can be edited, but not from a form that has gone stale", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const member = await server.member();
  const { id, number, writeId } = await server.order(member, await server.product());
  await openDashboard(page);
  await page.getByText('orders', { exact: true }).first().click();

  async function saveAddress(from, to, meanwhile = async () => undefined) {
    // The form fills from the list at once, and again from the server.
    const [reloaded] = await Promise.all([
      page.waitForResponse((reply) => reply.request().method() === 'GET' && reply.url().includes(`/records/${id}`)),
      page.locator('tbody tr', { hasText: number }).locator('td').nth(2).click(),
    ]);
    await reloaded.finished();
    const address = page.locator('[name=address]');
    await expect(address).toHaveValue(from);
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

test('an event, a product and a resource made in the dashboard reach an open phone', async ({ page, desk, server }) => {
  const photo = await sidewaysPhoto(desk, 1600);
  await signIn(page, await server.member(), '/events');
  await expect(page.getByText('No events found.')).toBeVisible();
  await openDashboard(desk);
  const form = desk.locator('.record-upsert-modal');

  async function create(collection, values, files, more = async () => undefined) {
    await desk.getByText(collection, { exact: true }).first().click();
    await expect(desk).toHaveTitle(new RegExp(collection));
    await desk.getByRole('button', { name: 'New record' }).first().click();
    for (const [name, value] of Object.entries(values)) await form.locator(`[name=${name}]`).fill(value);
    await form.locator('input[type=file]').first().setInputFiles(files);
    await more();
    await form
      .getByRole('button', { name: /Create/ })
      .first()
      .click();
    await expect(form).toHaveCount(0);
  }
  async function expectLightPicture(size) {
    const image = page
      .getByRole('main')
      .locator(`img[src*="thumb=${size === 'small' ? 400 : 1280}"]`)
      .first();
    await expectPictureShown(image);
    const { bytes, ...rest } = await inspectPicture(page, await image.getAttribute('src'));
    expect(bytes).toBeLessThanOrEqual(PICTURE_SIZES[size].bytes);
    expect(rest).toEqual({ upright: true, located: false });
  }

  await create('events', anEvent(), photo);
  for (const text of ['Quran circle', 'Thu 12 Mar', '17:30', 'Campus mosque'])
    await expect(page.getByRole('main')).toContainText(text);
  await expectLightPicture('small');
  const event = await server.admin.collection('events').getFirstListItem('');
  expect((await server.call(filePath('events', event.id, event.image))).text.includes('SECRET-PLACE')).toBe(false);

  await tab(page, 'Shop').click();
  await expect(page.getByText('No products found. Soon We will Upload...')).toBeVisible();
  const kanzu = { name: 'White kanzu', price: '25000', shortDesc: 'For Friday', longDesc: 'Cotton.' };
  await create('products', kanzu, photo, async () => {
    await form.getByText('category', { exact: true }).click();
    await form.getByText('Brother', { exact: true }).click();
    await form.getByText('inStock', { exact: true }).click();
    await expect(form.locator('[name=inStock]')).toBeChecked();
    await form.locator('[contenteditable]').first().fill('["S", "M"]');
  });
  await expect(page.getByRole('main')).toContainText('UGX 25,000');
  await expectLightPicture('small');
  await page.getByText('White kanzu').click();
  await expect(page.getByText('Cotton.')).toBeVisible();
  await expectLightPicture('full');
  await radio(page, 'M').check();
  await expect(page.getByRole('button', { name: /Add to cart/i })).toBeEnabled();

  await link(page.getByRole('contentinfo'), 'Resources').click();
  await create('resources', { title: 'Twelve hadith', description: 'Short ones.' }, PDF_PATH);
  await expect(heading(page, 'Twelve hadith')).toBeVisible();
  await expect(page.getByText(/^PDF · \d+ kB$/)).toBeVisible();
  expect((await downloadBy(link(page, 'Download PDF'))).equals(readFileSync(PDF_PATH))).toBe(true);
});
