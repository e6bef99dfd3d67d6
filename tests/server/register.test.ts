import { afterAll, describe, expect, test } from 'vitest';
import { OFFICERS_SIGNAL } from '@/domain/core/protocol';
import { listen } from '../support/realtime';
import { addPlace, aPhone, aRegistration, atDesk, listed, named } from '../support/register';
import { anEvent, newId, PASSWORD } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';
import { startSmtp } from '../support/smtp';

const smtp = await startSmtp();
afterAll(smtp.close);
const server = await sharedServer(smtp.env);
const { admin, superuser, ask } = server;
const [officer, law, nile] = [
  await server.member(),
  await addPlace(server, 'college', 'Law'),
  await addPlace(server, 'hall', 'Nile Hall'),
];

const YEAR = Number(new Date().toLocaleDateString('en', { timeZone: 'Africa/Kampala', year: 'numeric' }));
const anEmail = () => `${newId()}@example.org`;
const someDetails = () => ({
  brotherOrSister: 'sister',
  collegeId: law.id,
  courseOfStudy: 'Bachelor of Laws',
  finishingYear: String(YEAR + 2),
  hallId: nile.id,
  studentNumber: `24/U/${aPhone()}`,
});
const edit = ({ id }, body) => ask(`members/${id}`, body, 'PATCH');
const update = async (member, changes, seen = []) =>
  (await server.write(member, 'details.update', { changes, seen })).body;
const asOfficer = (path, body) => server.call(`/api/jamaa/${path}`, { as: officer, method: 'POST', body });

describe('details', () => {
  test('a member’s own reach their phone and their download, and grant nothing', async () => {
    const [member, details] = [await server.member(), someDetails()];
    await update(member, { ...details, studentNumber: ` ${details.studentNumber.toLowerCase()}` });
    const own = (await server.pull(member)).changes.find(({ kind }) => kind === 'users').data;
    expect(own).toMatchObject({ ...details, groups: [], permissions: [] });
    const { body } = await server.call('/api/jamaa/account', { as: member });
    expect(body.users).toMatchObject([{ ...details, college: 'Law', hall: 'Nile Hall' }]);
  });

  test('an edit from an app of 0.2.0 leaves them', async () => {
    const [member, details] = [await server.member(), someDetails()];
    await update(member, details);
    await server.write(member, 'profile.update', { name: 'Safiya', phone: '0700000001' });
    expect(await listed(server, member)).toMatchObject({ ...details, name: 'Safiya' });
  });

  test('a member and an officer each keep the field that only they changed, and a clash is refused', async () => {
    const member = await server.member();
    const seen = [{ courseOfStudy: '', hallId: '' }];
    await edit(member, { hallId: nile.id });
    expect((await update(member, { courseOfStudy: 'Law' }, seen)).outcome).toBe('received');
    const { refusal } = await update(member, { hallId: (await addPlace(server, 'hall')).id }, seen);
    expect(refusal.fields.hallId).toContain('changed to “Nile Hall” meanwhile');
    expect(await listed(server, member)).toMatchObject({ courseOfStudy: 'Law', hallId: nile.id });
  });

  test.each([
    { brotherOrSister: 'admin' },
    { finishingYear: '3' },
    { finishingYear: String(YEAR + 11) },
    { studentNumber: 'none' },
    { hallId: law.id },
    { courseOfStudy: 'x'.repeat(101) },
  ])('%j is refused by its field, whoever sends it', async (bad) => {
    const found = [
      (await update(officer, bad)).refusal.fields,
      (await server.write(admin, 'person.register', aRegistration(bad))).body.refusal.fields,
      await refusal(edit(officer, bad)),
      await refusal(superuser.collection('users').update(officer.id, bad)),
    ];
    expect(found.map((fields) => Object.keys(fields))).toEqual(Array(4).fill(Object.keys(bad)));
  });

  test('officers who read users for the door or for quizzes can neither see, filter, sort nor search by them', async () => {
    const details = someDetails();
    const person = await atDesk(server, { ...details, email: admin.email });
    const event = await admin.collection('events').create(anEvent());
    await admin.collection('rsvps').create({ event: event.id, userId: person.id });
    await server.grant(officer, ['events.manage', 'quizzes.manage']);
    const search = (query) => officer.send('/api/jamaa/search/users', { query });
    const seen = JSON.stringify([
      await officer.collection('users').getOne(person.id),
      await officer.collection('rsvps').getFullList({ expand: 'userId', filter: `event = "${event.id}"` }),
      await search({ q: person.name }),
    ]);
    // Once in each answer, and on the ticket.
    expect(seen.split(person.name)).toHaveLength(5);
    for (const field of [...Object.keys(details), 'otherEmail']) {
      expect(seen).not.toContain(field);
      for (const [name, path] of [
        ['users', field],
        ['rsvps', `userId.${field}`],
      ]) {
        for (const query of [{ filter: `${path} != ""` }, { sort: path }])
          await expect(officer.collection(name).getList(1, 1, query), path).rejects.toMatchObject({ status: 400 });
      }
    }
    expect((await search({ q: details.studentNumber })).total).toBe(0);
    expect((await search({ q: person.name, hallId: 'another' })).total).toBe(1);
  });

  test('a member cannot give themselves another person’s email as a second one', async () => {
    const member = await server.member({ otherEmail: admin.email });
    await member.collection('users').update(member.id, { otherEmail: admin.email });
    expect((await listed(server, member)).otherEmail).toBe('');
  });
});

