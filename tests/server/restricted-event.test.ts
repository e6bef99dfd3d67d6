// Follows one event that is kept to the sisters' circle. Each way is tried from inside too, to show that it could leak.
import { describe, expect, test } from 'vitest';
import { addDays, MINUTE } from '@/domain/core/calendar';
import { BROTHERS, COMMITTEE, SISTERS } from '@/domain/core/groups';
import { filePath } from '@/domain/core/pictures';
import { MEMBERS_SIGNAL, OFFICERS_SIGNAL } from '@/domain/core/protocol';
import { calendarFile } from '@/features/events/calendar-file';
import { serverWithNotices } from '../support/circles';
import { listen } from '../support/realtime';
import { justPast, remindSince } from '../support/reminders';
import { anAnnouncement, anEvent, aResource, newId, picture } from '../support/server';
import { refusal } from '../support/shared-server';
import { smtpError } from '../support/smtp';

const { server, withPhone, pushesTo, mailTo, pulled } = await serverWithNotices({
  onRcptTo: ({ address }, _session, done) =>
    done(address.startsWith('bounce') ? smtpError('550 5.1.1 User unknown') : null),
});
const { superuser } = server;
const join = async (values) => withPhone(await server.member(values));
const [admin, lead, organiser, sister, brother] = [
  await withPhone(server.admin),
  await join(),
  await join(),
  await join(),
  await join(),
];
await server.appoint(SISTERS, lead);
await server.appoint(BROTHERS, brother);
await server.admit(SISTERS, lead, organiser, sister);
await server.grant(organiser, ['events.manage', 'announcements.manage', 'gallery.manage', 'resources.manage']);
const OUTSIDERS = [admin, brother];

const SECRET = /Halaqa|Room 14/;
const events = organiser.collection('events');
const post = (values) => events.create(anEvent({ title: 'Halaqa', location: 'Room 14', circle: SISTERS, ...values }));
const reply = (as, { id }) => server.write(as, 'event.reply', { event: id, coming: true });
const goingTo = async ({ id }) => (await organiser.collection('turnouts').getOne(id)).going;

const before = { admin: await server.pull(admin), overview: await server.ask('overview', undefined, 'GET') };
const event = await post({ image: picture(), isPublic: true });
await reply(sister, event);

/** What `read` gives must name the event for the organiser, and for no outsider. */
async function expectKept(read) {
  const names = new RegExp(`${event.id}|${SECRET.source}`);
  expect(JSON.stringify(await read(organiser))).toMatch(names);
  for (const outsider of OUTSIDERS) expect(JSON.stringify(await read(outsider))).not.toMatch(names);
}

