import { readFileSync } from 'node:fs';
import {
  button,
  downloadBy,
  everythingStored,
  expect,
  expectPictureShown,
  field,
  fill,
  heading,
  items,
  link,
  radio,
  readyForOffline,
  region,
  setOnline,
  signIn,
  test,
} from '../support/browser';
import { PDF_PATH, picture } from '../support/server';

const samples = (...names) => names.map((name) => `pb_hooks/sample/${name}`);

test('an admin uploads a batch with a bad file in it, captions and orders; a member views it, offline too', {
  tag: '@offline',
}, async ({ page, context, desk, server, network }) => {
  await signIn(page, await server.member(), '/gallery');
  await expect(page.getByText('No photos available yet.')).toBeVisible();
  await signIn(desk, server.admin, '/admin/gallery');
  await field(desk, 'Add photos').setInputFiles(samples('cap.webp', 'twelve-hadith.pdf', 'mat.webp'));
  await expect(desk.getByText(/twelve-hadith.pdf: This file is not a picture/)).toBeVisible({ timeout: 40_000 });
  await expect(items(desk, 'Gallery')).toHaveCount(2);
  for (const position of [1, 2, 3, 4, 5])
    await server.admin.collection('gallery').create({ image: picture(), imageSmall: picture(), position });
  await expect(items(desk, 'Gallery')).toHaveCount(7);
  await field(desk, 'Caption').nth(1).fill('After <Isha>');
  await button(desk, 'Save').click();
  await button(desk, 'Move After <Isha> earlier').click();

  const photos = items(page, 'Photos');
  await expect(photos).toHaveText(['After <Isha>', '', '', '', '', '']);
  await expect(button(page, 'Prev')).toBeDisabled();
  await expectPictureShown(photos.last().locator('img'));
  await readyForOffline(page);
  await setOnline(context, network, false);
  await page.reload();
  await link(page, 'After <Isha>').click();
  await expectPictureShown(page.getByRole('dialog').getByRole('img', { name: 'After <Isha>' }));
  await page.keyboard.press('ArrowRight');
  await expect(heading(page, 'Photo 2 of 7')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  // The last photo was never seen, so the stand-in shows.
  await button(page, 'Next').click();
  await expect(photos).toHaveCount(1);
  await expect(photos.locator('img')).toHaveCount(0);
  await expect(button(page, 'Next')).toBeDisabled();
});

test("a request for a photo's removal reaches the inbox with the photo, which then leaves the member's phone", {
  tag: '@offline',
}, async ({ page, desk, server }) => {
  const { id } = await server.admin.collection('gallery').create({ image: picture(), caption: 'Picnic' });
  await signIn(desk, server.admin, '/admin/messages');
  await expect(desk.getByText('No messages found.')).toBeVisible();
  await signIn(page, await server.member(), `/gallery?photo=${id}`);
  await expect.poll(() => everythingStored(page)).toContain(`/api/files/gallery/${id}`);
  await button(page, 'Ask for removal').click();
  await fill(page, { 'Reason (optional)': 'I am in it.' });
  await button(page, 'Send request').click();
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(desk.getByRole('article')).toContainText(/Please remove this photo.*Picnic.*\s*I am in it/);
  await expectPictureShown(desk.getByRole('img', { name: 'The photo in question' }));
  await button(desk, 'Delete photo Picnic').click();
  await button(desk.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('No photos available yet.')).toBeVisible();
  await expect.poll(() => everythingStored(page)).not.toContain('/api/files/gallery/');
});

test('supporters are managed the same way, and a visitor sees them in order', async ({ page, desk, server }) => {
  for (const name of ['Alumni', 'Parents'])
    await server.superuser.collection('supporters').create({ id: name.toLowerCase().padEnd(15, '0'), name });
  await signIn(desk, server.admin, '/admin/supporters');
  await button(desk, 'Move Alumni later').click();
  await expect(field(desk, 'Name').first()).toHaveValue('Parents');
  await field(desk, 'Add photos').setInputFiles(samples('star-gold.webp'));
  await expect(items(desk, 'Supporters')).toHaveCount(3);
  await field(desk, 'Name').first().fill('Volunteers');
  await button(desk, 'Save').click();
  await expect(desk.getByText('Name saved')).toBeVisible();
  await page.goto('/');
  await expect(region(page, 'Special thanks').getByRole('listitem')).toHaveText(['Volunteers', 'Parents', 'Alumni']);
});

test('a PDF is uploaded, saved on the phone only when whole, opened offline, and freed', { tag: '@offline' }, async ({
  page,
  context,
  desk,
  server,
  network,
}) => {
  await signIn(desk, server.admin, '/admin/resources/new');
  await fill(desk, { Title: 'أربعون: hadith', Description: 'Short sayings.' });
  await field(desk, 'Choose a PDF').setInputFiles({
    name: 'book.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('<html>'),
  });
  await expect(desk.getByText('This file is not a PDF, whatever its name says.')).toBeVisible();
  await field(desk, 'Choose a PDF').setInputFiles(PDF_PATH);
  await expect(desk.getByText(/^Replace the PDF/)).toBeVisible();
  await button(desk, 'Add resource').click();
  await link(desk, 'New').click();
  await radio(desk, 'Give a link').check();
  await fill(desk, { Title: 'Fiqh notes', Description: 'Elsewhere.', Link: 'https://example.org/fiqh.pdf' });
  await button(desk, 'Add resource').click();

  await signIn(page, await server.member(), '/resources');
  await readyForOffline(page);
  await expect(link(items(page, 'Resources').filter({ hasText: 'Fiqh' }), 'Download PDF')).toHaveAttribute(
    'href',
    'https://example.org/fiqh.pdf',
  );
  await fill(page, { Search: 'SAYINGS' });
  const [card, pdf] = [items(page, 'Resources'), readFileSync(PDF_PATH)];
  const size = `${Math.ceil(pdf.length / 1024)} kB`;
  await expect(card).toHaveText([new RegExp(`PDF · ${size}`)]);
  expect((await downloadBy(link(card, 'Download PDF'))).equals(pdf)).toBe(true);

  network.cutShort = ({ url }) => url.endsWith('.pdf');
  await button(card, 'Save on this phone').click();
  await expect(page.getByText(/The download was interrupted/)).toBeVisible();
  await page.reload();
  await link(page, 'Space used').click();
  await expect(items(page, 'Saved').filter({ hasText: 'hadith' })).toContainText(`of ${size}, not finished`);
  await page.goBack();
  network.cutShort = () => false;
  const [rest] = await Promise.all([
    page.waitForResponse((response) => response.url().endsWith('.pdf')),
    button(card, 'Finish saving (1 kB left)').click(),
  ]);
  expect(rest.status()).toBe(206);
  await expect(card).toContainText('Saved');

  await setOnline(context, network, false);
  await page.reload();
  expect((await downloadBy(button(card, 'Download PDF'))).equals(pdf)).toBe(true);
  const [opened] = await Promise.all([
    context.waitForEvent('response', (response) => response.url().endsWith('.pdf')),
    link(card, 'Open').click(),
  ]);
  expect([opened.status(), opened.headers()['content-type'], opened.fromServiceWorker()]).toEqual([
    200,
    'application/pdf',
    true,
  ]);
  await link(page, 'Space used').click();
  await expect(items(page, 'Saved').filter({ hasText: 'hadith' })).toHaveText([new RegExp(`${size}\\s*Remove`)]);
  await button(page, 'Remove أربعون: hadith').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(items(page, 'Saved').filter({ hasText: 'hadith' })).toHaveCount(0);
  await page.goBack();
  await expect(card).toContainText('Not on this phone');
});

test('a message written offline arrives in the live inbox, and its reply reaches the member', {
  tag: '@offline',
}, async ({ page, context, desk, server, network }) => {
  const member = await server.member();
  await signIn(desk, server.admin, '/admin/messages?show=unread');
  await signIn(page, member, '/profile');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await expect(field(page, 'Name')).not.toBeEditable();
  await button(page, 'Send message').click();
  await expect(field(page, 'Message')).toHaveAccessibleDescription('Message is required.');
  await fill(page, { Message: 'When is <b>Eid</b>?' });
  await page.goto('/contact');
  await button(page, 'Send message').click();
  const own = region(page, 'Your messages');
  await expect(own).toContainText('Saved on this phoneWhen is <b>Eid</b>?');
  await expect(field(page, 'Message')).toHaveValue('');
  await setOnline(context, network, true);
  await expect(own).toContainText('Received');

  await button(desk, 'Mark read').click();
  await expect(desk.getByText('No messages found.')).toBeVisible();
  await radio(desk, 'Read').click();
  await expect(desk.getByRole('article')).toBeVisible();
  await radio(desk, 'All').click();
  await expect(desk).not.toHaveURL(/show=/);
  const inbox = server.admin.collection('messages');
  const { id } = await inbox.getFirstListItem('');
  for (const [action, words] of [
    ['Reply', 'On Friday.'],
    ['Edit reply', 'On Saturday.'],
  ]) {
    await button(desk, action).click();
    await fill(desk, { 'Your reply': words });
    // Being marked meanwhile is no reason to warn of overwriting.
    await inbox.update(id, { read: false });
    await button(desk, 'Send reply').click();
    await expect(own).toContainText(words);
    await expect(desk.getByRole('article').locator('p', { hasText: words })).toBeVisible();
  }
  await button(desk, 'Edit reply').click();
  await fill(desk, { 'Your reply': 'On Monday.' });
  await inbox.update(id, { adminReply: 'On Sunday.' });
  await button(desk, 'Send reply').click();
  await expect(desk.getByRole('dialog')).toContainText(/someone else/i);
  await desk.keyboard.press('Escape');
  await button(desk, 'Cancel').click();
  await expect(own).toContainText('On Sunday.');
  await button(desk, 'Delete Message from Amina').click();
  await button(desk.getByRole('dialog'), 'Delete').click();
  await expect(desk.getByText('Message deleted')).toBeVisible();
  await expect(own).toBeHidden();
});
