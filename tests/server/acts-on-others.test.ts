import { describe, expect, test } from 'vitest';
import { COLLECTIONS } from '@/domain/core/collections';
import { COMMITTEE, SISTERS } from '@/domain/core/groups';
import { WRITES } from '@/domain/core/writes';
import { aClaim, aDraft, aSemester, book } from '../support/book';
import { anAdmission, nameKeeper } from '../support/door';
import { registeredRoutes } from '../support/routes';
import { anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin, superuser } = server;
const [auditor, lead, insider] = [await server.member(), await server.member(), await server.member()];
await server.grant(auditor, ['record.read']);
await server.appoint(SISTERS, lead);
await server.admit(SISTERS, lead, insider);
await server.setRole(insider, 'admin');

/** What `reader` finds in the log about a member, which the list and the search must agree on. */
async function about({ id }, reader = admin) {
  const listed = await reader.collection('audit').getFullList({ filter: `memberId = "${id}"`, sort: '@rowid' });
  const { items } = await reader.send('/api/jamaa/search/audit', { query: { memberId: id } });
  expect(items.map((entry) => entry.id).reverse()).toEqual(listed.map((entry) => entry.id));
  return listed.map(({ byId, what }) => [byId, what]);
}
const post = (values, as = admin) => as.collection('events').create(anEvent(values));
const tick = (event, { id }, as = admin) =>
  as.collection('rsvps').create({ event: event.id, userId: id, attended: true });
const DAY = 'of 2099-03-12';

/** Each way to change something, by where it shows who did it. A new one has to be placed here, and so thought about. */
const TOLD_BY = {
  'the audit log': `circle.decide, door.undo, person.register, book.name, book.reverse, book.close, claim.dismiss,
    shop.mobileMoney, POST members, POST members/import, POST members/delete-all, PATCH members/{id}, DELETE members/{id},
    POST members/{id}/link, DELETE members/{id}/link, POST register/merge, POST register/not-doubles, POST handover,
    PUT circles/{circle}/lead, PUT doors/{event}/keepers/{member}, DELETE doors/{event}/keepers/{member},
    POST events/refunds, POST quizzes/{quiz}/mark-again, POST exports, POST moon, DELETE sample, PUT translations/{id},
    POST account/delete, POST operator, create rsvps, update rsvps, update messages, create duesWaivers,
    delete duesWaivers, create committeeTerms, update committeeTerms`,
  'the admission’s keeper': 'door.admit',
  'the entry’s enteredBy or confirmedBy': 'book.enter, book.confirm',
  'the order’s auditTrail': 'order.settle, update orders',
  'the stock move’s by': 'stock.deliver, stock.recount, stall.sell, stall.undo',
  'nothing, as it changes only the caller’s own': `create users, update users, PUT push, POST push/end, POST push/test,
    POST realtime/any-address, POST setup/test-mail`,
  'nothing, as it changes no record': `POST members/known, POST members/match, POST link, POST session,
    POST receipts/missing, POST receipts/standing, PUT translations/{id}/{file}, POST /admin/money/share`,
  'the write that it carries': 'PUT writes/{id}',
};

test('every write, route and API rule that can change a member’s record is accounted for', () => {
  const routes = registeredRoutes().filter((route) => !route.startsWith('GET '));
  const rules = Object.entries(COLLECTIONS)
    .filter(([, { personal }]) => personal && personal.whenMemberGoes !== 'unlink')
    // The audit log gets every deletion but a confidential record's.
    .flatMap(([name, { rules, confidential }]) =>
      ['create', 'update', ...(confidential ? ['delete'] : [])].flatMap((act) =>
        act in rules ? `${act} ${name}` : [],
      ),
    );
  const writes = Object.keys(WRITES).filter((type) => !WRITES[type].ownRecordsOnly);
  const all = [...writes, ...routes.map((route) => route.replace('/api/jamaa/', '')), ...rules];
  expect(
    Object.values(TOLD_BY)
      .flatMap((acts) => acts.split(/,\s+/))
      .sort(),
  ).toEqual(all.sort());
});

