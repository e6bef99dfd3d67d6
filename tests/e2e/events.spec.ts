import { writeFileSync } from 'node:fs';
import {
  button,
  downloaded,
  expect,
  expectPictureShown,
  field,
  fill,
  heading,
  link,
  navigate,
  readyForOffline,
  setOnline,
  signIn,
  test,
} from '../support/browser';
import { addEventWith, addManyEvents } from '../support/events';
import { inspectPicture, sidewaysPhoto } from '../support/photos';
import { anEvent } from '../support/server';

const cards = (page) => page.getByRole('list', { name: 'Events' }).getByRole('listitem');
const TYPED = {
  Title: 'Iftar <b>"together"</b>',
  Date: '2099-03-13',
  'Time in words': 'after Maghrib',
  Location: 'Main hall',
  Description: 'Dates,\nthen rice.',
};

test('an admin posts, edits and deletes an event, and an open phone follows', async ({ page, desk, server }) => {
  await signIn(page, await server.member(), '/events');
  await signIn(desk, server.admin, '/admin');
  await desk.getByRole('link', { name: /^Post event/ }).click();
  await button(desk, 'Post event').click();
  await expect(field(desk, 'Title')).toHaveAccessibleDescription('Title is required.');
  await fill(desk, TYPED);
  // By its path, since Playwright takes many seconds to hand the browser this much.
  const big = test.info().outputPath('big.jpg');
  writeFileSync(big, Buffer.alloc(21 * 1024 * 1024));
  await field(desk, 'Add a picture').setInputFiles(big);
  await expect(desk.getByText('This picture is 21 MB; the limit is 20 MB.')).toBeVisible();
  await field(desk, 'Add a picture').setInputFiles(await sidewaysPhoto(desk));
  await expect(field(desk, 'Change picture')).toBeAttached();
  await button(desk, 'Post event').click();
  await expect(desk.getByText('Event posted successfully')).toBeVisible();
  await expect(cards(page)).toContainText([/Iftar <b>"together"<\/b>.*Fri 13 Mar 2099.*after Maghrib.*Main hall/]);
  await expectPictureShown(cards(page).locator('img'));

  const [event] = await server.admin.collection('events').getFullList();
  for (const [file, most] of [
    [event.imageSmall, 30_000],
    [event.image, 200_000],
  ]) {
    const stored = await inspectPicture(desk, `/api/files/events/${event.id}/${file}`);
    expect(stored).toMatchObject({ upright: true, located: false });
    expect(stored.bytes).toBeLessThanOrEqual(most);
  }

  await fill(desk, { 'Search by title or location': 'nowhere' });
  await expect(cards(desk)).toHaveCount(0);
  await fill(desk, { 'Search by title or location': '"together"' });
  await link(desk, `Edit ${TYPED.Title}`).click();
  await fill(desk, { Title: 'Iftar', Time: '19:15' });
  await button(desk, 'Remove picture').click();
  await button(desk, 'Save changes').click();
  await expect(desk.getByText('Event updated')).toBeVisible();
  await expect(cards(page)).toContainText('19:15, after Maghrib');
  await expect(cards(page).locator('img')).toHaveCount(0);

  await button(desk, 'Delete Iftar').click();
  await expect(desk.getByRole('dialog')).toContainText('“Iftar” will be deleted');
  await button(desk.getByRole('dialog'), 'Delete').click();
  await expect(desk.getByText('Event deleted')).toBeVisible();
  await expect(page.getByText('No events found.')).toBeVisible();
});

test('a change by a dashboard user reaches an open phone, also after the server restarts', async ({ page, server }) => {
  const events = server.superuser.collection('events');
  const { id } = await events.create(anEvent());
  await signIn(page, await server.member(), '/events');
  await downloaded(page);
  await events.update(id, { title: 'Moved' });
  await expect(heading(page, 'Moved')).toBeVisible();
  await server.stop();
  await server.start();
  await events.delete(id);
  await expect(page.getByText('No events found.')).toBeVisible();
});

test('events come 6 a page, soonest first, and Back returns to the page', async ({ page, server }) => {
  for (const day of [7, 6, 5, 4, 3, 2, 1])
    await server.admin.collection('events').create(anEvent({ title: `Day ${day}`, date: `2099-03-0${day}` }));
  await server.admin.collection('events').create(anEvent({ title: 'Long ago', date: '2020-01-01' }));
  await signIn(page, await server.member(), '/events');
  await expect(cards(page).getByRole('heading')).toHaveText(['Day 1', 'Day 2', 'Day 3', 'Day 4', 'Day 5', 'Day 6']);
  await expect(button(page, 'Prev')).toBeDisabled();
  await button(page, 'Next').click();
  await expect(button(page, 'Next')).toBeDisabled();
  await link(page, 'Day 7').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Day 7');
  await page.goBack();
  await expect(cards(page).getByRole('heading')).toHaveText(['Day 7']);
  await page.getByRole('radio', { name: 'Past' }).click();
  await expect(cards(page).getByRole('heading')).toHaveText(['Long ago']);
});

