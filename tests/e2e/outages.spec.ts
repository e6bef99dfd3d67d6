import { button, downloaded, expect, field, fill, signIn, statusLine, test } from '../support/browser';
import { canFillDisk, fillDisk } from '../support/full-disk';
import { freePort } from '../support/ports';
import { aLine, newId } from '../support/server';
import { smtpEnv, startSmtp } from '../support/smtp';

const openCheckout = (page, member, product) =>
  signIn(page, member, '/checkout', { 'jamaa.member.cart': { id: newId(), lines: [aLine(product)] } });

async function checkOut(page) {
  await page.getByLabel(/address/i).fill('Africa Hall');
  await page.getByRole('button', { name: /^Place order/i }).click();
}

test('on a full disk members and admins are told, reading goes on, and the order goes once there is room', async ({
  page,
  desk,
  server,
}) => {
  test.skip(!canFillDisk, 'It needs prlimit.');
  const [member, product] = [await server.member(), await server.product()];
  const acknowledged = await server.order(member, product);
  await Promise.all([openCheckout(page, member, product), signIn(desk, server.admin, '/admin/announcements/new')]);
  await downloaded(page);
  const makeRoom = fillDisk(server);

  await checkOut(page);
  await expect(statusLine(page)).toContainText('The server’s disk is full');
  await expect(statusLine(page)).not.toContainText('Offline');
  await fill(desk, { Title: 'Water is off' });
  await desk.getByRole('textbox').nth(1).fill('Until noon.');
  await desk.locator('button[type=submit]').click();
  await expect(desk.getByText(/disk is full, so it cannot store/)).toBeVisible();
  await expect(field(desk, 'Title')).toHaveValue('Water is off');
  await desk.goto('/admin');
  await expect(desk.getByText('New orders wait on members’ phones.')).toBeVisible();

  makeRoom();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Order placed!').first()).toBeVisible();
  await expect(statusLine(page)).toBeEmpty();
  await server.kill();
  await server.start();
  expect(await server.admin.collection('orders').getFullList({ sort: 'created' })).toMatchObject([
    { id: acknowledged.id },
    { address: 'Africa Hall' },
  ]);
});

test('with the mail server dead nobody is told that mail went, and it all goes when the server is back', async ({
  page,
  server,
}) => {
  const port = await freePort();
  await server.stop();
  await server.start(smtpEnv(port));
  const [member, product] = [await server.member(), await server.product()];
  await page.goto('/forgot-password');
  await fill(page, { Email: member.email });
  await button(page, 'Send reset link').click();
  await expect(page.getByText(/Our email is not going out at the moment/)).toBeVisible();
  await openCheckout(page, member, product);
  await checkOut(page);
  await expect(page.getByText('Order placed!', { exact: true }).first()).toBeVisible();
  await expect(page.getByText('Confirmation on its way')).toBeHidden();

  const smtp = await startSmtp(port);
  await expect
    .poll(async () => {
      await server.sql('UPDATE _jamaa_mail SET notBefore = 0 WHERE notBefore < unixepoch() * 1000 + 300000');
      await server.superuser.crons.run('jamaa-mail');
      return smtp.inbox.map(({ subject }) => subject.slice(0, 10)).sort();
    })
    .toEqual(['Reset your', 'Your order']);
  await smtp.close();
});