describe('who came', () => {
  test('each tick says who gave it, and the log has one line for all of an organiser’s', async () => {
    const event = await post({ title: 'Roll call' });
    for (let count = 0; count < 3; count++) expect((await tick(event, await server.member())).tickedBy).toBe(admin.id);
    const { id } = await tick(event, await server.member(), insider);
    expect((await admin.collection('rsvps').update(id, { tickedBy: admin.id })).tickedBy).toBe(insider.id);
    const filter = 'topic = "attendance" && what ~ "Roll call"';
    expect(await admin.collection('audit').getFullList({ filter, sort: '@rowid' })).toMatchObject(
      [admin, insider].map(({ id }) => ({ byId: id, memberId: '', what: `Ticked who came to “Roll call” ${DAY}` })),
    );
  });

  test('a place given, its guests changed and a tick taken away are recorded, for organisers only', async () => {
    const [event, member] = [await post({ title: 'Iftar', guests: 2 }), await server.member()];
    const { id } = await admin.collection('rsvps').create({ event: event.id, userId: member.id });
    for (const values of [{ guests: 1 }, { attended: true }, { attended: false }, { attended: false }])
      await admin.collection('rsvps').update(id, values);
    expect((await admin.collection('rsvps').getOne(id)).tickedBy).toBe('');
    expect(await about(member)).toEqual([
      [admin.id, `Gave a member a place at “Iftar” ${DAY}`],
      [admin.id, `Changed a member’s guests from 0 to 1 at “Iftar” ${DAY}`],
      [admin.id, `Took away a member’s tick at “Iftar” ${DAY}`],
    ]);
    expect(await about(member, auditor)).toEqual([]);
  });

  test('taking a member off a waiting list is recorded', async () => {
    const [event, member] = [await post({ capacity: 1, waitingList: true }), await server.member()];
    for (const as of [admin, member]) await server.write(as, 'event.reply', { event: event.id, wait: true });
    await admin.collection('waitingList').delete((await member.collection('waitingList').getFirstListItem('')).id);
    expect(await about(member)).toEqual([[admin.id, expect.stringMatching(/^Deleted .*waiting list/)]]);
  });

  test('a change that arrives several times at once is recorded once', async () => {
    const [event, member] = [await post({ title: 'Walk' }), await server.member()];
    const { id } = await tick(event, member);
    const untick = () => admin.collection('rsvps').update(id, { attended: false }, { requestKey: null });
    await Promise.all([1, 2, 3, 4].map(untick));
    expect(await about(member)).toEqual([[admin.id, `Took away a member’s tick at “Walk” ${DAY}`]]);
  });

  test('a door’s admissions add no line, but its keepers and an undo by someone else do', async () => {
    const [event, keeper, member] = [await post({ title: 'Dinner' }), await server.member(), await server.member()];
    for (const _again of [1, 2]) await nameKeeper(server, event, keeper);
    for (const undoer of [keeper, admin]) {
      const admission = anAdmission(event, { userId: member.id });
      await server.write(keeper, 'door.admit', admission);
      expect((await member.collection('rsvps').getFirstListItem('')).tickedBy).toBe(keeper.id);
      await server.write(undoer, 'door.undo', { id: admission.id, event: event.id });
    }
    for (const _again of [1, 2]) await nameKeeper(server, event, keeper, { method: 'DELETE' });
    expect(await about(member)).toEqual([[admin.id, `Undid another doorkeeper’s admission to “Dinner” ${DAY}`]]);
    expect(await about(keeper)).toEqual([
      [admin.id, `Named a doorkeeper for “Dinner” ${DAY}`],
      [admin.id, `Removed a doorkeeper from “Dinner” ${DAY}`],
    ]);
  });
});

describe('in a circle', () => {
  test('what an organiser does to a reply is recorded for the circle alone', async () => {
    const [event, member] = [await post({ title: 'Halaqa', circle: SISTERS }, insider), await server.member()];
    const seen = async () => (await admin.collection('audit').getList(1, 1)).totalItems;
    const before = await seen();
    const { id } = await tick(event, member, insider);
    await insider.collection('rsvps').update(id, { attended: false });
    await insider.collection('rsvps').delete(id);
    await insider.collection('events').update(event.id, { cancelled: true });
    expect(await about(member, insider)).toEqual([
      [insider.id, `Took away a member’s tick at “Halaqa” ${DAY}`],
      [insider.id, 'Deleted a reply to an event'],
    ]);
    const found = async (reader) => (await reader.send('/api/jamaa/search/audit', { query: { q: 'halaqa' } })).total;
    expect([await seen(), await found(admin), await found(insider)]).toEqual([before, 0, 4]);
  });

  test('the lines about who came follow an event that moves into it', async () => {
    const [event, member] = [await post({ title: 'Tea' }), await server.member()];
    await admin.collection('rsvps').update((await tick(event, member)).id, { attended: false });
    await insider.collection('events').update(event.id, { circle: SISTERS });
    expect([(await about(member)).length, (await about(member, insider)).length]).toEqual([0, 1]);
  });

  test('the lines that were kept to it do not pass to the circle that the event goes to later', async () => {
    const [event, member] = [await post({ title: 'Tea', circle: SISTERS }, insider), await server.member()];
    await insider.collection('rsvps').update((await tick(event, member, insider)).id, { attended: false });
    await insider.collection('events').update(event.id, { circle: '' });
    const officer = await server.member();
    await server.grant(officer, ['events.manage', 'record.read']);
    await officer.collection('events').update(event.id, { circle: COMMITTEE });
    expect([(await about(member, officer)).length, (await about(member, insider)).length]).toEqual([0, 1]);
  });

  test('what a lead decides, answers or deletes is recorded, but not even for the circle’s admins', async () => {
    const member = await server.member();
    await server.admit(SISTERS, lead, member);
    await server.write(lead, 'circle.decide', { circle: SISTERS, member: member.id, state: 'removed' });
    const { id: toLead } = await member.collection('circleLeads').getFirstListItem('');
    await server.write(member, 'message.send', { message: 'Why?', toLead });
    const { id, created } = await member.collection('messages').getFirstListItem('');
    await lead.collection('messages').update(id, { adminReply: 'A mistake.' });
    await lead.collection('messages').delete(id);
    expect(await about(member, superuser)).toEqual([
      [lead.id, 'Approved a member of the sisters’ circle'],
      [lead.id, 'Removed a member of the sisters’ circle'],
      [lead.id, `Replied to a message of ${created.slice(0, 10)}`],
      [lead.id, `Deleted a message of ${created.slice(0, 10)}`],
    ]);
    expect(await about(member, insider)).toEqual([]);
  });
});

