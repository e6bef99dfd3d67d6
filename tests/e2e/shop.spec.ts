import { parse } from 'csv-parse/sync';
import { inProject } from '../../scripts/support/paths';
import {
  test as base,
  button,
  downloadBy,
  downloaded,
  expect,
  expectPictureShown,
  field,
  fill,
  heading,
  link,
  navigate,
  radio,
  readyForOffline,
  setOnline,
  signIn,
  statusLine,
  tab,
  whileRunning,
} from '../support/browser';
import { freePort } from '../support/ports';
import { aLine, newId } from '../support/server';
import { startSmtp } from '../support/smtp';

// One port for all, so that the tests have the same settings and can take turns with a server.
const smtpPort = await freePort();
const test = base.extend({
  smtp: whileRunning(() => startSmtp(smtpPort)),
  env: ({ smtp }, use) => use(smtp.env),
});

const samples = (...names) => names.map((name) => inProject(`pb_hooks/sample/${name}.webp`));
const ordersOn = (server) => server.admin.collection('orders').getFullList();
const product = (page, name) => page.getByRole('list', { name: 'Products' }).getByRole('link', { name });

async function addTwo(page) {
  await tab(page, 'Shop').click();
  await product(page, 'White kanzu').click();
  await radio(page, 'M').check();
  await button(page, 'Add to Cart').click();
  await button(page, 'Add to Cart').click();
}

/** A member with two of each of `products` in the cart orders them, having lost the network at the checkout. */
async function orderOffline({ page, context, server, network }, products, ready = downloaded) {
  await signIn(page, await server.member(), '/checkout', {
    'jamaa.member.cart': { id: newId(), lines: products.map((product) => aLine(product)) },
  });
  await ready(page);
  await setOnline(context, network, false);
  await fill(page, { Address: 'Mary Stuart Hall' });
  await page.getByRole('button', { name: /^Place order/ }).click();
}

test('a product that an admin uploads is in the shop, with its pictures', async ({ page, server }) => {
  await signIn(page, server.admin, '/admin/upload');
  await fill(page, {
    Name: 'White kanzu',
    Price: 'UGX 25,000',
    Sizes: 'S, M,,m , L,',
    'Short description': 'For Friday',
    'Full description': 'Cotton.',
  });
  await radio(page, 'Brother').check();
  await field(page, 'Add pictures').setInputFiles(samples('kanzu', 'cap'));
  await expect(page.getByRole('img', { name: 'Picture 2' })).toBeVisible();
  await button(page, 'Upload product').click();
  await expect(page.getByText('UGX 25,000 · Brother · S, M, L')).toBeVisible();
  await tab(page, 'Shop').click();
  await expectPictureShown(product(page, 'White kanzu').locator('img'));
  await product(page, 'White kanzu').click();
  await expectPictureShown(page.getByRole('region', { name: 'Pictures' }).locator('img').first());
});

test('an order goes from the shop to Delivered', async ({ page, desk, server, smtp }) => {
  await server.product();
  await signIn(desk, server.admin, '/admin/orders');
  await expect(desk.getByText('No matching orders found.')).toBeVisible();

  const member = await server.member();
  await signIn(page, member, '/halalStyle');
  await addTwo(page);
  await link(page, 'Cart, 2 items').click();
  await link(page, 'Proceed to Checkout').click();
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await page.getByRole('radio', { name: /Online Payment/ }).click();
  await expect(page.getByText('Online Payment coming soon.')).toBeVisible();
  await expect(radio(page, 'Cash on Delivery')).toBeChecked();
  await button(page, 'Place order · UGX 54,000').click();
  await expect(page.getByText('Please fill all fields.')).toBeVisible();
  await expect(field(page, 'Address')).toHaveAccessibleDescription('Address is required.');
  await fill(page, { Address: 'Mary Stuart Hall', 'Note (optional)': 'Call at the gate' });
  await button(page, 'Place order · UGX 54,000').click();
  await Promise.all([
    expect(page.getByText('Order placed! Confirmation on its way.')).toBeVisible(),
    expect(desk.getByText('New order received!')).toBeVisible(),
  ]);
  await expect(page.getByText(/will phone you on 0772 123 456 to confirm the address/)).toBeVisible();
  await expect(link(page, 'Cart, 0 items')).toBeVisible();
  await expect(desk.getByText('Cash dueUGX 54,000')).toBeVisible();
  await expect(desk.getByRole('article')).toContainText('Call at the gate');
  await expect(link(desk, 'Call 0772 123 456')).toHaveAttribute('href', 'tel:+256772123456');
  await expect(link(desk, 'WhatsApp')).toHaveAttribute('href', /^https:\/\/wa\.me\/256772123456\?/);

  await link(page, 'Your orders').click();
  for (const status of ['Shipped', 'Delivered']) {
    await field(desk, 'Status').selectOption(status);
    await expect(desk.getByRole('article').locator('header')).toContainText(status);
    await expect(page.getByRole('article').locator('header')).toContainText(status);
  }
  await expect(button(page, 'Cancel order')).toBeHidden();
  await expect(desk.getByText('Cash collectedUGX 54,000')).toBeVisible();
  await page.getByText('History').click();
  await expect(page.getByRole('article').getByRole('listitem')).toHaveText([/^Received/, /^Shipped/, /^Delivered/]);
  await expect.poll(() => smtp.inbox.map(({ to }) => to.text)).toEqual([member.email]);
});

