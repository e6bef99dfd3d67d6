import { readOpening } from '../../src/domain/money/opening';
import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { aClaim, aDraft, book } from '../support/book';
import {
  button,
  everythingStored,
  expect,
  expectPictureShown,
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
  test,
} from '../support/browser';

const DAY = 24 * 3600_000;
const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);
const withIds = (ids: Record<string, string>) => Object.values(ids).map((id) => ({ id }));

test('a new treasurer begins the book from a cold start with no network, and the phone forgets it with the duty', {
  tag: '@offline',
}, async ({ page, context, server, network }) => {
  const [treasurer, payer] = [await server.member(), await server.member({ name: 'Hawa Auma' })];
  await server.grant(treasurer, ['money.manage']);
  await signIn(page, treasurer, '/more');
  await readyForOffline(page);
  for (const kept of ['admin/book-page', 'admin/new-entry-page', 'money/payers'])
    await expect.poll(() => everythingStored(page)).toContain(kept);
  await setOnline(context, network, false);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await link(page, 'The book').click();
  await fill(page, { 'First day': daysAgo(70), 'Cash box': '100,000', MTN: '50000', Zakat: '200000' });
  await button(page, 'Begin the book').click();
  await expect(field(page, 'Zakat')).toHaveAccessibleDescription(/UGX 50,000 more than the accounts hold/);
  await fill(page, { Zakat: '30000' });
  await button(page, 'Begin the book').click();

  await link(page, 'Collection').click();
  await fill(page, { 'Amount (UGX)': '45,000', Day: daysAgo(65) });
  await page.reload();
  await button(page, 'Save').click();
  await expect(items(page, 'Latest entries').first()).toContainText(/collection.*45,000.*Not sent yet.*Awaits/);
  await link(page, 'Money in').click();
  await fill(page, { 'Amount (UGX)': '20000', 'Member who paid (optional)': 'auma' });
  await page.getByRole('button', { name: 'Hawa Auma' }).click();
  await radio(page, 'MTN').check();
  await fill(page, { 'Transaction ID (optional)': '12345678901' });
  await button(page, 'Save').click();
  await expect(region(page, 'Balances')).toContainText('UGX 215,000');

  // Meanwhile another officer opened the book with the same balances, and closed the collection's month.
  const typed = { day: daysAgo(70), [ACCOUNTS.cash]: '100000', [ACCOUNTS.mtn]: '50000', [FUNDS.zakat]: '30000' };
  for (const draft of readOpening(typed, {
    accounts: withIds(ACCOUNTS),
    funds: withIds(FUNDS),
    today: daysAgo(0),
    closedThrough: '',
    has: () => true,
  }).drafts)
    await server.write(server.admin, 'book.enter', draft);
  await server.write(server.admin, 'book.close', { month: daysAgo(65).slice(0, 7) });
  await setOnline(context, network, true);
  await button(region(page, 'Not accepted'), 'Correct').click();
  const dialog = page.getByRole('dialog');
  await expect(field(dialog, 'Day')).toHaveAccessibleDescription(/The book is closed/);
  await fill(dialog, { Day: daysAgo(1) });
  await button(dialog, 'Save').click();
  const general = () => server.admin.collection('bookFunds').getOne(FUNDS.general);
  await expect.poll(general).toMatchObject({ balance: 185_000 });
  await expect(items(page, 'Funds')).toHaveText([/UGX 185,000/, /UGX 0/, /UGX 30,000/]);
  expect(await payer.collection('bookReceipts').getFullList()).toMatchObject([
    { id: 'mm0012345678901', amount: 20_000 },
  ]);

  await navigate(page, '/more');
  await server.grant(treasurer, []);
  await expect.poll(() => everythingStored(page)).not.toMatch(/Hawa Auma|money\/payers|admin\/book-page/);
});

