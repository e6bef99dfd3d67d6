import {
  button,
  expect,
  field,
  fill,
  heading,
  items,
  link,
  navigate,
  radio,
  region,
  signIn,
  tab,
  test,
} from '../support/browser';

test('an admin matches the board, sets the iqama and confirms, and the prayer page follows', { tag: '@new' }, async ({
  page,
  server,
}) => {
  await page.clock.setFixedTime('2027-01-01T09:00+03:00');
  await signIn(page, server.admin, '/prayer-times');
  await expect(page.getByText('Not yet confirmed')).toBeVisible();
  await navigate(page, '/admin');
  await link(page, 'Compare and confirm').click();
  await expect(page.getByRole('radiogroup', { name: 'Method' })).toContainText(
    /ISNA.*05:48.*19:58.*Egyptian.*05:29.*20:09/,
  );

  const confirmed = page.getByRole('switch');
  await confirmed.check();
  await page.getByRole('radio', { name: 'Your own angles' }).check();
  await expect(confirmed).not.toBeChecked();
  await fill(page, { 'Fajr angle': '', 'Dhuhr offset': '600' });
  await button(page, 'Save changes').click();
  await expect(page.getByText('The Fajr angle must be from 10 to 22.')).toBeVisible();
  await expect(page.getByText('The Dhuhr offset, in minutes, must be from -60 to 60.')).toBeVisible();

  await page.getByRole('radio', { name: 'Egyptian' }).check();
  await button(page, 'Add iqama times').click();
  await page.getByRole('combobox', { name: 'Dhuhr' }).selectOption('Fixed time');
  await fill(page, { 'Dhuhr offset': '2', 'Time of the Dhuhr iqama': '01:00' });
  await button(page, 'Save changes').click();
  await expect(field(page, 'Time of the Dhuhr iqama')).toBeFocused();
  await expect(page.getByText('The Dhuhr iqama, 01:00, is before its adhan: 12:55 on Fri 1 Jan.')).toBeVisible();
  await fill(page, { 'Time of the Dhuhr iqama': '13:00' });
  await expect(page.getByText(/The adhan.* passes this time on \w+ 1\d Jan/)).toBeVisible();
  // Late enough for any day, since the server judges by its own date.
  await fill(page, {
    'Time of the Dhuhr iqama': '13:20',
    'Time (optional)': '13:10',
    'Where (optional)': '<Main> hall',
  });
  await confirmed.check();
  await button(page, 'Save changes').click();
  await expect(link(page, 'Review the method')).toBeVisible();

  await tab(page, 'Prayer').click();
  const rows = items(page, 'The five prayers');
  await expect(rows).toContainText(['05:29Iqama 05:49', '12:55Jumu’ah 13:10']);
  await expect(page.getByRole('main')).toContainText(/Fridays at 13:10<Main> hall.*Kampala · Egyptian/);
  await expect(page.getByText('Not yet confirmed')).toBeHidden();
  await button(page, 'Next day').click();
  await radio(page, '12 hours').check();
  await expect(rows.nth(1)).toHaveText(/^Dhuhr12:5\d pmIqama 1:20 pm$/);
  await page.getByRole('button', { name: 'Choose a day' }).click();
  await field(page, 'Day').fill('2027-03-21');
  await expect(page.getByText('Sunday 21 March 2027')).toBeVisible();
  await page.reload();
  await expect(rows.first()).toContainText('5:39 am');
  await navigate(page, '/prayer-times?day=2027-02-30');
  await expect(page.getByText('Friday 1 January 2027')).toBeVisible();
  await tab(page, 'Home').click();
  await expect(region(page, 'Next prayer')).toContainText('Jumu’ah1:10pm');
});

test('the fullest month prints on one A4 page', async ({ page, server }) => {
  const long = 'Muhammad Wamala Memorial Mosque '.repeat(4).slice(0, 100).toUpperCase();
  await server.setSettings({
    name: long,
    place: long,
    jumuahPlace: long,
    jumuahTime: '13:00',
    asrSchool: 'hanafi',
    iqama: [{ from: '2020-01-01', Fajr: '+20', Dhuhr: '+10', Asr: '+10', Maghrib: '+5', Isha: '+10' }],
  });
  await signIn(page, await server.member(), '/prayer-times/month?month=2027-02');
  await button(page, 'Next month').click();
  await expect(heading(page, 'March 2027')).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(32);
  await expect(page.getByRole('row', { name: '21 Sun' })).toContainText('05:57, Iqama 06:17');
  await page.emulateMedia({ colorScheme: 'dark' });
  const pdf = (await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath('month.pdf') })).toString(
    'latin1',
  );
  expect(pdf.match(/\/MediaBox \[[^\]]*\]/g)).toEqual([expect.stringMatching(/0 0 59[45]\S* 84[12]/)]);
});

test('the qibla says when there is no compass, and follows one that speaks', async ({ page, server }) => {
  await signIn(page, await server.member(), '/prayer-times/qibla');
  await expect(page.getByText('18° from true north')).toBeVisible();
  const point = (type, reading) =>
    page.evaluate(([name, values]) => dispatchEvent(new DeviceOrientationEvent(name, values)), [type, reading]);
  await point('deviceorientation', { alpha: 342, absolute: false });
  await expect(page.getByRole('main').getByRole('status')).toContainText(/no compass reading.*18° east of north/i);
  for (const [reading, words] of [
    [{ alpha: 12 }, 'Turn right 30°'],
    [{ alpha: 270 }, 'Turn left 72°'],
    [{ alpha: 342, beta: 80 }, 'Hold the phone flat'],
    [{ alpha: 342 }, 'You are facing the qibla'],
  ]) {
    await point('deviceorientationabsolute', { ...reading, absolute: true });
    await expect(page.getByText(words)).toBeVisible();
  }
});