test('a member with no network fills a cart and orders, and the order goes when it returns', {
  tag: '@offline',
}, async ({ page, context, server, network, smtp }) => {
  await server.product();
  const member = await server.member();
  await signIn(page, member, '/halalStyle');
  await readyForOffline(page);
  await expectPictureShown(product(page, 'White kanzu').locator('img'));
  await setOnline(context, network, false);
  await addTwo(page);
  await expectPictureShown(page.getByRole('region', { name: 'Pictures' }).locator('img').first());
  await page.reload();
  await link(page, 'Cart, 2 items').click();
  await link(page, 'Proceed to Checkout').click();
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await fill(page, { Address: 'Mary Stuart Hall', 'Note (optional)': 'Call at the gate' });
  await button(page, 'Place order · UGX 54,000').click();
  await expect(page.getByText('Your order is saved on this phone')).toBeVisible();
  await page.reload();
  await expect(statusLine(page)).toContainText('1 waiting');
  await expect(page.getByText(/will phone you/)).toBeHidden();

  await setOnline(context, network, true);
  await expect(page.getByText('Order placed! Confirmation on its way.')).toBeVisible();
  await expect(page.getByText(/will phone you on 0772 123 456 to confirm the address/)).toBeVisible();
  await expect(link(page, 'Cart, 0 items')).toBeVisible();
  expect(await ordersOn(server)).toMatchObject([{ total: 50000, fee: 4000, note: 'Call at the gate' }]);
  await expect.poll(() => smtp.inbox.map(({ to }) => to.text)).toEqual([member.email]);
});

test('the filters live in the address, and a product shows three others', async ({ page, server }) => {
  for (const [name, price, category] of [
    ['White kanzu', 25000, 'Brother'],
    ['Black KANZU', 60000, 'Brother'],
    ['Kanzu bag', 5000, 'Prayer'],
    ['Abaya', 20000, 'Sister'],
  ]) {
    await server.product({ name, price, category });
  }
  await server.product({ name: 'Sold cap', inStock: false });
  await signIn(page, await server.member(), '/halalStyle');
  const shown = page.getByRole('list', { name: 'Products' }).getByRole('listitem');
  await fill(page, { Search: 'kAnZu' });
  await expect(shown).toHaveCount(3);
  await fill(page, { 'Max price': '25,000' });
  await expect(shown).toHaveCount(2);
  await radio(page, 'Brother').click();
  await expect(shown).toHaveCount(1);
  await page.reload();
  await expect(field(page, 'Max price')).toHaveValue('25,000');
  await expect(shown).toHaveText([/White kanzu/]);

  await shown.click();
  await expect(page.getByRole('region', { name: 'You may also like' }).getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'You may also like' })).not.toContainText('White kanzu');
  await button(page, 'Add to Cart').click();
  await expect(page.getByText('Choose a size first.')).toBeVisible();
  await navigate(page, '/halalStyle?q=cap');
  await shown.click();
  await expect(button(page, 'Add to Cart')).toBeDisabled();
  await navigate(page, '/product/nosuchproduct00');
  await expect(page.getByText('Product not found.')).toBeVisible();
});

