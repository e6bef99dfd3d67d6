import { parse } from 'csv-parse/sync';
import {
  APP_SCRIPT,
  button,
  clipboard,
  downloadBy,
  everythingStored,
  expect,
  expectPictureShown,
  field,
  fill,
  heading,
  items,
  link,
  navigate,
  radio,
  signIn,
  test,
} from '../support/browser';
import { sidewaysPhoto } from '../support/photos';
import { PASSWORD } from '../support/server';

const dialog = (page) => page.getByRole('dialog');
const agreedAt = async (server, email) =>
  (await server.admin.collection('members').getFirstListItem(`email = "${email}"`)).agreedAt;

test('with no mail server an admin adds a member, passes on the link, changes their role and deletes them', async ({
  page,
  desk,
  server,
}) => {
  await signIn(desk, server.admin, '/admin/users');
  await button(desk, 'Add user').click();
  await fill(dialog(desk), { Name: 'Hawa' });
  await button(desk, 'Add').click();
  await expect(dialog(desk).getByText('Email is required.')).toBeVisible();
  await fill(dialog(desk), { Email: 'hawa@example.org' });
  await button(desk, 'Add').click();
  await expect(desk.getByText('User added')).toBeVisible();
  await button(desk, 'Copy link').click();
  const invitation = new URL(await clipboard(desk));
  await button(desk, 'Done').click();

  await page.goto(invitation.pathname + invitation.hash);
  await expect(link(page, 'privacy notice')).toBeVisible();
  await fill(page, { 'New password': PASSWORD });
  await button(page, 'Set password and sign in').click();
  await expect(heading(page, 'Assalamu alaikum, Hawa')).toBeVisible();
  expect(await agreedAt(server, 'hawa@example.org')).not.toBe('');

  await desk.reload();
  await button(desk, 'Edit Hawa').click();
  await fill(desk, { Name: 'Hawa N' });
  await button(desk, 'Save').click();
  async function setRole(role) {
    await radio(desk.getByRole('group', { name: 'Role of Hawa N' }), role).click();
    await button(desk, 'Change role').click();
    await expect(desk.getByText(`User role updated to ${role.toLowerCase()}`)).toBeVisible();
  }
  await setRole('Shopkeeper');
  await link(page, 'More').click();
  await link(page.getByRole('main'), 'Duties').click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'Needs attention',
    'Shop',
    'At a glance',
  ]);
  await navigate(page, '/admin/users');
  await expect(page).toHaveURL(/\/signin/);
  await navigate(page, '/admin/orders');
  await expect(page.getByText('No matching orders found.')).toBeVisible();
  await setRole('User');
  await expect(page).toHaveURL(/\/signin/);

  await button(desk, 'Delete Hawa N').click();
  await button(dialog(desk), 'Delete').click();
  await expect(desk.getByText('User deleted')).toBeVisible();
  await expect(page.getByText('This account was deleted')).toBeVisible();
  await navigate(desk, '/admin/record?topic=role');
  await expect(items(desk, 'Record')).toHaveText([/from shopkeeper to user/, /from user to shopkeeper/]);
});

test('a class list is imported once, searched, exported whole, and deleted', { tag: '@offline' }, async ({
  page,
  server,
}) => {
  const rows = Array.from(
    { length: 120 },
    (_, index) => `${index};Student ${index};s${index}@example.org;7721234${String(index % 100).padStart(2, '0')}`,
  );
  const list = [
    'Year one',
    'No;Who;E-mail;Tel',
    ...rows,
    '1;عائشة;aisha@example.org;0772123456',
    '2;=Ali;ali@example.org;2.56772E+11',
    '3;Admin;ADMIN@example.org;',
  ];
  const choose = () =>
    page
      .getByLabel('Choose a CSV')
      .setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(list.join('\r\n')) });
  await signIn(page, server.admin, '/admin/import-users');
  await choose();
  await expect(radio(page, 'Bad: 123')).toBeVisible();
  await field(page, 'Name').selectOption('B: Who');
  await expect(radio(page, 'Known: 1')).toBeVisible();
  await expect(items(page, 'Rows')).toHaveText([/Row 124: =Ali.*Excel has shortened/]);
  await button(page, 'Import 121 members').click();
  await expect(page.getByText('121 members added')).toBeVisible();
  await expect(radio(page, 'Known: 122')).toBeVisible();

  await link(page, 'See the users').click();
  await expect(page.getByText('Page 1 of 25')).toBeVisible();
  await expect(items(page, 'Users')).toHaveCount(5);
  await fill(page, { 'Search by name, email or phone': 'AISHA@' });
  await expect(items(page, 'Users')).toHaveText([/عائشة/]);
  await fill(page, { 'Search by name, email or phone': '' });
  await expect(page.getByText('122 in all')).toBeVisible();
  const download = page.waitForEvent('download');
  const exported = parse(await downloadBy(button(page, 'Export CSV')), { bom: true, columns: true });
  expect([(await download).suggestedFilename(), exported.length]).toEqual(['users.csv', 122]);
  expect(exported).toContainEqual(
    expect.objectContaining({ Name: 'عائشة', Email: 'aisha@example.org', Phone: '0772 123 456' }),
  );
  expect(await everythingStored(page)).not.toContain('aisha@');

  await button(page, 'Delete all users').click();
  await button(page, 'Delete all').click();
  await expect(page.getByText('These are not the words.')).toBeVisible();
  await dialog(page).getByRole('textbox').fill('delete all');
  await button(page, 'Delete all').click();
  await expect(page.getByText('All users deleted')).toBeVisible();
  expect((await server.admin.collection('members').getList()).totalItems).toBe(1);
});

