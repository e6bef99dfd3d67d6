import {
  test as base,
  button,
  expect,
  heading,
  readyForOffline,
  setOnline,
  signIn,
  signOut,
  whileRunning,
} from '../support/browser';
import { startPushService } from '../support/push-service';
import { justPast, putDhuhrAt, remindSince } from '../support/reminders';

const test = base.extend({ service: whileRunning(startPushService), env: ({ service }, use) => use(service.env) });
test.use({ serviceWorkers: 'allow' });

/** Chromium subscribes only with Google's service, so this one step is played by our stand-in. */
function subscribeAs({ endpoint, ...keys }) {
  const subscription = {
    endpoint,
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => localStorage.removeItem('subscribed'),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
  PushManager.prototype.subscribe = async () => Object.assign(localStorage, { subscribed: 'yes' }) && subscription;
  const ask = Notification.requestPermission;
  Notification.requestPermission = () => Object.assign(window, { asked: true }) && ask();
}

test('a member opts in, and the worker turns the push into the right notification, whose tap opens its screen', {
  tag: '@whole',
}, async ({ page, context, server, network, service }) => {
  const phone = service.newPhone();
  const stored = async () => (await server.sql('SELECT kinds, lead, pausedUntil != "" FROM _jamaa_push_phones')).rows;
  const remindAt = justPast();
  await putDhuhrAt(server, remindAt + 20 * 60_000);
  await context.grantPermissions(['notifications']);
  await page.addInitScript(subscribeAs, phone.subscription);
  await signIn(page, await server.member(), '/notifications');
  await readyForOffline(page);
  await expect(page.getByText('A reminder is not an alarm clock')).toBeVisible();
  expect(await page.evaluate('[window.asked, localStorage.subscribed]')).toEqual([undefined, undefined]);
  await page.getByRole('switch', { name: 'Dhuhr' }).click();
  await page.getByLabel('Remind me').selectOption('20 minutes before');
  await expect.poll(stored).toEqual([['["Dhuhr"]', '20', '0']]);

  await remindSince(server, remindAt);
  await expect.poll(() => phone.requests).toHaveLength(1);
  const [push] = await phone.read();

  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations }) => registrations[0] && resolve(registrations[0]),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const deliver = (data) =>
    devtools.send('ServiceWorker.deliverPushMessage', {
      origin: network.address,
      registrationId,
      data: JSON.stringify(data),
    });
  // Noted as they are shown: asking Chromium for its list while it is showing one can drop that one.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    self.shown = 0;
    registration.showNotification = (...words) => show(...words).then(() => self.shown++);
  });
  async function notificationsAfter(count) {
    await expect.poll(() => worker.evaluate('self.shown')).toBe(count);
    return worker.evaluate(async () =>
      (await registration.getNotifications()).map(({ title, body, silent }) => ({ title, body, silent })),
    );
  }
  await deliver({ ...push, to: 'someoneelse0000', tag: 'theirs' });
  await deliver(push);
  expect(await notificationsAfter(1)).toMatchObject([
    { title: expect.stringMatching(/^Dhuhr at \d\d:\d\d$/), body: expect.stringMatching(/^In 1[4-8] min/) },
  ]);
  await deliver({ ...push, writtenAt: push.writtenAt - 1, due: undefined, title: 'An older one, delivered later' });
  await worker.evaluate((late) => Object.assign(Date, { now: () => late }) && undefined, push.due.at + 7 * 3_600_000);
  await deliver(push);
  expect(await notificationsAfter(2)).toEqual([
    { title: push.title.replace(' at', ' was at'), body: 'This reminder arrived late.', silent: true },
  ]);

  await setOnline(context, network, false);
  await button(page, 'Pause').click();
  await expect(page.getByText('It takes effect when you are back online.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('It takes effect when you are back online.')).toBeVisible();
  await setOnline(context, network, true);
  await expect.poll(stored).toEqual([['["Dhuhr"]', '20', '1']]);
  await page.getByRole('switch', { name: 'Evening adhkar, after Asr' }).click();
  await expect.poll(stored).toEqual([['["Dhuhr","eveningAdhkar"]', '20', '1']]);
  await page.getByRole('switch', { name: 'Morning adhkar, after Fajr' }).click();
  await expect.poll(async () => (await stored())[0][0]).toContain('morningAdhkar');

  await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
  });
  await expect(heading(page, 'Prayer Times')).toBeVisible();
  await signOut(page);
  await expect.poll(stored).toEqual([]);
  await expect.poll(() => page.evaluate('localStorage.subscribed')).toBeUndefined();
});
