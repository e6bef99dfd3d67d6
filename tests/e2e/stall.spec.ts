import { ACCOUNTS } from '../../src/domain/money/setup';
import { aDraft, book } from '../support/book';
import {
  button,
  everythingStored,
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
  test,
} from '../support/browser';
import { stockOf } from '../support/stock';

test('a stall sells from a cold start with no network, and the stock and the book follow', { tag: '@offline' }, async ({
  page,
  context,
  server,
  network,
}) => {
  const shopkeeper = await server.member();
  await server.setRole(shopkeeper, 'shopkeeper');
  await book(server, server.admin, aDraft({ type: 'opening', account: ACCOUNTS.cash }));
  const kanzu = await server.product({ stock: { S: 0, M: 2 } });
  await server.product({ name: 'Miswak', price: 2000, sizes: ['One size'], forBoth: true });
  await signIn(page, shopkeeper, '/halalStyle?category=Sister');
  await expect(items(page, 'Products')).toHaveText([/Miswak/]);
  await navigate(page, `/product/${kanzu.id}`);
  await expect(radio(page, 'S · Sold out')).toBeDisabled();
  await radio(page, 'M · 2 left').check();
  for (let taps = 0; taps < 3; taps++) await button(page, 'Add to Cart').click();
  await expect(page.getByText('White kanzu has only 2 left in size M.')).toBeVisible();

  await readyForOffline(page);
  await expect.poll(() => everythingStored(page)).toContain('admin/stall-page');
  await setOnline(context, network, false);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto('/admin/stall');
  const tap = async (...names) => {
    for (const name of names) await page.getByRole('button', { name }).click();
  };
  await tap(/^White kanzu/, 'M 2 left', 'Cash');
  await tap(/^White kanzu/, 'S sold out', 'Add an item');
  await expect(button(page, 'Take payment')).toBeVisible();
  await page.reload();
  await tap(/^Miswak/, 'Mobile money');
  await tap(/^Miswak/, 'Cash', 'Undo', /^It was a mistake/);
  await expect(items(page, 'Products').last()).toContainText('Below zero');
  await radio(page, 'Takings').check();
  await expect(region(page, 'Takings')).toContainText(/Cash\s*UGX 25,000.*Mobile money\s*UGX 27,000/);

  await navigate(page, `/admin/stock/${kanzu.id}`);
  await button(page, 'Delivery').click();
  await fill(page, { M: 'ten' });
  await button(page, 'Save').click();
  await expect(field(page, 'M')).toHaveAccessibleDescription(/whole number/);
  await fill(page, { M: '10' });
  await button(page, 'Save').click();
  await expect(items(page, 'Free to sell')).toHaveText(['S−1Below zero', 'M11']);

  await setOnline(context, network, true);
  await expect.poll(() => stockOf(server, kanzu)).toEqual({ S: -1, M: 11 });
  const all = (name, filter) => server.admin.collection(name).getFullList({ filter });
  expect(await all('bookEntries', 'source != "" && reversedBy = ""')).toMatchObject([{ amount: 25000 }]);
  expect(await all('bookClaims', 'state = "open"')).toMatchObject([{ amount: 27000 }]);
  await expect(items(page, 'Movements').first()).toContainText(/Delivery.*\+10/);
  await link(page, 'Tally').click();
  await expect(page.getByRole('row').last()).toHaveText('All0022');
  await navigate(page, '/admin');
  await expect(page.getByText('White kanzu (S): 1 below zero')).toBeVisible();
});
