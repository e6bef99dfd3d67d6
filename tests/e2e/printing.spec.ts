import { parse } from 'csv-parse/sync';
import { button, downloadBy, expect, items, navigate, signIn, test } from '../support/browser';
import { addEventWith } from '../support/events';
import { printedSheets } from '../support/pdf';

const SCREEN_ONLY = /Skip to content|Print|Export CSV|Find a name|Logout|Quick links/;
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('the delivery list prints each hall together and each stop whole, and can be exported', async ({
  page,
  server,
}) => {
  const [buyer, kanzu] = [await server.member(), await server.product()];
  const halls = ['Mitchell Hall', 'africa hall', 'Africa Hall'];
  // A word that cannot break must not widen the list, which would shrink every sheet's print.
  const mapLink = `https://maps.example.org/${'0'.repeat(250)}`;
  for (const n of upTo(30)) {
    const note = n === 30 ? mapLink : '';
    await server.order(buyer, kanzu, { name: `Buyer ${n}.`, address: `${halls[n % 3]}, room ${n}.`, note });
  }
  await signIn(page, server.admin, '/admin/delivery-list');
  await expect(items(page, 'Deliveries').filter({ hasText: 'Buyer' })).toHaveCount(30);

  const sheets = await printedSheets(page, 'deliveries.pdf');
  expect(sheets.length).toBeGreaterThan(2);
  expect(sheets.join()).not.toMatch(SCREEN_ONLY);
  const stops = sheets.map((sheet) => [...sheet.matchAll(/Buyer (\d+)\. 0772 123 456 \w+ hall, room \1\./gi)]);
  expect(stops.map(({ length }) => length)).not.toContain(0);
  const walk = [...upTo(30).filter((n) => n % 3), ...upTo(30).filter((n) => n % 3 === 0)];
  expect(stops.flat().map(([, n]) => Number(n))).toEqual(walk);
  expect(sheets.at(-1)).toContain('Cash to collect: UGX 1,620,000');

  const rows = parse(await downloadBy(button(page, 'Export CSV')), { columns: true, bom: true });
  expect(rows.map(({ Name }) => Name)).toEqual(walk.map((n) => `Buyer ${n}.`));

  // One of these lengths just fills a sheet, which must not leave the next one blank or with the total alone.
  for (const length of [12, 11, 10]) {
    await page.locator(`ol > li:nth-child(n + ${length + 1})`).evaluateAll((all) => all.map((stop) => stop.remove()));
    expect((await printedSheets(page, `${length}.pdf`)).at(-1)).toMatch(/Buyer.*Cash to collect/);
  }
});

test('a list of who is coming, and the month of prayer, print with nothing of the screen on them', async ({
  page,
  server,
}) => {
  await server.sql(`INSERT INTO users (id, name, phone, email, tokenKey, password)
    SELECT printf('guest%010d', value), 'Guest ' || value || '.', '0772123456', value || '@example.org', value, 'none'
    FROM json_each('${JSON.stringify(upTo(45))}')`);
  const guests = upTo(45).map((n) => ({ id: `guest${String(n).padStart(10, '0')}` }));
  const { id, title } = await addEventWith(server, guests, {});
  await server.sql("UPDATE rsvps SET attended = TRUE WHERE userId LIKE '%1'");
  await signIn(page, server.admin, `/admin/attendance/${id}`);
  await expect(items(page, 'Coming')).toHaveCount(45);
  await expect(page.getByText(title)).toBeVisible();

  const sheets = await printedSheets(page, 'attendance.pdf');
  expect(sheets.length).toBeGreaterThan(1);
  expect(sheets.join()).not.toMatch(SCREEN_ONLY);
  const rows = sheets.map((sheet) => sheet.match(/Guest \d+\. 0772 123 456/g) ?? []);
  expect(rows.map(({ length }) => length)).not.toContain(0);
  expect(rows.flat()).toHaveLength(45);

  await navigate(page, `/admin/attendance/${id}?q=admin`);
  await expect(page.getByText('Came without replying?')).toBeVisible();
  await expect(items(page, 'Coming')).toHaveCount(0);
  expect(await printedSheets(page, 'searched.pdf')).toEqual(sheets);

  await navigate(page, '/prayer-times/month?month=2027-03');
  await expect(page.getByRole('row')).toHaveCount(32);
  const month = await printedSheets(page, 'month.pdf');
  expect(month).toHaveLength(1);
  for (const words of [/March 2027/, /31 ?Wed/, /subject to sighting/]) expect(month[0]).toMatch(words);
  expect(month[0]).not.toMatch(SCREEN_ONLY);
});
