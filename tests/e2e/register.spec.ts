import { parse } from 'csv-parse/sync';
import {
  button,
  downloadBy,
  everythingStored,
  expect,
  field,
  fill,
  items,
  link,
  navigate,
  readyForOffline,
  region,
  setOnline,
  signIn,
  signOut,
  test,
} from '../support/browser';
import { printedSheets } from '../support/pdf';
import { addPlace, atDesk, named } from '../support/register';
import { scan } from '../support/scan';
import { PASSWORD } from '../support/server';

const YEAR = Number(new Date().toLocaleDateString('en', { timeZone: 'Africa/Kampala', year: 'numeric' }));

test('the desk opens cold with no network, keeps its draft, and lets a refused entry be corrected', {
  tag: '@offline',
}, async ({ page, context, server, network }) => {
  const [officer, hall] = [await server.member(), await addPlace(server, 'hall', 'Nile Hall')];
  await server.grant(officer, ['members.register']);
  await signIn(page, officer, '/admin/desk');
  await readyForOffline(page);
  await expect.poll(() => everythingStored(page)).toContain('admin/desk-page');
  await fill(page, { Name: 'Hawa Auma' });
  await field(page, 'Hall or hostel').selectOption('Nile Hall');
  await setOnline(context, network, false);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await page.getByRole('checkbox', { name: 'They agree' }).check();
  await button(page, 'Save and next').click();
  const tally = items(page, 'Registered on this phone');
  await expect(tally).toHaveText(['0 received', '1 waiting', '0 not accepted']);
  await expect(page.getByText('Hawa Auma is saved on this phone.')).toBeVisible();
  await expect(field(page, 'Name')).toBeFocused();
  await expect(field(page, 'Name')).toBeEmpty();
  await expect(page.getByText(/need a connection|back online/)).toHaveCount(0);

  await server.sql(`UPDATE campusPlaces SET list = 'college' WHERE id = '${hall.id}'`);
  await setOnline(context, network, true);
  await expect(page.getByText('Hawa Auma was not accepted.')).toBeVisible();
  await button(region(page, 'Not accepted'), 'Correct').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('This hall is not on the list.')).toBeVisible();
  await field(dialog, 'Hall or hostel').selectOption('Not given');
  await button(dialog, 'Save').click();
  await expect(tally).toHaveText(['1 received', '0 waiting', '0 not accepted']);
  expect(await named(server, 'Hawa Auma')).toHaveLength(1);
  await signOut(page);
  await expect.poll(() => everythingStored(page)).not.toContain('Hawa Auma');
});

test('a secretary merges a double, exports a filtered list, and prints the roll and the poster', async ({
  page,
  server,
  baseURL,
}) => {
  const rows = Array.from({ length: 60 }, (_, n) => ({
    name: `Voter ${100 + n}.`,
    phone: `0700000${100 + n}`,
    finishingYear: String(n < 8 ? YEAR - 1 : YEAR + 1),
    hall: n % 2 ? 'Nile' : '',
  }));
  await server.ask('members/import', { members: rows });
  await server.member({ name: 'Voter Again', phone: rows[59].phone });
  await signIn(page, server.admin, '/admin/doubles');
  await page.getByRole('button', { name: 'Compare' }).click();
  await page.getByRole('group', { name: 'Name differs' }).getByRole('radio', { name: 'Voter 159.' }).check();
  await button(page, 'Merge').click();
  await expect(page.getByText('No likely doubles.')).toBeVisible();

  await link(page, 'Users').click();
  await button(page, 'Filters').click();
  await field(page, 'Year of finishing').selectOption('Alumni (8)');
  await field(page, 'Hall or hostel').selectOption('Nile (4)');
  await expect(page.getByText('4 found')).toBeVisible();
  const exported = parse(await downloadBy(button(page, 'Export CSV')), { columns: true, bom: true });
  expect(exported.map((row) => `${row.Name} ${row['Hall or hostel']}`).sort()).toEqual(
    [1, 3, 5, 7].map((n) => `Voter 10${n}. Nile`),
  );
  await field(page, 'Year of finishing').selectOption('current');
  await field(page, 'Users a page').selectOption('25');
  await expect(items(page, 'Users')).toHaveCount(25);

  await navigate(page, '/admin/voters-roll');
  await page.getByRole('switch', { name: 'Include the 1 with no year' }).uncheck();
  const sheets = await printedSheets(page, 'roll.pdf');
  expect(sheets.join().match(/Voter \d+\./g)).toEqual(rows.slice(8).map(({ name }) => name));
  expect(sheets.map((sheet) => sheet.includes('Signature'))).toEqual([true, true]);
  expect(sheets.join()).not.toMatch(/0700|@|Include|Print/);

  await navigate(page, '/admin/poster');
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(`${baseURL}/signup`);
  expect(await printedSheets(page, 'poster.pdf')).toEqual([
    expect.stringMatching(/^Muslim Students Association Scan to join .*\/signup/),
  ]);
});

test('someone with no email makes their entry an account, and adds to their details', async ({ page, server }) => {
  const person = await atDesk(server, { name: 'Hawa', courseOfStudy: 'Nursing' });
  await page.goto((await server.ask(`members/${person.id}/link`)).path);
  await fill(page, { Email: 'hawa@example.org', 'New password': PASSWORD });
  await button(page, 'Set password and sign in').click();
  await expect(page.getByText('Signed in successfully!')).toBeVisible();
  await navigate(page, '/edit-details');
  await fill(page, { 'Year of finishing': String(YEAR + 2) });
  await button(page, 'Save details').click();
  await expect(region(page, 'Your details').getByRole('definition')).toHaveText(['Nursing', String(YEAR + 2)]);
  await expect
    .poll(() => named(server, 'Hawa'))
    .toMatchObject([{ id: person.id, email: 'hawa@example.org', finishingYear: String(YEAR + 2) }]);
});
