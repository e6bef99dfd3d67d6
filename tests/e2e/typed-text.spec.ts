import { button, expect, field, fill, items, link, navigate, signIn, test } from '../support/browser';
import { addEventWith } from '../support/events';
import { anAnnouncement, anEvent } from '../support/server';

test('a number with a digit too many is questioned, and can be corrected or kept', async ({ page, server }) => {
  const stored = async () => (await server.admin.collection('settings').getFirstListItem('')).donationNumber;
  const before = await stored();
  await signIn(page, server.admin, '/admin/settings');
  await fill(page, { 'Mobile money number (optional)': '(0772) 1234567', Payee: 'Amina' });
  await button(page, 'Save changes').click();
  await expect(page.getByRole('dialog', { name: 'Is (0772) 1234567 right?' })).toContainText('a digit too many');
  await button(page, 'Correct it').click();
  await expect(field(page, 'Mobile money number (optional)')).toBeFocused();
  expect(await stored()).toBe(before);

  await page.keyboard.press('Enter');
  await button(page, 'It is right').click();
  await button(page, 'Change it').click();
  await expect.poll(stored).toBe('07721234567');
});

test('addresses in an announcement, an event and a reply can be tapped', async ({ page, server }) => {
  const member = await server.member();
  await server.admin.collection('announcements').create(anAnnouncement({ text: 'Ask Amina on 0701 555000.' }));
  const event = await server.admin.collection('events').create(anEvent({ description: 'See https://example.org/a.' }));
  await server.write(member, 'message.send', { message: 'Whom do I ask?' });
  const messages = server.admin.collection('messages');
  await messages.update((await messages.getFirstListItem('')).id, { adminReply: 'Try amir@example.org' });

  await signIn(page, member);
  await expect(link(page, '0701 555000')).toHaveAttribute('href', 'tel:+256701555000');
  await navigate(page, '/contact');
  await expect(link(page, 'amir@example.org')).toHaveAttribute('href', 'mailto:amir@example.org');
  await navigate(page, `/events/${event.id}`);
  await expect(link(page, 'https://example.org/a')).toHaveAttribute('href', 'https://example.org/a');
});

test('the shop finds a word of the short description, and attendance a name in the other order', async ({
  page,
  server,
}) => {
  await server.product({ name: 'Kanzu', shortDesc: 'White cotton' });
  await server.product({ name: 'Kanzu bag', shortDesc: 'Leather' });
  const { id } = await addEventWith(server, [await server.member({ name: 'Amina Nakato' }), server.admin], {});
  await signIn(page, server.admin, '/halalStyle');
  await fill(page, { Search: 'cotton kanzu' });
  await expect(items(page, 'Products')).toHaveText([/Kanzu(?! bag)/]);
  await navigate(page, `/admin/attendance/${id}`);
  await fill(page, { 'Find a name': 'Nakato Amina' });
  await expect(items(page, 'Coming')).toHaveText([/Amina Nakato/]);
});

test('a longitude with the wrong sign is questioned before it is saved', async ({ page, server }) => {
  await signIn(page, server.admin, '/admin/prayer-settings');
  await fill(page, { Longitude: '-32.58' });
  await button(page, 'Save changes').click();
  await expect(page.getByRole('dialog')).toContainText('East is plus, and west is minus.');
  expect((await server.admin.collection('settings').getFirstListItem('')).longitude).toBeGreaterThan(0);
});