describe('a circle’s event', () => {
  test.each([
    '/api/collections/events/records',
    `/api/collections/events/records/${event.id}`,
    '/api/collections/turnouts/records?expand=event',
    '/api/collections/rsvps/records?expand=event',
    '/api/collections/users/records?expand=rsvps_via_userId.event',
    '/api/jamaa/search/events?q=halaqa',
    '/api/jamaa/pull',
    '/api/jamaa/pull?since=2020-01-01',
  ])('is kept from outsiders at %s', (path) => expectKept(async (as) => (await server.call(path, { as })).text));

  test('is not among the changes or the history that an outsider pulls', async () => {
    expect(JSON.stringify(await server.pull(admin, before.admin.cursor))).not.toContain(event.id);
    await expectKept(async (as) =>
      as.send('/api/jamaa/history/events', { query: { id: event.id, cursor: (await server.pull(as)).cursor } }),
    );
  });

  test.each([
    { filter: 'rsvps_via_userId.event.title != "Halaqa"' },
    { filter: 'RSVPS_via_userId.id != ""' },
    { sort: '-rsvps_via_userId.created' },
    { filter: 'rsvps_via_userId.id ?= ""' },
    { filter: 'rsvps_via_userId.event = "anotherevent000"' },
    { filter: 'rsvps_via_userId.event ?= "anotherevent000" || name != ""' },
    { filter: 'name != "rsvps_via_userId.id ?= true"', sort: 'rsvps_via_userId.id' },
  ])('does not show who is coming to a list of members with %j', (query) =>
    expect(admin.collection('users').getList(1, 10, query)).rejects.toThrow(/circles keep some private/),
  );

  test('is left out when a script lists the members who have a certain reply', async () => {
    const open = await post({ circle: '', title: 'Open day', location: 'Hall' });
    await reply(admin, open);
    const found = async (as, condition) => {
      const query = { filter: `name != "" && (rsvps_via_userId.${condition})`, sort: 'rsvps_via_userId.created' };
      const { items, totalItems } = await as.collection('users').getList(1, 10, query);
      return [totalItems, ...items.map(({ id }) => id)];
    };
    try {
      expect(await found(admin, `event ?= "${open.id}"`)).toEqual([1, admin.id]);
      expect(await found(admin, 'id ?!= ""')).toEqual([1, admin.id]);
      for (const condition of [`event ?= "${event.id}"`, "event.title ?~ 'Halaqa'"]) {
        expect(await found(organiser, condition)).toEqual([1, sister.id]);
        expect(await found(admin, condition)).toEqual([0]);
      }
    } finally {
      await events.delete(open.id);
    }
  });

  test('has a picture that needs the token of someone in the circle, and that no shared cache keeps', async () => {
    const path = filePath('events', event.id, event.image);
    const ask = async (as, query = '') => server.call(`${path}?${query}&token=${await as.files.getToken()}`);
    const missing = await server.call(filePath('events', event.id, 'none.webp'));
    const refused = [
      await server.call(path),
      await server.call(path, { as: admin }),
      await ask(admin),
      await ask(brother, 'thumb=400x400f'),
    ];
    for (const { status, text } of refused) expect([status, text]).toEqual([404, missing.text]);
    for (const { status, headers } of [
      await ask(sister),
      await ask(sister, 'thumb=400x400f'),
      await server.call(path, { as: sister }),
    ])
      expect([status, headers.get('Cache-Control')]).toEqual([200, 'private, no-store']);
  });

  test('is signalled to the circle alone', async () => {
    const shared = [
      'events/*',
      'turnouts/*',
      'rsvps/*',
      `signals/${SISTERS}`,
      `signals/${MEMBERS_SIGNAL}`,
      `signals/${OFFICERS_SIGNAL}`,
    ];
    const [inside, outside] = [
      await listen(server, organiser, shared),
      await listen(server, admin, [...shared, `signals/${admin.id}`]),
    ];
    await events.update(event.id, { description: 'Bring a mushaf.' });
    await reply(lead, event);
    for (const topic of shared.slice(0, 4)) await expect.poll(() => inside.text).toContain(topic);
    // A later signal of their own shows that the others would have arrived by now.
    await admin.collection('users').update(admin.id, { name: 'Later' });
    await expect.poll(() => outside.text).toContain(admin.id);
    expect(outside.text.match(/^event:.*/gm)).toEqual([`event:signals/${admin.id}`]);
  });

  test('is pushed to the circle alone', () => expectKept(pushesTo));

  test('is in no outsider’s calendar file', () =>
    expectKept(
      async (as) =>
        calendarFile(await pulled(as, 'events'), 'Africa/Kampala', server.address) +
        (await server.call('/prayer-times.ics', { as })).text,
    ));

  test('has no preview, even if it is marked public behind the server’s back', async () => {
    expect(event.isPublic).toBe(false);
    await server.sql(`UPDATE events SET isPublic = TRUE WHERE id = '${event.id}'`);
    const [own, open] = [event, await post({ circle: '', title: 'Open day', location: 'Hall', isPublic: true })];
    expect((await server.call(`/events/${open.id}`)).text).toContain('Open day');
    expect((await server.call(`/events/${own.id}`)).text).not.toMatch(/Halaqa|dome/);
    await events.delete(open.id);
  });

  test('is in no count', async () => {
    const counts = async (as) => [
      ...(await Promise.all(
        ['events', 'turnouts', 'rsvps'].map(async (name) => (await as.collection(name).getList()).totalItems),
      )),
      (await as.send('/api/jamaa/search/events', { query: { q: 'room' } })).total,
    ];
    expect([await counts(organiser), await counts(admin)]).toEqual([
      [1, 1, 2, 1],
      [0, 0, 0, 0],
    ]);
    expect(await server.ask('overview', undefined, 'GET')).toEqual(before.overview);
  });

  test('answers an outsider’s reply as one that does not exist', async () => {
    const [hidden, missing] = [await reply(brother, event), await reply(brother, { id: newId() })];
    expect([hidden.status, hidden.body.refusal]).toEqual([422, missing.body.refusal]);
  });

  test('tells of a change by a mail with no details, to the circle alone, which admins do not see fail', async () => {
    const unreachable = await server.member({ email: 'bounce@example.org' });
    await server.admit(SISTERS, lead, unreachable);
    await reply(unreachable, event);
    // A guest whom the organiser put on the list.
    await organiser.collection('rsvps').create({ event: event.id, userId: brother.id });
    await events.update(event.id, { time: '18:00' });
    expect(await mailTo(sister.email)).toEqual([expect.stringContaining('An event that you replied to has changed')]);
    expect((await mailTo(sister.email))[0]).not.toMatch(SECRET);
    expect(await mailTo(brother.email)).toEqual([]);
    expect((await server.ask('setup', undefined, 'GET')).mail.failed).toEqual([]);
    await expectKept(pushesTo);
  });

  test('is named in the downloaded data of a member who is coming, and not of a guest from outside', async () => {
    const titles = async (as) => (await as.send('/api/jamaa/account', {})).rsvps.map(({ title }) => title);
    expect([await titles(sister), await titles(brother)]).toEqual([['Halaqa'], [null]]);
  });

  test('reminds only those in the circle', async () => {
    const at = justPast();
    const [date, time] = new Date(at + 60 * MINUTE).toISOString().slice(0, 16).split('T');
    await server.setSettings({ timeZone: 'UTC' });
    await events.update(event.id, { date, time });
    await remindSince(server, at);
    expect((await pushesTo(sister)).filter(({ due }) => due)).toHaveLength(1);
    expect(JSON.stringify(await pushesTo(brother))).not.toMatch(SECRET);
  });

  test('stays when the sample content goes, and is not counted with it', async () => {
    await events.update(event.id, { sample: true });
    expect((await server.ask('sample', undefined, 'GET')).count).toBe(0);
    await server.ask('sample', undefined, 'DELETE');
    expect((await events.getOne(event.id)).id).toBe(event.id);
  });

  test('leaves the record no title when it is deleted', async () => {
    await events.delete(event.id);
    const record = await admin.collection('audit').getFullList({ sort: '-created' });
    expect(record[0].what).toBe('Deleted something of a circle’s from the events');
    expect(JSON.stringify(record)).not.toMatch(SECRET);
  });
});