test('the cart keeps a line for each size, and asks before it takes a new price or fee', async ({ page, server }) => {
  const { id } = await server.product();
  await signIn(page, await server.member(), '/halalStyle');
  await addTwo(page);
  await radio(page, 'S').check();
  await button(page, 'Add to Cart').click();
  await link(page, 'Cart, 3 items').click();
  const lines = page.getByRole('list', { name: 'Cart' }).getByRole('listitem');
  await expect(button(lines.last(), 'One fewer White kanzu')).toBeDisabled();
  await button(lines.last(), 'Remove White kanzu').click();
  await link(page, 'Proceed to Checkout').click();
  await expect(button(page, 'Place order · UGX 54,000')).toBeEnabled();

  await server.admin.collection('products').update(id, { price: 30000 });
  await server.setSettings({ transportFee: 5000 });
  await expect(page.getByText('Transport now costs UGX 5,000, not UGX 4,000.')).toBeVisible();
  await expect(button(page, 'Place order · UGX 54,000')).toBeDisabled();
  await button(page, 'Update my cart').click();
  await expect(button(page, 'Place order · UGX 65,000')).toBeEnabled();
  await link(page, 'Cart').click();
  await button(page, 'Clear Cart').click();
  await button(page.getByRole('dialog'), 'Clear Cart').click();
  await expect(page.getByText('Your cart is currently empty.')).toBeVisible();
});

test('a price that rose while the order waited is not charged until the member accepts 64,000', async ({
  page,
  context,
  server,
  network,
}) => {
  const kanzu = await server.product();
  await orderOffline({ page, context, server, network }, [kanzu]);
  await expect(statusLine(page)).toContainText('1 waiting');
  await server.admin.collection('products').update(kanzu.id, { price: 30000 });
  await setOnline(context, network, true);
  await expect(page.getByRole('article')).toContainText('White kanzu now costs UGX 30,000, not UGX 25,000.');
  expect(await ordersOn(server)).toEqual([]);
  await button(page, 'Accept · UGX 64,000').click();
  await expect(heading(page, 'Thank you for your order')).toBeVisible();
  expect(await ordersOn(server)).toMatchObject([{ total: 60000, fee: 4000, address: 'Mary Stuart Hall' }]);
  await expect(statusLine(page)).toBeEmpty();
});

test('a line that ran out is named, and the rest is ordered in one tap', async ({ page, context, server, network }) => {
  const [kanzu, cap] = [await server.product(), await server.product({ name: 'Cap' })];
  await orderOffline({ page, context, server, network }, [kanzu, cap]);
  await expect(statusLine(page)).toContainText('1 waiting');
  await server.admin.collection('products').update(cap.id, { inStock: false });
  await setOnline(context, network, true);
  await expect(page.getByRole('article')).toContainText('Cap is out of stock.');
  await button(page, 'Order the rest · UGX 54,000').click();
  await expect.poll(() => ordersOn(server)).toMatchObject([{ cartItems: [{ name: 'White kanzu' }] }]);
});

test('two tabs and a lost reply make one order and one confirmation', { tag: '@offline' }, async ({
  page,
  context,
  server,
  network,
  smtp,
}) => {
  await orderOffline({ page, context, server, network }, [await server.product()], readyForOffline);
  const second = await context.newPage();
  await second.goto('/profile');
  await expect(second.getByRole('article')).toContainText('Saved on this phone');
  let lost = 0;
  network.loseReply = ({ url }) => url.includes('/writes/') && ++lost === 1;
  await setOnline(context, network, true);
  for (const open of [page, second]) {
    await expect(open.getByRole('article').locator('header')).toContainText('Pending');
    await expect(statusLine(open)).toBeEmpty();
  }
  expect([lost > 1, (await ordersOn(server)).length]).toEqual([true, 1]);
  await expect.poll(() => smtp.inbox).toHaveLength(1);
});