describe('colleges and halls', () => {
  const offeredTo = async (as) => (await server.pull(as)).changes.map(({ id }) => id);

  test('one that is switched off leaves the phones, and stays with its people and with an offline desk', async () => {
    const hall = await addPlace(server, 'hall');
    expect(await offeredTo(officer)).toContain(hall.id);
    await admin.collection('campusPlaces').update(hall.id, { offered: false });
    expect((await server.pull(officer)).changes.filter(({ id, data }) => id === hall.id && data)).toEqual([]);
    expect((await atDesk(server, { hallId: hall.id })).hallId).toBe(hall.id);
    await expect(superuser.collection('campusPlaces').delete(hall.id)).rejects.toMatchObject({ status: 400 });
  });

  test('one that was deleted while a desk was offline comes back, not offered', async () => {
    const hall = await addPlace(server, 'hall', 'Gone Hall');
    await superuser.collection('campusPlaces').delete(hall.id);
    const { hallId } = await atDesk(server, { hallId: hall.id }, { hall: hall.name });
    expect(await admin.collection('campusPlaces').getOne(hallId)).toMatchObject({ name: 'Gone Hall', offered: false });
  });

  test('a list has each name once, however it is written', async () => {
    expect(await refusal(addPlace(server, 'hall', ' NILE '))).toEqual({ name: 'The list has “Nile Hall” already.' });
  });
});

describe('someone with no email', () => {
  const claim = (path, email) => {
    const body = { token: path.split('#')[1], password: PASSWORD, passwordConfirm: PASSWORD, email };
    return server.guest().send('/api/collections/users/confirm-password-reset', { method: 'POST', body });
  };

  test('cannot come by sign-up, by taking an email away, or hold a role', async () => {
    expect(await refusal(server.member({ email: '' }))).toEqual({ email: 'Email is required.' });
    expect(await refusal(edit(officer, { email: '' }))).toHaveProperty('email');
    expect(await refusal(superuser.collection('users').update(officer.id, { email: '' }))).toHaveProperty('email');
    expect(await refusal(server.setRole(await atDesk(server), 'admin'))).toHaveProperty('role');
  });

  test('is mailed nothing when their event is cancelled', async () => {
    const [event, member] = [await admin.collection('events').create(anEvent()), await server.member()];
    for (const { id } of [await atDesk(server), member])
      await admin.collection('rsvps').create({ event: event.id, userId: id });
    await admin.collection('events').update(event.id, { cancelled: true });
    await expect.poll(() => smtp.inbox.filter(({ to }) => to.text === member.email)).toHaveLength(1);
    const { rows } = await server.sql('SELECT address FROM _jamaa_mail UNION SELECT address FROM _jamaa_mail_failed');
    expect(rows.flat()).not.toContain('');
  });

  test('has an edit recorded as one, and not as a new member', async () => {
    const person = await atDesk(server, { name: 'Before' });
    await edit(person, { name: 'After', hallId: nile.id });
    const entries = await admin.collection('audit').getFullList({ filter: `memberId = "${person.id}"` });
    expect(entries.map(({ what }) => what).sort()).toEqual([
      'Changed the details of “After”: hall or hostel',
      'Changed the name of “Before” to “After”',
      'Registered “Before” at the desk',
    ]);
  });

  test('makes the entry their account with a link, once, and keeps its history', async () => {
    const [person, email] = [await atDesk(server, someDetails()), anEmail()];
    const event = await admin.collection('events').create(anEvent());
    await admin.collection('rsvps').create({ event: event.id, userId: person.id, attended: true });
    const { path } = await ask(`members/${person.id}/link`);
    for (const bad of [undefined, 'not an email', admin.email.toUpperCase()])
      expect(Object.keys(await refusal(claim(path, bad)))).toEqual(['email']);
    await claim(path, email.toUpperCase());
    const member = await server.signIn(email);
    expect(await listed(server, member)).toMatchObject({ id: person.id, hallId: nile.id, verified: false });
    expect(await member.collection('rsvps').getFullList()).toMatchObject([{ attended: true }]);
    await expect(claim(path, anEmail())).rejects.toMatchObject({ status: 400 });
    const { what } = await admin.collection('audit').getFirstListItem(`memberId = "${person.id}" && what ~ "Set"`);
    expect(what).toContain('Set the email and password');
  });

  test('cannot use a link that was withdrawn, or whose maker has lost the duty', async () => {
    const [first, second] = [await atDesk(server), await atDesk(server)];
    await server.grant(officer, ['members.manage']);
    const links = [await ask(`members/${first.id}/link`), (await asOfficer(`members/${second.id}/link`)).body];
    await ask(`members/${first.id}/link`, undefined, 'DELETE');
    await server.grant(officer, []);
    for (const { path } of links) expect(await refusal(claim(path, anEmail()))).toHaveProperty('token');
  });

  test('a link to an account that has an email cannot change it', async () => {
    const { id } = await ask('members', { name: 'Invited', email: anEmail() });
    const before = await listed(server, { id });
    await claim((await ask(`members/${id}/link`)).path, anEmail());
    expect((await listed(server, { id })).email).toBe(before.email);
  });
});

