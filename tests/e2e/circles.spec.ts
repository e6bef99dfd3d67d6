import { SISTERS } from '../../src/domain/core/groups';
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
  region,
  signIn,
  test,
} from '../support/browser';
import { anEvent, aResource, picture } from '../support/server';

test('a member asks to join, the appointed lead approves her, and she writes to the lead', async ({
  page,
  desk,
  server,
}) => {
  const [lead, hawa] = [await server.member({ name: 'Zainab' }), await server.member({ name: 'Hawa' })];
  await server.appoint(SISTERS, lead);
  await signIn(page, hawa, '/circles');
  await button(page, 'Ask to join').click();
  await field(page, 'Note (optional)').fill('Mary Stuart Hall');
  await button(page, 'Send request').click();

  await signIn(desk, lead, '/circles/lead');
  await expect(items(desk, 'Requests')).toHaveText([/Hawa.*Mary Stuart Hall/]);
  await button(desk, 'Approve Hawa').click();
  await button(desk.getByRole('dialog', { name: 'Let Hawa in?' }), 'Approve').click();
  await expect(region(page, 'Notices')).toContainText('You are now in the sisters’ circle.');
  await button(page, 'Dismiss').click();
  await expect(region(page, 'Notices')).toBeHidden();

  await navigate(page, '/contact');
  await radio(page, 'The sisters’ lead').check();
  await fill(page, { Message: 'A private matter' });
  await button(page, 'Send message').click();
  await navigate(desk, '/contact/lead');
  await expect(items(desk, 'Messages')).toHaveText([/Hawa.*A private matter/]);
});

test('leaving a circle takes its records, pictures, saved PDFs and drafts off the phone', async ({ page, server }) => {
  const [lead, hawa] = [await server.member(), await server.member()];
  await server.appoint(SISTERS, lead);
  await server.admit(SISTERS, lead, hawa);
  await server.grant(hawa, ['events.manage']);
  const add = (name, values) => server.superuser.collection(name).create(values);
  const event = await add('events', anEvent({ title: 'Halaqa', image: picture(), circle: SISTERS }));
  const resource = await add('resources', aResource({ title: 'Halaqa notes', circle: SISTERS }));

  await signIn(page, hawa, '/events');
  await expect(page.getByText('Sisters only')).toBeVisible();
  await expectPictureShown(page.getByRole('main').locator('img[src^="blob:"]'));
  await navigate(page, '/resources');
  await button(page, 'Save on this phone').click();
  await expect(link(page, 'Open')).toBeVisible();
  await navigate(page, `/admin/edit-event/${event.id}`);
  await expect(radio(page, 'Sisters only')).toBeChecked();
  await fill(page, { Location: 'Room 14' });
  const held = async () => {
    const stored = await everythingStored(page);
    return ['Halaqa', 'Room 14', event.image, resource.file].filter((part) => stored.includes(part));
  };
  expect(await held()).toHaveLength(4);

  await navigate(page, '/circles');
  await button(page, 'Leave').click();
  await button(page, 'Leave circle').click();
  await expect.poll(held).toEqual([]);
});