test('an order is sent by the worker after the app has closed', { tag: ['@offline', '@whole'] }, async ({
  page,
  context,
  server,
  network,
}) => {
  await orderOffline({ page, context, server, network }, [await server.product()], readyForOffline);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
    .toEqual(['outbox']);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations }) => registrations[0] && resolve(registrations[0]),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await page.goto('about:blank');
  expect(await ordersOn(server)).toEqual([]);
  network.set('up');
  // What the browser does when it sees the network return; its own retry would take five minutes.
  await devtools.send('ServiceWorker.dispatchSyncEvent', {
    origin: network.address,
    registrationId,
    tag: 'outbox',
    lastChance: false,
  });
  await expect.poll(() => ordersOn(server)).toHaveLength(1);
});

test('a cancellation made offline loses to a delivery, and the member is told', async ({
  page,
  context,
  server,
  network,
}) => {
  const [kanzu, member] = [await server.product(), await server.member()];
  const [late, shipped] = [await server.order(member, kanzu), await server.order(member, kanzu)];
  await signIn(page, member, '/profile');
  await downloaded(page);
  await setOnline(context, network, false);
  const cards = page.getByRole('article');
  for (const card of [cards.first(), cards.last()]) {
    await button(card, 'Cancel order').click();
    await button(page.getByRole('dialog'), 'Cancel order').click();
    await expect(card).toContainText('Your cancellation is saved on this phone');
  }
  await server.admin.collection('orders').update(late.id, { status: 'Delivered' });
  await server.admin.collection('orders').update(shipped.id, { status: 'Shipped' });
  await setOnline(context, network, true);
  await expect(cards.first()).toContainText('You cancelled this order');
  await expect(cards.last().getByRole('alert')).toContainText('was already delivered');
  await expect(cards.last().locator('header')).toContainText('Delivered');
  await expect(button(page, 'Cancel order')).toHaveCount(0);
});

test('collection, once switched on, has no fee and no address; a later checkout remembers the last address', async ({
  page,
  desk,
  server,
}) => {
  const [kanzu, member] = [await server.product(), await server.member()];
  await server.order(member, kanzu, { address: 'Lumumba Hall' });
  await signIn(page, member, '/halalStyle');
  await addTwo(page);
  await navigate(page, '/checkout');
  await expect(field(page, 'Address')).toHaveValue('Lumumba Hall');
  await expect(radio(page, 'Collect at the mosque')).toBeHidden();
  await signIn(desk, server.admin, '/admin/shop-settings');
  await desk.getByRole('switch').check();
  await button(desk, 'Save changes').click();
  await radio(page, 'Collect at the mosque').check();
  await expect(field(page, 'Address')).toBeHidden();
  await button(page, 'Place order · UGX 50,000').click();
  await expect(page.getByText(/when it is ready to collect at the mosque/)).toBeVisible();
});

