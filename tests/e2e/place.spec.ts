import {
  APP_SCRIPT,
  button,
  expect,
  field,
  items,
  link,
  region,
  setOnline,
  signIn,
  tab,
  test,
} from '../support/browser';

test.use({ timezoneId: 'Asia/Tokyo', geolocation: { latitude: 35.689, longitude: 139.692 } });

test('a member goes home to Kabale, then abroad, and returns in one tap; the position stays on the phone', {
  tag: '@new',
}, async ({ page, context, server, network }) => {
  await server.setSettings({ iqama: [{ from: '2020-01-01', Maghrib: '+5' }] });
  await page.clock.setFixedTime('2027-02-15T18:30+03:00');
  await page.addInitScript(pretendToPush);
  const sent = [];
  context.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));
  const townsTold = () => sent.flatMap((request) => /"town":"(.*?)"/.exec(request)?.[1] ?? []);
  network.answer = ({ method, url }) => method === 'PUT' && url === '/api/jamaa/push' && { status: 200, body: {} };
  await signIn(page, await server.member(), '/', { 'jamaa.member.push': { kinds: ['Maghrib'] } });
  const card = region(page, 'Next prayer');
  await expect(card).toContainText(/KampalaMaghrib19:07.*Iqama 19:12Iftar 19:07/);

  await setOnline(context, network, false);
  await link(card, 'Kampala').click();
  await field(page, 'A town in Uganda').fill('kaba');
  await button(page, 'Kabale').click();
  await expect(items(page, 'The five prayers').nth(3)).toHaveText(/^Maghrib.*19:19$/);
  await setOnline(context, network, true);
  await expect.poll(townsTold).toContain('Kabale');

  await page.getByRole('link', { name: /^Kabale/ }).click();
  const locate = page.getByRole('button', { name: /^Use my position/ });
  await locate.click();
  await expect(page.getByRole('alert').filter({ hasText: 'Location is not allowed' })).toBeVisible();
  await context.grantPermissions(['geolocation']);
  await locate.click();
  await expect(page.getByText('Asia/Tokyo time. Reminders keep the times of Kabale.')).toBeVisible();
  await expect(page.getByText('Tuesday 16 February 2027')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Qibla/ })).toContainText('67° west of north');
  await button(page, 'Add to your calendar It follows any change').click();
  await field(page, 'Alarm').selectOption('10');
  await expect(page.getByText('/prayer-times.ics?town=Kabale&alarm=10')).toBeVisible();
  await button(page, 'Done').click();
  // The clock is one of the push choices, so this tells the server again while the position is in use.
  const told = townsTold().length;
  await page.getByRole('radio', { name: '12 hours' }).check();
  await expect.poll(() => townsTold().slice(told)).toContain('Kabale');

  await tab(page, 'Home').click();
  await expect(card).toContainText(/Your positionFajr5:1\dam.*Tue 16 Feb/);
  // The test's clock is wrong, and only React can know that.
  await card.getByRole('status').evaluate((warning) => warning.setAttribute('hidden', ''));
  const look = async () => [await card.boundingBox(), await card.innerText()];
  const byReact = await look();
  await page.route(APP_SCRIPT, (route) => route.abort());
  await page.reload();
  expect(await look()).toEqual(byReact);
  await page.unrouteAll();

  await page.reload();
  // The warning shows that React has taken over from the first paint.
  await expect(card.getByRole('status')).toBeVisible();
  await button(card, 'Back to campus').click();
  await expect(card).toContainText(/KampalaMaghrib7:07pm.*Iqama 7:12 pm/);
  await expect(button(card, 'Back to campus')).toBeHidden();
  await expect.poll(() => townsTold().at(-1)).toBe('');
  expect(sent.filter((request) => /35\.6[89]|139\.[67]|Tokyo|position/.test(request))).toEqual([]);
});

/** A browser that is subscribed, without the cost of a service worker. */
function pretendToPush() {
  const subscription = { endpoint: 'stand-in', toJSON: () => ({ endpoint: 'stand-in' }) };
  const registration = {
    pushManager: { getSubscription: async () => subscription, subscribe: async () => subscription },
  };
  navigator.serviceWorker.getRegistration = async () => registration;
  Object.defineProperty(navigator.serviceWorker, 'ready', { value: registration });
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
}
