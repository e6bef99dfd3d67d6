import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ACCOUNTS } from '../../src/domain/money/setup';
import { aDraft, book } from '../support/book';
import {
  button,
  collectErrors,
  everythingStored,
  expect,
  field,
  heading,
  items,
  readyForOffline,
  signIn,
  statusLine,
  test,
} from '../support/browser';
import { cameraShowing, holdsDoor, nameKeeper, reportOf } from '../support/door';
import { addEventWith } from '../support/events';
import { scratch } from '../support/server';

const answer = (page, title) => page.getByRole('dialog', { name: title, exact: true });

test('a door that was never opened scans a real ticket from a cold start with the server stopped @whole', async ({
  server,
  launchOptions,
}) => {
  const [keeper, amina] = [await server.member({ name: 'Keeper' }), await server.member({ name: 'Amina Nakato' })];
  const event = await addEventWith(server, [amina], {});
  const { ticket } = await amina.collection('rsvps').getFirstListItem('');
  const folder = scratch();
  const args = [...launchOptions.args, ...cameraShowing(ticket, join(folder, 'camera.y4m'))];
  async function launch(work) {
    const options = { ...launchOptions, args, baseURL: server.address, serviceWorkers: 'allow' };
    const context = await chromium.launchPersistentContext(join(folder, 'profile'), options);
    const errors = collectErrors(context);
    await work(context.pages()[0]).finally(() => context.close());
    expect(errors).toEqual([]);
  }

  await launch(async (page) => {
    await signIn(page, keeper);
    await readyForOffline(page);
    expect(await everythingStored(page)).not.toContain('door-screen');
    await nameKeeper(server, event, keeper);
    await expect(page.getByRole('link', { name: /You keep the door/ })).toBeVisible();
    await expect.poll(() => page.evaluate(holdsDoor)).toBe(true);
  });
  await server.stop();

  await launch(async (page) => {
    await page.goto(`/door/${event.id}`);
    await expect(answer(page, 'Welcome')).toContainText('Amina Nakato');
    // The welcome closes by itself, with the code still in view.
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(statusLine(page)).toContainText('1 waiting');
    await page.reload();
    await expect(answer(page, 'Already in')).toContainText(/At \d\d:\d\d, at this door/);
    await button(page, 'Next').click();
    await button(page, 'Walk-in').click();
    await field(page, 'Name (optional)').fill('Passing Visitor');
    await button(page, 'Let in').click();
    await expect(statusLine(page)).toContainText('2 waiting');

    await server.start();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(async () => (await reportOf(server, event)).people).toBe(2);
    expect(await amina.collection('rsvps').getFirstListItem('')).toMatchObject({ attended: true });
    await expect(statusLine(page)).not.toContainText('waiting');
    await server.stop();

    expect(await everythingStored(page)).toContain('Passing Visitor');
    await page.clock.setFixedTime(Date.parse(event.date) + 2 * 86_400_000);
    await page.goto('/more');
    await expect.poll(() => everythingStored(page)).not.toMatch(/Passing Visitor|\/doors\//);
  });
  rmSync(folder, { recursive: true });
});

test('a door with no camera takes cash, lets guests in apart and undoes a mistake', async ({ page, desk, server }) => {
  const [keeper, amina] = [await server.member({ name: 'Musa Kato' }), await server.member({ name: 'Amina Nakato' })];
  await book(server, server.admin, aDraft({ type: 'opening', account: ACCOUNTS.cash }));
  const event = await addEventWith(server, [], { price: 5000, guests: 2 });
  const { code } = await server.superuser.collection('rsvps').create({ event: event.id, userId: amina.id, guests: 2 });
  await signIn(desk, server.admin, `/admin/doors/${event.id}`);
  await field(desk, 'Add a doorkeeper').fill('musa');
  await desk.getByRole('button', { name: /Musa Kato/ }).click();
  await expect(items(desk, 'Doorkeepers')).toHaveCount(1);

  await signIn(page, keeper, `/door/${event.id}`);
  await expect(button(page, 'Start the camera')).toBeVisible();
  async function find(typed, name) {
    await field(page, 'Name or short code').fill(typed);
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  }
  await find('nakato', 'Amina');
  await button(answer(page, 'Not paid'), 'One fewer').click();
  await button(page, 'Take UGX 15,000 and let 2 in').click();
  await expect(answer(page, 'Welcome')).toBeVisible();
  await button(page, 'Next').click();
  await find(code, 'Amina');
  await button(answer(page, 'Already in'), 'Let 1 guest in').click();
  await button(page, 'Next').click();
  await find('Jaaja', 'Someone else');
  await button(page, 'Take UGX 5,000 and let in').click();
  await expect(items(desk, 'Doorkeepers')).toContainText('4 let in · UGX 20,000 in cash');

  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Undo: Jaaja').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  await expect(page.getByRole('definition')).toHaveText(['3', 'UGX 15,000']);
  await expect(items(desk, 'Doorkeepers')).toContainText('3 let in · UGX 15,000 in cash');

  await button(desk, 'Take off: Musa Kato').click();
  await button(desk.getByRole('dialog'), 'Take off').click();
  await expect.poll(() => everythingStored(page)).not.toMatch(/Jaaja|\/doors\//);
  await page.reload();
  await expect(heading(page, 'The door')).toBeVisible();
  await expect(page.getByText('You are not a doorkeeper of this event.')).toBeVisible();
});