describe('the desk', () => {
  const register = async (payload, options) => (await server.write(officer, 'person.register', payload, options)).body;

  test('needs its own duty, and the person’s agreement', async () => {
    await server.grant(officer, ['members.manage']);
    expect((await register(aRegistration())).refusal.code).toBe('forbidden');
    await server.grant(officer, ['members.register']);
    expect((await register(aRegistration({}, { agreed: false }))).refusal.fields).toHaveProperty('agreed');
  });

  test('tells officers’ open screens of each entry', async () => {
    const heard = await listen(server, admin, [`signals/${OFFICERS_SIGNAL}`]);
    await atDesk(server);
    await expect.poll(() => heard.text).toContain(`signals/${OFFICERS_SIGNAL}`);
  });

  test('cannot touch an account by its id or by any field that it sends', async () => {
    await server.grant(officer, ['members.register']);
    const [before, name] = [await listed(server, admin), newId()];
    await register(aRegistration({ name, id: admin.id, role: 'admin', password: PASSWORD }), { id: admin.id });
    const [entry] = await named(server, name);
    expect([entry.id === admin.id, entry.role, await listed(server, admin)]).toEqual([false, '', before]);
  });

  test('cannot replace another desk’s entry by sending the id of its write', async () => {
    await server.grant(officer, ['members.register']);
    const [id, name] = [newId(), newId()];
    await server.write(admin, 'person.register', aRegistration({ name }), { id });
    expect((await register(aRegistration({ name: 'Other' }), { id })).outcome).toBe('refused');
    expect(await named(server, name)).toHaveLength(1);
  });

  test('keeps someone whose email is known, flags them, and tells the desk nothing', async () => {
    await server.grant(officer, ['members.register']);
    const [member, name] = [await server.member({ phone: aPhone() }), newId()];
    const answer = await register(aRegistration({ name, email: member.email }));
    expect(answer).toMatchObject({ outcome: 'received', result: null });
    const [entry] = await named(server, name);
    expect(entry).toMatchObject({ email: '', otherEmail: member.email, agreedAt: expect.stringMatching(/^20/) });
    expect((await ask('register/doubles', undefined, 'GET')).pairs).toContainEqual({
      people: [entry, await listed(server, member)].map(({ id, name }) => ({ id, name })),
      shared: ['email'],
    });
  });

  test('invites someone who gives a new email', async () => {
    const { email } = await atDesk(server, { email: anEmail() });
    // It waits its turn in the queue, unless the job has just sent it.
    const queued = (await server.sql("SELECT address FROM _jamaa_mail WHERE token = 'invitation'")).rows.flat();
    expect([...queued, ...smtp.inbox.map(({ to }) => to.text)]).toContain(email);
  });
});

