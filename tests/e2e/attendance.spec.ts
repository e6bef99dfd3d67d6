import { parse } from 'csv-parse/sync';
import ICAL from 'ical.js';
import {
  button,
  clipboard,
  downloadBy,
  downloaded,
  expect,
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
  tab,
  test,
} from '../support/browser';
import { anAnnouncement, anEvent } from '../support/server';

test('a member replies offline and adds the event to a calendar; an admin ticks and exports the list', async ({
  page,
  context,
  desk,
  server,
  network,
}) => {
  const { id } = await server.admin.collection('events').create(anEvent({ capacity: 2 }));
  await signIn(page, await server.member({ name: 'عائشة' }), `/events/${id}`);
  await downloaded(page);
  await setOnline(context, network, false);
  await button(page, 'I’m coming').click();
  await expect(region(page, 'Your reply')).toContainText(/0 of 2 places taken.*not certain until it has been sent/);
  const entry = new ICAL.Event(
    new ICAL.Component(ICAL.parse(String(await downloadBy(button(page, 'Add to calendar'))))).getFirstSubcomponent(
      'vevent',
    ),
  );
  expect([entry.summary, String(entry.startDate)]).toEqual(['Quran circle', '2099-03-12T14:30:00Z']);
  await button(page, 'Share').click();
  await expect
    .poll(() => clipboard(page))
    .toBe(`Quran circle\nThu 12 Mar, 17:30\nCampus mosque\n${network.address}/events/${id}`);
  await setOnline(context, network, true);
  await expect(region(page, 'Your reply')).toContainText(/1 of 2 places taken.*You are on the list/);

  await signIn(desk, server.admin, '/admin/manage-events');
  await link(desk, 'Coming to Quran circle: 1').click();
  await desk.getByRole('switch', { name: /عائشة/ }).click();
  await expect(desk.getByText('1 coming · 1 came')).toBeVisible();
  await expect(items(desk, 'Coming')).toContainText('Ticked by Admin');
  await server.write(await server.member({ name: '=Yusuf' }), 'event.reply', { event: id, coming: true });
  await expect(desk.getByText('2 coming · 1 came')).toBeVisible();
  expect(parse(await downloadBy(button(desk, 'Export CSV')), { bom: true, from: 2 })).toEqual([
    ["'=Yusuf", '0772 123 456', 'no', ''],
    ['عائشة', '0772 123 456', 'yes', 'Admin'],
  ]);
  await server.member({ name: 'Hawa' });
  await fill(desk, { 'Find a name': 'nobody' });
  await expect(desk.getByText('No member has that name')).toBeVisible();
  await fill(desk, { 'Find a name': 'haw' });
  await desk.getByRole('button', { name: /^Add Hawa/ }).click();
  await expect(desk.getByText('3 coming · 2 came')).toBeVisible();
  await button(desk, 'Remove Hawa').click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(desk.getByText('2 coming · 1 came')).toBeVisible();
});

test('a member whose reply came too late for the last place is told, and can have it when it frees up', async ({
  page,
  context,
  server,
  network,
}) => {
  const [{ id }, quicker] = [
    await server.admin.collection('events').create(anEvent({ capacity: 1 })),
    await server.member(),
  ];
  await signIn(page, await server.member(), `/events/${id}`);
  await downloaded(page);
  await setOnline(context, network, false);
  await button(page, 'I’m coming').click();
  await expect(button(page, 'I can’t come')).toBeVisible();
  await server.write(quicker, 'event.reply', { event: id, coming: true });
  await setOnline(context, network, true);
  await expect(page.getByRole('alert')).toContainText('You are not on the listThis event is full.');
  await expect(button(page, 'I’m coming')).toBeHidden();
  await server.write(quicker, 'event.reply', { event: id, coming: false });
  await button(page, 'I’m coming').click();
  await expect(page.getByText('You are on the list')).toBeVisible();
  await button(page, 'I can’t come').click();
  await expect(region(page, 'Your reply')).toContainText('0 of 1 places taken');
});