test('a waiver, a dismissed claim and a payer’s naming are recorded, for treasurers only', async () => {
  const member = await server.member();
  const semester = await admin.collection('duesSemesters').create(aSemester());
  const waivers = admin.collection('duesWaivers');
  await waivers.delete((await waivers.create({ userId: member.id, semester: semester.id })).id);
  const claim = (await server.write(member, 'claim.make', aClaim())).body.id;
  const entry = await book(server, admin, aDraft());
  for (const _again of [1, 2]) {
    await server.write(admin, 'claim.dismiss', { claim, reason: 'Not found' });
    await server.write(admin, 'book.name', { entry, userId: member.id });
  }
  expect(await about(member)).toEqual([
    [admin.id, 'Waived a member’s dues for “Semester two”'],
    [admin.id, 'Took back a waiver of dues for “Semester two”'],
    [admin.id, 'Dismissed a claim to have paid UGX 10,000'],
    [admin.id, 'Named the payer of UGX 10,000 of 2026-03-12'],
  ]);
  expect(await about(member, auditor)).toEqual([]);
});

test('private lines and ticks pass on in a merge, and those lines name nobody once the member is deleted', async () => {
  const [event, kept, double] = [await post(), await server.member(), await server.member()];
  await nameKeeper(server, event, double);
  await server.write(double, 'door.admit', anAdmission(event, { userId: auditor.id }));
  await server.ask('register/merge', { keep: kept.id, remove: double.id });
  expect((await admin.collection('rsvps').getFirstListItem(`event = "${event.id}"`)).tickedBy).toBe(kept.id);
  const verbs = async () => (await about(kept)).map(([, what]) => what.split(' ')[0]);
  expect(await verbs()).toEqual(['Named', 'Merged']);
  await server.ask(`members/${kept.id}`, undefined, 'DELETE');
  expect(await verbs()).toEqual(['Merged', 'Deleted']);
});

test('an organiser who may not list members is told whom a line about who came means, and no more', async () => {
  const [organiser, member] = [await server.member(), await server.member({ name: 'Amina' })];
  await server.grant(organiser, ['events.manage', 'record.read']);
  await nameKeeper(server, await post(), member);
  await server.setRole(member, 'shopkeeper');
  const { items } = await organiser.send('/api/jamaa/search/audit', { query: { memberId: member.id } });
  expect(Object.fromEntries(items.map(({ topic, member }) => [topic, member]))).toEqual({
    attendance: { name: 'Amina', email: '' },
    role: undefined,
  });
});

test('what only the dashboard can do to a member’s record is recorded, and only the dashboard is told whose', async () => {
  const [event, member] = [await post(), await server.member()];
  const doorkeepers = superuser.collection('doorkeepers');
  const { id } = await doorkeepers.create({ event: event.id, userId: member.id });
  await doorkeepers.update(id, { event: (await post()).id });
  await doorkeepers.delete(id);
  const lines = ['Added', 'Changed', 'Deleted'].map((did) => `${did} a record of doorkeepers in the dashboard`);
  expect((await about(member, superuser)).map(([, what]) => what)).toEqual(lines);
  expect(await about(member)).toEqual([]);
  const seen = await admin.collection('audit').getFullList({ filter: 'what ~ "of doorkeepers"', sort: '@rowid' });
  expect(seen).toMatchObject(lines.map((what) => ({ what, memberId: '' })));
});

test('a change of the settings is recorded in the words of their form', async () => {
  await server.setSettings({ jumuahTime: '13:00', method: 'mwl', whatsappUrl: 'https://example.org/w' });
  const lines = await admin.collection('audit').getFullList({ filter: 'topic = "settings"' });
  expect(lines.map(({ what }) => what)).toEqual(
    expect.arrayContaining([
      'Changed the time of Jumu’ah from nothing to “13:00”',
      'Changed the method from “Islamic Society of North America (ISNA)” to “Muslim World League”',
      'Changed the WhatsApp link from nothing to “https://example.org/w”',
    ]),
  );
});