describe('an import', () => {
  const run = (members, options = {}) => ask('members/import', { members, fill: true, ...options });

  test('of rows with no email adds each once, however often it is run', async () => {
    const [name, phone] = [newId(), aPhone()];
    const members = [
      { name, phone },
      { name, phone: aPhone() },
      { name: `Brother of ${newId()}`, phone },
      { name: newId(), studentNumber: aPhone(), hall: 'nile', college: 'College of Law' },
      { name: newId(), hall: 'Akamwesi Hostel' },
    ];
    expect([await run(members), await run(members)]).toMatchObject([
      { added: 5, filled: 0 },
      { added: 0, filled: 0 },
    ]);
    expect(await named(server, members[3].name)).toMatchObject([{ hallId: nile.id, collegeId: law.id }]);
    const added = await admin.collection('campusPlaces').getFullList({ filter: 'name ~ "Akamwesi"' });
    expect(added).toMatchObject([{ list: 'hall', offered: false }]);
  });

  test('fills in blanks only when asked, as its preview said, and replaces nothing', async () => {
    const [person, email] = [
      await atDesk(server, { name: 'Zam Zam', phone: aPhone(), courseOfStudy: 'Law' }),
      anEmail(),
    ];
    const members = [{ name: 'ZAM Zam Auma', phone: person.phone, email, courseOfStudy: 'Arts', hall: 'Nile' }];
    expect((await ask('members/match', { members })).matches).toMatchObject([
      { by: 'phone', fills: ['email', 'hallId'] },
    ]);
    expect(await run(members, { fill: false })).toMatchObject({ added: 0, filled: 0 });
    expect(await run(members)).toMatchObject({ added: 0, filled: 1 });
    expect(await listed(server, person)).toMatchObject({
      name: 'Zam Zam',
      email,
      courseOfStudy: 'Law',
      hallId: nile.id,
    });
  });

  test('fills in nothing from a row that has a known email under another name', async () => {
    const member = await server.member();
    await run([{ name: 'Her Brother', email: member.email, brotherOrSister: 'brother' }]);
    expect((await listed(server, member)).brotherOrSister).toBe('');
  });

  test('gives a future officer’s entry an email only if an admin runs it', async () => {
    const person = await atDesk(server, { phone: aPhone() });
    const days = { firstDay: `${YEAR + 2}-01-01`, lastDay: `${YEAR + 2}-12-31` };
    await admin.collection('committeeTerms').create({ post: 'postamir0000000', userId: person.id, ...days });
    await server.grant(officer, ['members.manage']);
    const members = [{ name: person.name, phone: person.phone, email: anEmail() }];
    expect((await asOfficer('members/match', { members })).body.matches).toMatchObject([{ held: 'adminsOnly' }]);
    expect((await asOfficer('members/import', { members, fill: true })).body).toMatchObject({ added: 0, filled: 0 });
    expect(await run(members)).toMatchObject({ filled: 1 });
  });
});

test('filters narrow a search, and each choice is counted under the other filters', async () => {
  const [hall, surname] = [await addPlace(server, 'hall'), newId()];
  const people = [
    ['sister', YEAR - 1],
    ['sister', YEAR],
    ['sister', ''],
    ['brother', YEAR],
  ];
  for (const [index, [brotherOrSister, year]] of people.entries())
    await atDesk(server, {
      name: `${index} ${surname}`,
      hallId: hall.id,
      brotherOrSister,
      finishingYear: String(year),
    });
  const query = { hallId: hall.id, brotherOrSister: 'sister', finishingYear: ['', String(YEAR)] };
  const { items } = await admin.send('/api/jamaa/search/members', { query: { ...query, q: surname } });
  expect(items.map(({ name }) => name[0])).toEqual(['2', '1']);
  const second = await admin.send('/api/jamaa/register/people', { query: { ...query, perPage: 1, page: 2 } });
  expect(second).toMatchObject({ items: [items[1]], total: 2, pages: 2 });
  expect(await admin.send('/api/jamaa/register/counts', { query })).toMatchObject({
    show: { all: 2, noEmail: 2, admin: 0 },
    brotherOrSister: { sister: 2, brother: 1 },
    finishingYear: { '': 1, [YEAR]: 1, [YEAR - 1]: 1 },
  });
});

test('a member is found by student number', async () => {
  const { id, studentNumber } = await atDesk(server, someDetails());
  const { items } = await admin.send('/api/jamaa/search/members', { query: { q: studentNumber.toLowerCase() } });
  expect(items).toMatchObject([{ id, studentNumber }]);
});
