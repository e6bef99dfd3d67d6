import {
  button,
  expect,
  field,
  fill,
  heading,
  items,
  link,
  navigate,
  setOnline,
  signIn,
  tab,
  test,
} from '../support/browser';
import { printedSheets } from '../support/pdf';

async function pick(page, name) {
  await field(page, 'Find a member').fill(name);
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

test('an admin makes a post and fills it, and its holder’s open phone gains and loses just that duty', async ({
  page,
  desk,
  server,
}) => {
  await signIn(page, await server.member({ name: 'Hawa Nakato' }), '/committee');
  await expect(page.getByText('No posts are filled yet')).toBeVisible();

  await signIn(desk, server.admin, '/admin/posts/new');
  await fill(desk, { Title: 'Librarian' });
  await desk.getByRole('switch', { name: /library’s PDFs/ }).check();
  await button(desk, 'Make post').click();
  await button(desk, 'Appoint Librarian').click();
  await pick(desk, 'Hawa');
  await button(desk.getByRole('dialog'), 'Appoint').click();

  await expect(items(page, 'The committee')).toHaveText([/LibrarianHawa NakatoYou/]);
  await tab(page, 'More').click();
  await link(page.getByRole('main'), 'Duties').click();
  await expect(page.getByText(/^Librarian until/)).toBeVisible();
  await expect(page.getByRole('main').getByRole('link')).toHaveText([/^Resources/]);

  await button(desk, 'End the term of Hawa Nakato').click();
  await button(desk, 'End term').click();
  await expect(page).toHaveURL(/\/signin\?next=%2Fadmin/);
});

test('a handover says who loses their duties, and names the next holders', async ({ page, server }) => {
  const [leaver] = [await server.member({ name: 'Yusuf' }), await server.member({ name: 'Hawa' })];
  const { title } = await server.grant(leaver, ['events.manage']);
  await signIn(page, server.admin, '/admin/handover');
  await expect(heading(page, 'Outside the app')).toBeVisible();
  expect(await printedSheets(page, 'handover.pdf')).toEqual([
    expect.stringMatching(/^Handover.*Also in.*Outside.*hold\.$/),
  ]);
  await button(page, 'Choose Secretary').click();
  await pick(page, 'Hawa');
  await button(page, 'Hand over').click();
  await expect(page.getByRole('dialog')).toContainText(`These lose their duties: Yusuf (${title}).`);
  await button(page.getByRole('dialog'), 'Hand over').click();
  await link(page, 'See the posts').click();
  await expect(items(page, /^Holders of/)).toHaveText([/^HawaUntil/]);
});

test('an officer’s open screen closes at the end of the term, with no network', async ({
  page,
  context,
  network,
  server,
}) => {
  const officer = await server.member();
  await server.grant(officer, ['events.manage']);
  await signIn(page, officer, '/signin');
  await navigate(page, '/admin');
  await expect(heading(page, 'Duties')).toBeVisible();
  await setOnline(context, network, false);
  const { rightsEndAt } = await officer.collection('users').getOne(officer.id);
  await page.evaluate((end) => {
    Date.now = () => end;
  }, rightsEndAt);
  await expect(page).toHaveURL(/\/signin\?next=%2Fadmin/);
});