test('past events and a link to one are fetched when asked for, and then open with no network', {
  tag: '@offline',
}, async ({ page, context, server, network }) => {
  const member = await server.member();
  const oldest = await addEventWith(server, [member], { title: 'The first iftar', date: '2019-01-01' });
  await addManyEvents(server, 30, { title: 'Long ago', date: '2020-01-01' });
  await addEventWith(server, [member], { title: 'Last year', date: '2024-01-01' });
  await signIn(page, member, '/events');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await page.goto(`/events/${oldest.id}`);
  await expect(page.getByText('This event is not on this phone')).toBeVisible();
  await setOnline(context, network, true);
  await expect(heading(page, 'The first iftar')).toBeVisible();
  await expect(page.getByText('1 coming')).toBeVisible();

  network.answer = ({ url }) =>
    url.includes('/history/') && { status: 500, headers: { 'X-Jamaa': '1' }, body: { status: 500, message: 'Fault.' } };
  await navigate(page, '/events?when=past');
  await expect(page.getByText('Past events are not on this phone')).toBeVisible();
  // Found before the fault ends, since the next pull also tries again and then takes the button away.
  const tryAgain = await button(page, 'Try again').elementHandle();
  network.answer = () => undefined;
  await tryAgain.dispatchEvent('click');
  await expect(page.getByText('Page 1 of 6')).toBeVisible();
  await setOnline(context, network, false);
  await page.reload();
  await expect(cards(page).first()).toContainText(/Last year.*You are on the list/);
});

test('a half-filled form survives no network and a reload, and a lost reply posts it once', async ({
  page,
  context,
  server,
  network,
}) => {
  await signIn(page, server.admin, '/admin/post-event');
  await fill(page, TYPED);
  await setOnline(context, network, false);
  // Only a phone that knows it has no network can be sure that nothing left it.
  await page.evaluate(() => void Object.defineProperty(navigator, 'onLine', { value: false }));
  await expect(page.getByText('Admin screens need a connection.')).toBeVisible();
  await button(page, 'Post event').click();
  await expect(page.getByText('Failed to post event')).toBeVisible();
  await setOnline(context, network, true);
  await page.reload();
  await expect(field(page, 'Description')).toHaveValue(TYPED.Description);

  network.loseReply = ({ url }) => url.includes('/collections/events/');
  await button(page, 'Post event').click();
  await expect(page.getByText('This may have gone through')).toBeVisible();
  network.loseReply = () => false;
  await button(page, 'Post event').click();
  await expect(cards(page)).toHaveCount(1);
});

test("an admin is warned before overwriting someone else's edit", async ({ page, server }) => {
  const events = server.superuser.collection('events');
  const { id } = await events.create(anEvent());
  await signIn(page, server.admin, `/admin/edit-event/${id}`);
  await fill(page, { Title: 'Mine' });
  await events.update(id, { title: 'Theirs' });
  await button(page, 'Save changes').click();
  await button(page, 'Don’t save').click();
  expect((await events.getOne(id)).title).toBe('Theirs');
  await button(page, 'Save changes').click();
  const title = page.getByRole('dialog').getByRole('group', { name: 'Title' });
  await expect(title.getByRole('radio', { name: 'Theirs Theirs' })).toBeVisible();
  await title.getByRole('radio', { name: 'Yours Mine' }).check();
  await button(page, 'Save').click();
  await expect(cards(page)).toContainText('Mine');
});

test('a draft whose post did arrive never overwrites that event with another', async ({ page, server, network }) => {
  await signIn(page, server.admin, '/admin/post-event');
  await fill(page, { ...TYPED, Title: 'Iftar' });
  network.loseReply = ({ url }) => url.includes('/collections/events/');
  await button(page, 'Post event').click();
  await expect(page.getByText('This may have gone through')).toBeVisible();
  network.loseReply = () => false;
  await page.reload();
  await fill(page, { Title: 'Football' });
  await button(page, 'Post event').click();
  await expect(cards(page).getByRole('heading')).toHaveText(['Football', 'Iftar']);
});
