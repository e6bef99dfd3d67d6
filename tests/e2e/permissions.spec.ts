import { button, expect, field, heading, items, link, navigate, signIn, tab, test } from '../support/browser';
import { anEvent } from '../support/server';

test('a member with one permission gets only its screens, and loses the open one with it', async ({ page, server }) => {
  const [member, guest] = [await server.member(), await server.member({ name: 'Yusuf' })];
  const grant = (permissions) => server.grant(member, permissions);
  const event = await server.admin.collection('events').create(anEvent());
  await server.write(guest, 'event.reply', { event: event.id, coming: true });
  await grant(['events.manage']);
  const main = page.getByRole('main');

  await signIn(page, member, '/more');
  await link(main, 'Duties').click();
  await expect(main.getByRole('heading')).toHaveText(['Duties', 'Community']);
  await expect(main.getByRole('link')).toHaveText([/^Post event/, /^Manage events/]);

  await navigate(page, '/admin/orders');
  await expect(page).toHaveURL(/\/signin\?next=%2Fadmin%2Forders/);

  await navigate(page, '/admin/manage-events');
  await link(page, 'Edit Quran circle').click();
  await field(page, 'Title').fill('Tafsir circle');
  await button(page, 'Save changes').click();
  await link(page, 'Coming to Tafsir circle: 1').click();
  await expect(items(page, 'Coming')).toHaveText([/^Yusuf/]);

  await grant([]);
  await expect(page).toHaveURL(/\/signin\?next=%2Fadmin%2Fattendance/);
  await tab(page, 'More').click();
  await expect(heading(page, 'More')).toBeVisible();
  await expect(link(main, 'Duties')).toBeHidden();
});

test('an admin who is left with one permission loses the figures on the open /admin', async ({ page, server }) => {
  const member = await server.member();
  await server.setRole(member, 'admin');
  await signIn(page, member, '/admin');
  await expect(heading(page, 'At a glance')).toBeVisible();
  await server.grant(member, ['events.manage']);
  await server.setRole(member, 'user');
  await expect(page.getByRole('main').getByRole('heading')).toHaveText(['Duties', 'Community']);
});

test('Users marks who holds a post, and offers them no changes to another officer’s account', async ({
  page,
  server,
}) => {
  const secretary = await server.member({ name: 'Hawa' });
  await server.grant(secretary, ['members.manage']);
  await signIn(page, secretary, '/admin/users');
  await expect(items(page, 'Users')).toHaveText([/^HawaYouCommittee.*Edit/, /^AdminAdmin/]);
  await expect(items(page, 'Users').last().getByRole('button')).toHaveCount(0);
});
