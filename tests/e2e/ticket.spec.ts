import { parse } from 'csv-parse/sync';
import { addDays } from '../../src/domain/core/calendar';
import { wallClock } from '../../src/domain/core/zone';
import { ACCOUNTS } from '../../src/domain/money/setup';
import { aDraft, book } from '../support/book';
import {
  button,
  downloadBy,
  downloaded,
  expect,
  field,
  fill,
  items,
  link,
  navigate,
  radio,
  readyForOffline,
  region,
  setOnline,
  signIn,
  statusLine,
  test,
} from '../support/browser';
import { scan } from '../support/scan';
import { anEvent } from '../support/server';

const day = (days) => addDays(wallClock(Date.now(), 'Africa/Kampala').day, days);

test('a member waits for a place at an event that began yesterday, pays, and shows the ticket with no network', {
  tag: '@offline',
}, async ({ page, context, desk, server, network }) => {
  const { admin } = server;
  await admin.collection('bookAccounts').update(ACCOUNTS.mtn, { number: '0772000111', payee: 'MSA' });
  await book(server, admin, aDraft({ type: 'opening' }));
  await signIn(desk, admin, '/admin/post-event');
  await fill(desk, {
    Title: 'Retreat',
    Date: day(-1),
    Time: '18:00',
    Location: 'Main hall',
    Description: 'Bring a mat.',
  });
  await fill(desk, {
    'Last day (optional)': day(2),
    'Places (optional)': '2',
    'Price for each person, UGX (optional)': '5,000',
    'Repeat weekly until (optional)': day(6),
  });
  await field(desk, 'Guests for each member').selectOption('Up to 2');
  await desk.getByRole('switch', { name: /waiting list/ }).check();
  await button(desk, 'Post event').click();
  await expect(items(desk, 'Events')).toHaveText([/^RetreatOn now/]);
  const { id } = await admin.collection('events').getFirstListItem(`date = "${day(-1)}"`);
  await server.write(await server.member({ name: 'Yusuf' }), 'event.reply', { event: id });

  const member = await server.member({ name: 'عائشة ناكاتو' });
  await signIn(page, member, '/events');
  await readyForOffline(page);
  await link(page, 'Retreat').click();
  await radio(page, '1').check();
  await button(page, 'Join the waiting list').click();
  await expect(region(page, 'Your reply')).toContainText('You are number 1 on the waiting list');
  await link(desk, 'Coming to Retreat: 1').click();
  await expect(items(desk, 'Waiting')).toHaveText([/عائشة.*1 guest/]);
  await button(desk, 'Remove Yusuf').click();
  await button(desk.getByRole('dialog'), 'Remove').click();
  await expect(items(desk, 'Coming')).toHaveText([/عائشة.*1 guest.*UGX 10,000 due/]);
  await expect(region(page, 'Your reply')).toContainText('A place came free');

  await button(page, 'Pay by mobile money').click();
  await button(page, 'I have paid').click();
  await expect(page.getByText('You said you paid UGX 10,000')).toBeVisible();
  await expect.poll(() => admin.collection('bookClaims').getFullList()).toHaveLength(1);
  const [claim] = await admin.collection('bookClaims').getFullList();
  await book(server, admin, aDraft({ amount: 10_000, userId: member.id, claim: claim.id }));
  await expect(page.getByText('You have paid UGX 10,000')).toBeVisible();

  await setOnline(context, network, false);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await page.getByRole('link', { name: /^Your ticket for today/ }).click();
  await expect(region(page, 'Ticket')).toContainText(/عائشة ناكاتوWith 1 guestPaid/);
  const { ticket } = await member.collection('rsvps').getFirstListItem('');
  expect(await scan(page.getByRole('img', { name: 'QR code of your ticket' }))).toBe(ticket);

  await desk.getByRole('switch', { name: /عائشة/ }).click();
  await expect(desk.getByText('1 coming · 1 came')).toBeVisible();
  await navigate(desk, `/admin/series/${id}`);
  await expect(items(desk, 'Weeks')).toHaveCount(2);
  await link(desk, 'Who came').click();
  expect(parse(await downloadBy(button(desk, 'Export CSV')), { bom: true })).toEqual([
    ['Name', 'Phone', 'Times came', day(-1)],
    ['عائشة ناكاتو', '0772 123 456', '1', 'yes'],
  ]);

  await admin.collection('events').update(id, { cancelled: true });
  await setOnline(context, network, true);
  await expect(page.getByText('UGX 10,000 is yours to ask back')).toBeVisible();
  await navigate(desk, '/admin/ticket-refunds');
  await expect(items(desk, 'Refunds')).toHaveText([/Event cancelled.*UGX 10,000/]);
  await desk.getByRole('button', { name: /^I paid it back/ }).click();
  await button(desk, 'Book the refund').click();
  await expect(desk.getByText('Nobody is owed ticket money')).toBeVisible();
  await expect(page.getByText('is yours to ask back')).toBeHidden();
});

test('Home lists tickets in the order of their events, and drops one given up with no network', async ({
  page,
  context,
  server,
  network,
}) => {
  const member = await server.member();
  const [late, early] = ['a', 'b'].map((letter) => letter.repeat(15));
  for (const values of [
    { id: late, title: 'Camp', time: '20:00' },
    { id: early, title: 'Retreat', time: '09:00' },
  ]) {
    await server.superuser.collection('events').create(anEvent({ date: day(-1), endDate: day(2), ...values }));
  }
  await server.write(member, 'event.reply', { event: early, coming: true });
  await signIn(page, member);
  await downloaded(page);
  const tickets = page.getByRole('link', { name: /^Your ticket for today/ });
  // One ticket leaves a row for the next event, also while the adhkar are due.
  await expect(tickets).toHaveText([/Retreat/]);
  await expect(items(page, 'For you').filter({ hasText: 'On now' })).toHaveText([/^Camp/]);
  await server.write(member, 'event.reply', { event: late, coming: true });
  await expect(tickets).toHaveText([/Retreat/, /Camp/]);
  await expect(items(page, 'For you').getByText('Retreat'), 'and not again as the next event').toHaveCount(1);
  await navigate(page, `/events/${early}`);
  await expect(region(page, 'Your reply')).toBeVisible();
  await setOnline(context, network, false);
  await button(page, 'I can’t come').click();
  await expect(statusLine(page)).toContainText('1 waiting');
  await navigate(page, '/');
  await expect(tickets).toHaveText([/Camp/]);
});