describe('moving an event into a circle', () => {
  const open = (values) => post({ circle: '', title: 'Tea', location: 'Main hall', ...values });

  test('is refused for an officer outside that circle', async () => {
    const { id } = await open();
    for (const [outsider, circle] of [
      [admin.collection('events'), SISTERS],
      [events, BROTHERS],
    ])
      expect((await refusal(outsider.update(id, { circle }))).circle).toMatch(/circle that you are in/);
  });

  test('takes it and its turnout off outsiders’ phones, closes its picture, and frees their places', async () => {
    const moved = await open({ image: picture(), capacity: 2 });
    for (const member of [sister, brother]) await reply(member, moved);
    const path = filePath('events', moved.id, moved.image);
    expect((await server.call(path)).headers.get('Cache-Control')).toMatch(/^max-age/);
    const { cursor } = await server.pull(brother);
    await events.update(moved.id, { circle: SISTERS, title: 'Halaqa', location: 'Room 14' });

    const { changes } = await server.pull(brother, cursor);
    expect(changes.map(({ kind, deleted }) => `${kind} ${deleted}`).sort()).toEqual([
      'events true',
      'rsvps true',
      'turnouts true',
    ]);
    expect([await goingTo(moved), (await server.call(path)).status]).toEqual([1, 404]);
    const told = JSON.stringify([await pushesTo(brother), await mailTo(brother.email)]);
    expect(told.match(/"No longer open to you: Tea/g)).toHaveLength(2);
    expect(told).not.toMatch(SECRET);
    expect((await admin.collection('audit').getFirstListItem('', { sort: '-@rowid' })).what).toBe(
      'Moved one of the events into a circle',
    );
  });

  test('takes its titles out of the record’s earlier entries, as an announcement does, and leaves who made them', async () => {
    const first = await open({ title: 'Tajweed', date: '2099-04-02', repeatUntil: '2099-04-16' });
    await open({ title: 'Tajweed for all' });
    const [, second, third] = await events.getFullList({ filter: `series = "${first.id}"`, sort: 'date' });
    await events.update(second.id, { title: 'Tajweed at Zainab’s' });
    await events.delete(third.id);
    const notice = await organiser.collection('announcements').create(anAnnouncement({ title: 'Tajweed moves' }));
    await events.update(first.id, { circle: SISTERS });
    await organiser.collection('announcements').update(notice.id, { circle: SISTERS });

    const { items } = await admin.collection('audit').getList(1, 7, { sort: '-@rowid' });
    expect(items.map(({ what }) => what).slice(2)).toEqual([
      'Posted the announcement “…”, which was later kept to a circle',
      'Deleted the event “…”, which was later kept to a circle',
      'Edited the event “…”, which was later kept to a circle',
      'Posted the event “Tajweed for all” of 2099-03-12',
      'Posted the event “…”, which was later kept to a circle',
    ]);
    expect(items.map(({ byId }) => byId)).toEqual(Array(7).fill(organiser.id));
    expect((await admin.send('/api/jamaa/search/audit', { query: { q: 'tajweed' } })).total).toBe(1);
  });

  test('moves every week of its series, and so does moving it out', async () => {
    const first = await open({ date: '2099-03-05', repeatUntil: '2099-03-19' });
    const weeks = (as) => as.collection('events').getFullList({ filter: `series = "${first.id}"`, sort: 'date' });
    const { id } = (await weeks(organiser))[1];
    await events.update(id, { circle: SISTERS });
    expect([(await weeks(sister)).length, (await weeks(admin)).length]).toEqual([3, 0]);
    await events.update(id, { circle: '' });
    expect(await weeks(admin)).toHaveLength(3);
  });

  test('is refused while a rule that was edited in the dashboard would show it', async () => {
    const { listRule } = await superuser.collections.getOne('rsvps');
    await superuser.collections.update('rsvps', { listRule: '@request.auth.id != ""' });
    expect((await refusal(post())).circle).toMatch(/listRule of rsvps was edited/);
    await superuser.collections.update('rsvps', { listRule });
  });
});

describe('a push that waits', () => {
  async function pushesAfter(member, work) {
    const wait = (until) =>
      server.sql(`UPDATE _jamaa_push_phones SET notBefore = ${until} WHERE member = '${member.id}'`);
    await wait(Date.now() + 10 * MINUTE);
    await work();
    await wait(0);
    return JSON.stringify(await pushesTo(member));
  }

  test('is not sent to an outsider once its announcement has moved into a circle', async () => {
    const announcements = organiser.collection('announcements');
    const pushes = await pushesAfter(brother, async () => {
      await announcements.create(anAnnouncement({ title: 'Stays open' }));
      const { id } = await announcements.create(anAnnouncement({ title: 'Posted in error' }));
      await announcements.update(id, { circle: SISTERS });
    });
    expect([pushes.includes('Stays open'), pushes.includes('Posted in error')]).toEqual([true, false]);
  });

  test('is not sent to someone who has left the circle', async () => {
    const leaver = await join();
    await server.admit(SISTERS, lead, leaver);
    const pushes = await pushesAfter(leaver, async () => {
      await post();
      await server.write(leaver, 'circle.leave', { circle: SISTERS });
    });
    expect(pushes).not.toMatch(SECRET);
  });
});

test('a member who leaves gives up their places, and stays on the lists of past events', async () => {
  const leaver = await server.member();
  await server.admit(SISTERS, lead, leaver);
  const [coming, past] = [await post(), await post({ date: addDays(new Date().toISOString(), -7) })];
  for (const { id } of [coming, past]) await organiser.collection('rsvps').create({ event: id, userId: leaver.id });
  await server.write(leaver, 'circle.leave', { circle: SISTERS });
  expect([await goingTo(coming), await goingTo(past)]).toEqual([0, 1]);
  expect(await pulled(leaver, 'events')).not.toContainEqual(expect.objectContaining({ circle: SISTERS }));
});

test('a handover frees the leavers’ places at the committee’s events, and not those of officers who stay', async () => {
  const leaver = await server.member();
  await server.grant(leaver, ['events.manage']);
  const meeting = await post({ circle: COMMITTEE });
  for (const member of [organiser, leaver]) await reply(member, meeting);
  const firstDay = new Date().toISOString().slice(0, 10);
  const seen = (await admin.collection('committeeTerms').getFullList()).map(({ id }) => id);
  const holders = [{ post: organiser.id, userId: organiser.id }];
  await server.setSettings({ timeZone: 'UTC' });
  await server.ask('handover', { firstDay, lastDay: addDays(firstDay, 99), holders, seen });
  const replies = await organiser.collection('rsvps').getFullList({ filter: `event = "${meeting.id}"` });
  expect(replies.map(({ userId }) => userId)).toEqual([organiser.id]);
});

test('a circle’s PDF and photo are kept from outsiders too, as files and in the list of resources', async () => {
  const resource = await organiser
    .collection('resources')
    .create(aResource({ title: 'Halaqa notes', circle: SISTERS }));
  const photo = await organiser.collection('gallery').create({ image: picture(), circle: SISTERS });
  await expectKept((as) => as.send('/data/resources.json', {}));
  await expectKept(async (as) => (await server.call('/api/jamaa/search/resources?q=notes', { as })).text);
  for (const path of [filePath('resources', resource.id, resource.file), filePath('gallery', photo.id, photo.image)]) {
    const statusFor = async (as) => (await server.call(`${path}?token=${await as.files.getToken()}`)).status;
    expect([await statusFor(sister), await statusFor(admin), (await server.call(path)).status]).toEqual([
      200, 404, 404,
    ]);
  }
});