test('an expense is corrected and confirmed by a second officer, and an old entry is found, named and reversed', async ({
  page,
  desk,
  server,
}) => {
  const [treasurer, amir] = [await server.member({ name: 'Yusuf' }), await server.member()];
  const payer = await server.member({ name: 'Hawa Auma' });
  await server.grant(treasurer, ['money.manage', 'money.confirm']);
  await server.grant(amir, ['money.confirm']);
  const old = { day: daysAgo(200), fund: FUNDS.general, account: ACCOUNTS.bank, amount: 80_000 };
  await server.write(treasurer, 'book.enter', { ...old, id: 'openingbalance1', type: 'opening' });
  await server.write(treasurer, 'book.enter', { ...old, id: 'oldgift00000001', type: 'in', purpose: 'For iftar' });
  await signIn(page, treasurer, '/admin/money');
  await link(page, 'Expense').click();
  await fill(page, { 'Amount (UGX)': '300000', Purpose: 'Prayer mats' });
  await radio(page, 'Bank').check();
  await expect(page.getByText('The account “Bank” would be UGX 140,000 below zero.')).toBeVisible();
  const buffer = await page.screenshot();
  await field(page, 'Add a picture').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await expect(button(page, 'Remove picture')).toBeVisible();
  await button(page, 'Save').click();
  await expect(field(page, 'Payee')).toBeFocused();
  await fill(page, { Payee: 'Owino market' });
  await button(page, 'Save').click();
  await items(page, 'Latest entries').first().click();
  await button(page, 'Correct').click();
  await fill(page, { 'What was wrong': 'One zero too many', 'Amount (UGX)': '30000' });
  await button(page, 'Save the correction').click();
  await expect(items(page, 'Related entries')).toHaveText([/One zero too many/, /300,000.*Reversed/]);
  await navigate(page, '/admin/money/confirm');
  await expect(page.getByText('Nothing here awaits you')).toBeVisible();

  await signIn(desk, amir, '/admin');
  await link(desk, '1 entry to confirm').click();
  await button(desk, 'See the receipt').click();
  await expectPictureShown(desk.getByRole('img', { name: 'The receipt' }));
  await button(desk, 'Close').click();
  await desk.getByRole('checkbox', { name: /Prayer mats.*30,000.*Yusuf/ }).check();
  await button(desk, 'Confirm 1 entry').click();
  const confirmed = () => server.admin.collection('bookEntries').getFullList({ filter: 'confirmedBy != ""' });
  await expect.poll(confirmed).toMatchObject([{ amount: 30_000, confirmedBy: amir.id }]);

  await navigate(page, '/admin/money/entries');
  await fill(page, { Search: 'iftar' });
  await expect(page.getByText('No entries found')).toBeVisible();
  await button(page, 'Whole book').click();
  await page.getByRole('link', { name: 'For iftar' }).click();
  await button(page, 'Name the payer').click();
  await fill(page, { 'Member who paid': 'hawa' });
  await page.getByRole('button', { name: 'Hawa Auma' }).click();
  await button(page, 'Send the receipt').click();
  await button(page, 'Reverse').click();
  await fill(page, { Reason: 'The cheque bounced' });
  await button(page.getByRole('dialog'), 'Reverse').click();
  await expect.poll(() => payer.collection('bookReceipts').getFullList()).toMatchObject([{ reversed: true }]);
  await link(page, 'The book').click();
  await expect(region(page, 'Balances')).toContainText('In all accounts UGX 50,000');
  await page.getByRole('button', { name: 'Close a month' }).click();
  await button(page, 'Close it').click();
  const closed = () => server.admin.collection('bookMonths').getFullList({ filter: 'closed = true' });
  await expect.poll(closed).toMatchObject([{ month: old.day.slice(0, 7) }]);
});

test('an admin’s phone keeps the book only once they have opened it', { tag: '@offline' }, async ({ page, server }) => {
  await signIn(page, server.admin, '/admin');
  await readyForOffline(page);
  await link(page, 'Begin the book').waitFor();
  // Only a later pull brings this, so the work that follows the first has been done.
  await server.write(await server.member(), 'claim.make', aClaim());
  await book(server, server.admin, aDraft({ type: 'opening' }));
  await expect(link(page, '1 claim to answer')).toBeVisible();
  await expect(link(page, 'Begin the book')).toBeHidden();
  expect(await everythingStored(page)).not.toMatch(/admin\/(paste|stall)-page|money\/payers/);

  await link(page, '1 claim to answer').click();
  await expect.poll(() => everythingStored(page)).toContain('admin/paste-page');
});