test('settings and the privacy page reach a visitor, and the first paint, with no rebuild', async ({
  page,
  desk,
  server,
}) => {
  await signIn(desk, server.admin, '/admin/settings');
  const photo = await sidewaysPhoto(desk, 800);
  for (const name of ['Logo', 'Banner picture']) {
    const group = desk.getByRole('group', { name });
    await group.getByLabel('Add a picture').setInputFiles(photo);
    await expectPictureShown(group.getByRole('img'));
  }
  await fill(desk, {
    Name: 'Hill MSA',
    'Mobile money number (optional)': '0700 000 001',
    'Instagram (optional)': 'instagram.com/hill',
  });
  await button(desk, 'Save changes').click();
  await expect(desk.getByText("The payee's name is required.")).toBeVisible();
  await fill(desk, { Payee: 'Treasurer' });
  await button(desk, 'Save changes').click();
  await button(desk, 'Change it').click();
  await expect(desk.getByText(/from none to 0700 000 001 \(Treasurer\)/)).toBeVisible();
  await expect(items(desk, 'Checklist').filter({ hasText: /^Mail/ })).toHaveText(/to do.*No mail server/);
  const committee = items(desk, 'Checklist').filter({ hasText: /^The committee/ });
  await expect(committee).toHaveText(/to do.*vacant/);
  await server.grant(await server.member(), ['events.manage']);
  await expect(committee).toHaveText(/: done/);
  await desk.getByRole('link', { name: /^Privacy page/ }).click();
  await fill(desk, { 'The notice': '# Ours\n<b>We keep little.</b>' });
  await button(desk, 'Save changes').click();
  await expect(desk.getByText('Privacy page saved')).toBeVisible();

  await page.route(APP_SCRIPT, (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('banner')).toContainText('Hill MSA');
  await expectPictureShown(page.locator('header img'));
  await page.unrouteAll();
  await page.reload();
  await expectPictureShown(page.locator('img[src*=picture][loading=lazy]'));
  await expect(link(page, 'Instagram')).toHaveAttribute('href', 'https://instagram.com/hill');
  await link(page, 'Privacy').click();
  await expect(heading(page, 'Ours')).toBeVisible();
  await expect(page.getByText('<b>We keep little.</b>')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/appoint themselves.*runs the server.*can read everything/);
  expect((await server.call('/manifest.webmanifest')).body.icons.map(({ purpose }) => purpose)).toContain('maskable');
});

test('a member agrees at sign-up, changes their password, takes their data and leaves', { tag: '@offline' }, async ({
  page,
  server,
}) => {
  await page.goto('/signup');
  await expect(link(page, 'privacy notice')).toBeVisible();
  await fill(page, { Name: 'Safiya', Phone: '0772123456', Email: 'safiya@example.org', Password: PASSWORD });
  await button(page, 'Create account').click();
  await expect(heading(page, 'Assalamu alaikum, Safiya')).toBeVisible();
  expect(await agreedAt(server, 'safiya@example.org')).not.toBe('');

  await navigate(page, '/change-password');
  await fill(page, { 'Current password': 'a wrong guess', 'New password': `${PASSWORD}2` });
  await button(page, 'Change password').click();
  await expect(page.getByText('This is not your password.')).toBeVisible();
  await fill(page, { 'Current password': PASSWORD });
  await button(page, 'Change password').click();
  const data = JSON.parse(await downloadBy(page.getByRole('button', { name: /^Download my data/ })));
  expect(data.users).toMatchObject([{ email: 'safiya@example.org' }]);

  await button(page, 'Delete my account').click();
  await fill(page, { 'Your password': `${PASSWORD}2` });
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Your account is deleted')).toBeVisible();
  expect(await everythingStored(page)).not.toMatch(/safiya/i);
  expect((await server.pull()).memberCount).toBe(1);
});
