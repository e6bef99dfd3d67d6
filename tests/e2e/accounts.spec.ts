import {
  button,
  downloaded,
  everythingStored,
  expect,
  expectPictureShown,
  field,
  fill,
  heading,
  leaveApp,
  link,
  readyForOffline,
  setOnline,
  signIn,
  signInByForm,
  signOut,
  statusLine,
  submitSignIn,
  test,
} from '../support/browser';
import { sidewaysPhoto } from '../support/photos';
import { anEvent, PASSWORD, picture } from '../support/server';

test('sign-up puts each error by its field and keeps what was typed', async ({ page, server }) => {
  const taken = await server.member({ email: 'taken@example.org' });
  await server.superuser
    .collection('users')
    .update(taken.id, { password: 'another one', passwordConfirm: 'another one' });
  await page.goto('/signup');
  await fill(page, { Name: 'Amina', Phone: '0772', Email: 'amina', Password: 'short' });
  await button(page, 'Create account').click();
  await expect(field(page, 'Phone')).toHaveAccessibleDescription('Phone number must be 10 to 15 digits.');
  await expect(field(page, 'Phone')).toBeFocused();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/name@example.org/);
  await expect(field(page, 'Password')).toHaveAccessibleDescription('Password must have at least 8 characters.');
  await expect(button(page, 'Continue with Google')).toBeHidden();

  await fill(page, { Phone: '+256 772-123456', Email: 'Taken@example.org', Password: PASSWORD });
  await button(page, 'Create account').click();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/exists already/);
  await fill(page, { Email: 'Amina@Example.org ' });
  await button(page, 'Create account').click();
  await expect(heading(page, 'Assalamu alaikum, Amina')).toBeVisible();
  expect((await server.signIn('amina@example.org')).authStore.record.phone).toBe('0772123456');
});

test('a shared link asks a visitor to sign in, then opens', async ({ page, server, network }) => {
  const member = await server.member();
  await page.goto('/events?when=past');
  await expect(page.getByText('Please sign in to access this page')).toBeVisible();
  await submitSignIn(page, member.email, 'wrong password');
  await expect(page.getByText('Invalid email or password.')).toBeVisible();
  await downloaded(page);
  network.set('portal');
  await submitSignIn(page, member.email);
  await expect(page.getByText(/There is no connection/)).toBeVisible();
  network.set('up');
  await submitSignIn(page, member.email);
  await expect(page).toHaveURL('/events?when=past');
  await expect(page.getByText('No events found.')).toBeVisible();
});

test('admin screens are for admins, and close when the role goes', async ({ page, server }) => {
  const member = await server.member();
  await signIn(page, member, '/admin/post-event');
  await expect(page.getByText('That page is for admins.')).toBeVisible();
  await server.superuser.collection('users').update(member.id, { role: 'admin' });
  await button(page, 'Menu').click();
  await link(page.getByRole('dialog'), 'Admin').click();
  await expect(heading(page, 'Admin')).toBeVisible();
  await server.superuser.collection('users').update(member.id, { role: 'user' });
  await expect(heading(page, 'Sign in')).toBeVisible();
});