test('an admin edits sizes, price and picture order, toggles stock and deletes', async ({ page, server }) => {
  const { id } = await server.product();
  const stored = () => server.admin.collection('products').getOne(id);
  await signIn(page, server.admin, `/admin/edit-product/${id}`);
  await button(page, 'Add size').click();
  await expect(field(page, 'New size')).toHaveAccessibleDescription('Size cannot be empty');
  await fill(page, { 'New size': 'm', Price: '25.000' });
  await button(page, 'Add size').click();
  await expect(field(page, 'New size')).toHaveAccessibleDescription('Size already exists');
  await fill(page, { 'New size': 'XL' });
  await button(page, 'Remove size S').click();
  await field(page, 'Add pictures').setInputFiles([inProject('README.md'), ...samples('cap')]);
  await expect(page.getByText(/README.md: This file is not a picture/)).toBeVisible();
  await button(page, 'Move picture 2 earlier').click();
  await button(page, 'Save changes').click();
  await expect(field(page, 'Price')).toHaveAccessibleDescription(/whole shillings, with no dot/);
  await fill(page, { Price: '30 000' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Product updated')).toBeVisible();
  expect(await stored()).toMatchObject({
    price: 30000,
    sizes: ['M', 'XL'],
    images: [expect.not.stringMatching(/^kanzu/), expect.stringMatching(/^kanzu/)],
    imagesSmall: [expect.anything()],
  });

  await page.getByRole('switch', { name: 'White kanzu' }).click();
  await expect(page.getByText('Marked as Out of Stock')).toBeVisible();
  expect((await stored()).inStock).toBe(false);
  await button(page, 'Delete White kanzu').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('Product deleted')).toBeVisible();
});

test('an admin finds, cancels, prints, exports and deletes orders', async ({ page, desk, server }) => {
  const [kanzu, member] = [await server.product(), await server.member()];
  const first = await server.order(member, kanzu, { name: 'عائشة', phone: '0755987654', note: '=HYPERLINK("x")' });
  await server.order(server.admin, kanzu, { name: 'Yusuf', address: 'Lumumba Hall' });
  await server.admin.collection('orders').update(first.id, { status: 'Shipped' });
  await signIn(page, member, '/profile');
  await signIn(desk, server.admin, '/admin/orders');
  const rows = desk.getByRole('article');
  for (const [search, name] of [
    ['lumumba', 'Yusuf'],
    ['+256 755 987', 'عائشة'],
    ['yusuf', 'Yusuf'],
    [first.number.replace(/^.../, '$& '), 'عائشة'],
  ]) {
    await fill(desk, { Search: search });
    await expect(rows).toHaveText([new RegExp(name)]);
  }
  await field(desk, 'Status').selectOption('Cancelled');
  await fill(desk, { Reason: 'The <rider> could not find you' });
  await button(desk.getByRole('dialog'), 'Cancel order').click();
  await expect(rows).toContainText('Cancelled after shipping');
  await desk.getByText('History').click();
  await expect(rows.getByRole('listitem').last()).toContainText(/Cancelled: The <rider>.*by Admin/);
  await expect(page.getByRole('article').getByRole('status')).toContainText('The <rider> could not find you');

  await link(desk, 'Delivery list').click();
  await desk.emulateMedia({ media: 'print' });
  await expect(desk.getByRole('list', { name: 'Deliveries' })).toHaveText(
    /^\d{3} \d{3} · Yusuf.*Lumumba Hall.*UGX 54,000Pending$/,
  );
  await expect(desk.getByRole('banner')).toBeHidden();
  await desk.emulateMedia({ media: 'screen' });
  await link(desk, 'Orders').click();
  await field(desk, 'Show').selectOption('Cancelled');
  await expect(rows).toHaveCount(1);
  expect(parse(await downloadBy(button(desk, 'Export CSV')), { bom: true, columns: true })).toMatchObject([
    {
      Number: first.number,
      Name: 'عائشة',
      Phone: '0755 987 654',
      Note: `'=HYPERLINK("x")`,
      'Total (UGX)': '54000',
      'Due (UGX)': '0',
    },
  ]);
  await desk.getByRole('button', { name: /^Delete Order/ }).click();
  await button(desk.getByRole('dialog'), 'Delete').click();
  await expect(desk.getByText('Order deleted successfully')).toBeVisible();
  await expect(page.getByText("You haven't placed any orders yet.")).toBeVisible();
});

test('an order cancelled while it waits says that it may still stand, and never arrives', async ({
  page,
  context,
  server,
  network,
}) => {
  await orderOffline({ page, context, server, network }, [await server.product()]);
  await button(page, 'Cancel order').click();
  await button(page.getByRole('dialog'), 'Cancel order').click();
  await expect(page.getByText(/If it had already reached the shop, it stands/)).toBeVisible();
  await setOnline(context, network, true);
  await expect(page.getByText('Order has been cancelled.')).toBeVisible();
  expect(await ordersOn(server)).toEqual([]);
});

test("an admin's cancelling does not overwrite a delivery made while the dialog was open", async ({ page, server }) => {
  const { id } = await server.order(await server.member(), await server.product());
  await signIn(page, server.admin, '/admin/orders');
  await field(page, 'Status').selectOption('Cancelled');
  await fill(page, { Reason: 'Sold out' });
  await server.admin.collection('orders').update(id, { status: 'Delivered' });
  await expect(page.locator('article header')).toContainText('Delivered');
  await button(page.getByRole('dialog'), 'Cancel order').click();
  await page.getByRole('radio', { name: 'Theirs Delivered' }).check();
  await button(page, 'Save').click();
  await expect(page.getByText('Their change was kept')).toBeVisible();
  expect(await ordersOn(server)).toMatchObject([{ status: 'Delivered' }]);
});