test('an admin posts a weekly event, moves one week and cancels another; its picture is fetched once', {
  tag: '@offline',
}, async ({ page, desk, server, network }) => {
  await signIn(page, await server.member(), '/events');
  await readyForOffline(page);
  await signIn(desk, server.admin, '/admin/post-event');
  await fill(desk, {
    Title: 'Circle',
    Date: '2099-03-02',
    Time: '17:30',
    Location: 'Mosque',
    Description: 'Weekly.',
    'Repeat weekly until (optional)': '2099-03-16',
  });
  await field(desk, 'Add a picture').setInputFiles('pb_hooks/sample/dome.webp');
  await expect(field(desk, 'Change picture')).toBeAttached();
  await radio(desk, 'Sisters').check();
  await button(desk, 'Post event').click();
  await expect(items(desk, 'Events')).toHaveCount(1);
  await link(desk, 'All weeks of Circle').click();
  await link(desk, 'Edit Circle').nth(1).click();
  await fill(desk, { Date: '2099-03-10' });
  await button(desk, 'Save changes').click();
  await link(desk, 'Edit Circle').nth(2).click();
  await desk.getByRole('switch', { name: 'This week is cancelled' }).check();
  await button(desk, 'Save changes').click();
  await expect(items(page, 'Events')).toHaveText([/^WeeklySisters.*Mon 2 Mar/]);
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open('jamaa-pictures')).keys()).length))
    .toBe(1);

  await link(page, 'Circle').click();
  await expect(region(page, 'Coming weeks').getByRole('link')).toHaveText([
    'Mon 2 Mar 2099',
    'Tue 10 Mar 2099, moved',
    'Mon 16 Mar 2099, cancelled',
  ]);
  network.set('down');
  const calendar = new ICAL.Component(
    ICAL.parse(String(await downloadBy(button(page, 'Add all 3 weeks to calendar')))),
  );
  const weeks = calendar
    .getAllSubcomponents('vevent')
    .map((week) => `${week.getFirstPropertyValue('dtstart')} ${week.getFirstPropertyValue('status')}`);
  expect(weeks).toEqual([
    '2099-03-02T14:30:00Z CONFIRMED',
    '2099-03-10T14:30:00Z CONFIRMED',
    '2099-03-16T14:30:00Z CANCELLED',
  ]);
});

test('announcements show until their last day, are marked until seen, and filter together with events', {
  tag: '@offline',
}, async ({ page, context, desk, server, network }) => {
  await server.admin.collection('announcements').create(anAnnouncement({ title: 'Ended', until: '2020-01-01' }));
  await server.admin.collection('announcements').create(anAnnouncement({ title: 'Football', forWhom: 'Brothers' }));
  for (const forWhom of ['Everyone', 'Sisters', 'Brothers'])
    await server.admin.collection('events').create(anEvent({ title: `For ${forWhom}`, forWhom }));
  await signIn(desk, server.admin, '/admin/announcements/new');
  await fill(desk, { Title: 'Water <off>', Notice: 'Make wudu\nin your hall.', 'Show until': '2099-03-12' });
  await button(desk, 'Post announcement').click();
  await button(desk, 'Copy for WhatsApp').first().click();
  await expect
    .poll(() => clipboard(desk))
    .toBe(`*Water <off>*\nMake wudu\nin your hall.\n\nUntil Thu 12 Mar.\n${new URL(desk.url()).origin}`);

  await signIn(page, await server.member());
  await readyForOffline(page);
  const notices = region(page, 'Announcements').getByRole('listitem');
  await expect(notices).toHaveText([/^Water <off>New/, /^FootballNew/]);
  await notices.first().evaluate((card) => card.scrollIntoView({ block: 'center' }));
  await expect.poll(() => page.evaluate(() => localStorage.getItem('jamaa.member.announcementsRead'))).not.toBeNull();
  await setOnline(context, network, false);
  await page.reload();
  await expect(notices.first()).toHaveText(/^Water <off>Make/);
  await radio(page, 'For sisters').check();
  await expect(notices).toHaveCount(1);
  await tab(page, 'Events').click();
  await expect(heading(page, 'For Sisters')).toBeVisible();
  await expect(items(page, 'Events')).toHaveCount(2);
  await expect(heading(page, 'For Brothers')).toBeHidden();
});