test('a profile edited offline shows at once, survives a reload, and arrives with its photo', {
  tag: '@offline',
}, async ({ page, context, server, network }) => {
  const member = await server.member();
  await signIn(page, member, '/edit-profile');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await field(page, 'Add a photo').setInputFiles({
    name: 'me.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('not a photo'),
  });
  await expect(page.getByText(/not a picture that we can read/)).toBeVisible();
  await field(page, 'Add a photo').setInputFiles(await sidewaysPhoto(page, 800));
  await expect(field(page, 'Change photo')).toBeAttached();
  await fill(page, { Name: '<b>عائشة</b> "A"', Phone: '0700 111 222' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Saved on this phone', { exact: true })).toBeVisible();
  await expect(page).toHaveURL('/profile');
  await page.reload();
  await expect(heading(page, '<b>عائشة</b> "A"')).toBeVisible();
  await expect(statusLine(page)).toContainText('1 waiting');
  expect((await member.collection('users').getOne(member.id)).name).toBe('Amina');

  await setOnline(context, network, true);
  await expect(page.getByText('Profile updated!')).toBeVisible();
  await expect(statusLine(page)).toBeEmpty();
  expect(await member.collection('users').getOne(member.id)).toMatchObject({
    name: '<b>عائشة</b> "A"',
    phone: '0700111222',
  });
  await expect.poll(() => everythingStored(page)).toMatch(/\/api\/files\/users\/[^"]*thumb=256x256"/);
  await setOnline(context, network, false);
  await page.reload();
  await expectPictureShown(page.getByRole('img', { name: 'Your profile' }));
});

test('a refused edit is shown with its reason, and can be corrected from what was typed', async ({
  page,
  context,
  server,
  network,
}) => {
  await signIn(page, await server.member(), '/edit-profile');
  await downloaded(page);
  await setOnline(context, network, false);
  await fill(page, { Name: 'Hawa' });
  await button(page, 'Save changes').click();
  await expect(statusLine(page)).toContainText('1 waiting');
  // As if an older app, with a laxer rule, had saved it. The lock waits for a try that has read the write already.
  await page.evaluate(() =>
    navigator.locks.request(
      'jamaa.send',
      () =>
        new Promise((resolve) => {
          indexedDB.open('jamaa-outbox').onsuccess = ({ target }) => {
            target.result.transaction('writes', 'readwrite').objectStore('writes').openCursor().onsuccess = ({
              target: { result: row },
            }) => {
              row.update({ ...row.value, payload: { ...row.value.payload, phone: '0772' } }).onsuccess = () =>
                resolve(null);
            };
          };
        }),
    ),
  );
  await setOnline(context, network, true);
  await expect(page.getByRole('alert')).toContainText('Phone number must be 10 to 15 digits.');
  await expect(heading(page, 'Amina')).toBeVisible();
  await link(page, 'Correct it').click();
  await expect(field(page, 'Name')).toHaveValue('Hawa');
  await fill(page, { Phone: '0772123456' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('Profile updated!')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('signing out warns of unsent work, then leaves nothing of the member on the phone, in any tab', {
  tag: '@offline',
}, async ({ page, context, server, network }) => {
  const first = await server.member({ name: 'Zulaikha', phone: '0755987654' });
  await first.collection('users').update(first.id, { avatar: picture() });
  await server.admin.collection('events').create(anEvent({ title: 'Members only' }));
  await signIn(page, first, '/edit-profile');
  await readyForOffline(page);
  await expectPictureShown(page.getByRole('img', { name: 'Your profile' }));
  const otherTab = await context.newPage();
  await otherTab.goto('/profile');
  await expect(heading(otherTab, 'Zulaikha')).toBeVisible();
  await page.bringToFront();
  await setOnline(context, network, false);
  await fill(page, { Name: 'Zulaikha N' });
  await button(page, 'Save changes').click();
  await expect(heading(page, 'Zulaikha N')).toBeVisible();
  await expect(statusLine(page)).toContainText('1 waiting');
  await leaveApp(page);
  const traces = new RegExp([first.id, first.email, 'Zulaikha', '0755987654', 'eyJ', 'Members only'].join('|'), 'g');
  expect(new Set((await everythingStored(page)).match(traces)).size).toBe(6);

  await signOut(page);
  await button(page, 'Stay signed in').click();
  await expect(statusLine(page)).toContainText('1 waiting');
  await signOut(page);
  await button(page, 'Sign out anyway').click();
  await expect(page.getByText('Signed out successfully')).toBeVisible();
  await expect(heading(otherTab, 'Sign in')).toBeVisible();
  expect((await everythingStored(page)).match(traces)).toBeNull();

  await setOnline(context, network, true);
  await signInByForm(page, await server.member({ name: 'Hawa' }), '/events');
  await expect(heading(page, 'Members only')).toBeVisible();
  expect(new Set((await everythingStored(page)).match(traces))).toEqual(new Set(['eyJ', 'Members only']));
});

test('a new password elsewhere signs a phone out, and its member can sign in again', async ({ page, server }) => {
  const member = await server.member();
  const users = server.superuser.collection('users');
  await server.admin.collection('events').create(anEvent());
  await signIn(page, member, '/events');
  await expect(heading(page, 'Quran circle')).toBeVisible();
  await users.update(member.id, { password: 'a new password', passwordConfirm: 'a new password' });
  await page.reload();
  await expect(page.getByText('This phone was signed out')).toBeVisible();
  await submitSignIn(page, member.email, 'a new password');
  await expect(heading(page, 'Quran circle')).toBeVisible();
  await expect(page.getByText('Sign in again to send and to get updates.')).toBeHidden();
});

test('a deleted account is told, and leaves an open phone', { tag: '@offline' }, async ({ page, server }) => {
  const member = await server.member();
  await signIn(page, member, '/more');
  await readyForOffline(page);
  expect(await everythingStored(page)).toContain(member.id);
  await server.superuser.collection('users').delete(member.id);
  await expect(page.getByText('This account was deleted')).toBeVisible();
  expect(await everythingStored(page)).not.toContain(member.id);
});

test('with no mail server, a reset says to ask the committee and claims no email', async ({ page }) => {
  await page.goto('/forgot-password');
  await fill(page, { Email: 'admin@example.org' });
  await button(page, 'Request a reset link').click();
  await expect(page.getByText('Ask the committee for your link')).toBeVisible();
  await expect(page.getByText(/email sent|inbox/i)).toBeHidden();
});

test('a sign-in that is told to wait says why and goes on by itself, but not once its page is left', async ({
  page,
  server,
}) => {
  const [amina, bilal] = [await server.member(), await server.member({ name: 'Bilal' })];
  const asked = [];
  let busy = true;
  await page.route('**/auth-with-password', (route) => {
    asked.push(route.request().postDataJSON().identity);
    return busy
      ? route.fulfill({ status: 503, headers: { 'X-Jamaa': '1', 'Retry-After': '1' }, json: { message: 'Busy' } })
      : route.continue();
  });
  const waiting = page.getByText('Many people are signing in just now.');
  await page.goto('/signin');
  await submitSignIn(page, amina.email);
  await expect(waiting).toBeVisible();
  await link(page, 'Forgot password?').click();
  await expect(page.getByText('You left the page before the server answered.')).toBeVisible();

  asked.length = 0;
  await page.goBack();
  await submitSignIn(page, bilal.email);
  await expect(waiting).toBeVisible();
  busy = false;
  await expect(heading(page, 'Assalamu alaikum, Bilal')).toBeVisible();
  expect(asked).not.toContain(amina.email);
});
