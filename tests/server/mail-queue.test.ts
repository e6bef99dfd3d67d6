import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { ADMIN_EMAIL, anEvent, anOrder, newId, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { linkIn, smtpError, startSmtp } from '../support/smtp';

const QUOTA = '550 5.4.5 Daily user sending quota exceeded';
const SCAM = 'Pay at scam.example';

/** What the mail server answers to RCPT TO: by address, or under `all`. */
const answers = new Map();
const signIns = [];
const smtp = await startSmtp(undefined, {
  authMethods: ['PLAIN', 'LOGIN'],
  allowInsecureAuth: true,
  onAuth: ({ method }, _session, done) => done(null, { user: signIns.push(method) }),
  onRcptTo({ address }, _session, done) {
    const answer = answers.get('all') ?? answers.get(address);
    done(answer && smtpError(answer));
  },
});
afterAll(smtp.close);
// Of 20 a day, invitations may go up to 12, and unproved addresses get 5.
const server = await sharedServer({
  ...smtp.env,
  MAIL_DAILY_LIMIT: '20',
  SMTP_USERNAME: 'msa',
  SMTP_PASSWORD: 'secret',
  SMTP_AUTH_METHOD: 'login',
});
const product = await server.product();

const anAddress = () => `${newId()}@example.org`;
const people = (count) => Array.from({ length: count }, () => ({ name: 'Hawa', email: anAddress(), phone: '' }));
const mailTo = (email) => smtp.inbox.filter(({ to }) => to.text === email);
const state = async () => (await server.ask('setup', undefined, 'GET')).mail;
const services = async () => (await server.pull()).services;
const users = () => server.guest().collection('users');
const invite = (members) => server.ask('members/import', { members, invite: true });
const order = async (member, values) =>
  (await server.write(member, 'order.place', anOrder(product, values))).body.result;
const tokenIn = (mail) => linkIn(mail).split('#')[1];

async function verified(values = {}) {
  const member = await server.member(values);
  await server.superuser.collection('users').update(member.id, { verified: true });
  return member;
}

/** Skips the pauses between tries, until only `left` messages wait. */
const sendAllBut = (left) =>
  expect
    .poll(async () => {
      await server.sql('UPDATE _jamaa_mail SET notBefore = 0');
      await server.superuser.crons.run('jamaa-mail');
      return (await state()).waiting;
    })
    .toBe(left);

async function goDown() {
  answers.set('all', QUOTA);
  await expect(server.ask('setup/test-mail')).rejects.toThrow(QUOTA.slice(4));
}

function alreadySent(count) {
  const rows = Array(count).fill(`(${Date.now()}, 'notice', '')`);
  return server.sql(`INSERT INTO _jamaa_mail_sent VALUES ${rows}`);
}

beforeEach(async () => {
  answers.clear();
  await server.sql('DELETE FROM _jamaa_mail');
  await server.ask('setup/test-mail');
  await server.sql('DELETE FROM _jamaa_mail_sent; DELETE FROM _jamaa_mail_failed');
  await server.superuser.crons.run('jamaa-mail');
  smtp.inbox.length = 0;
});

test('the server signs in by the method that is set', () => {
  expect(signIns).toEqual(['LOGIN']);
});

describe('a refused address', () => {
  async function inviteWithATypo() {
    const [typo, next] = people(2);
    answers.set(typo.email, '550 User unknown');
    await invite([typo, next]);
    await sendAllBut(0);
    return { typo, next };
  }

  test('fails for good, admins see whose it was, and the rest goes on', async () => {
    const { typo, next } = await inviteWithATypo();
    expect((await state()).failed).toMatchObject([
      { name: 'Hawa', address: typo.email, subject: 'Your account is ready', reason: '550 User unknown' },
    ]);
    expect(mailTo(next.email)).toHaveLength(1);
  });

  test('does not make the site say that mail is down', async () => {
    const [typo] = people(1);
    answers.set(typo.email, '550 User unknown');
    await invite([typo]);
    await sendAllBut(0);
    expect((await services()).mailDown).toBe(false);
  });

  test('is forgotten with its member, by the counts too', async () => {
    const { typo } = await inviteWithATypo();
    const { id } = await server.superuser.collection('users').getFirstListItem(`email = "${typo.email}"`);
    await server.ask(`members/${id}`, undefined, 'DELETE');
    const kept = await Promise.all(
      ['mail_failed', 'mail_sent', 'notes'].map((name) => server.sql(`SELECT * FROM _jamaa_${name}`)),
    );
    expect(JSON.stringify(kept)).not.toContain(typo.email);
  });

  test('that is refused only for now is tried again, and listed once it has waited too long', async () => {
    const [busy, next] = people(2);
    answers.set(busy.email, '450 4.2.0 Greylisted');
    await invite([busy, next]);
    await sendAllBut(1);
    expect([(await services()).mailDown, (await state()).failed]).toEqual([false, []]);
    await server.sql('UPDATE _jamaa_mail SET expires = 1 WHERE expires > 0');
    await sendAllBut(0);
    expect((await state()).failed).toMatchObject([{ address: busy.email }]);
  });
});

describe('after an outage, those coming to an event', () => {
  async function editedMeanwhile(values, ...edits) {
    const [member, events] = [await server.member(), server.admin.collection('events')];
    const { id } = await events.create(anEvent(values));
    await server.write(member, 'event.reply', { event: id, coming: true });
    await goDown();
    for (const edit of edits) await events.update(id, edit);
    return member;
  }

  test('hear of each change to a week of a series', async () => {
    const { email } = await editedMeanwhile(
      { repeatUntil: '2099-03-19' },
      { location: 'Hall B' },
      { location: 'Hall C' },
    );
    answers.clear();
    await sendAllBut(0);
    expect(mailTo(email).map(({ text }) => text.match(/Hall \w/)[0])).toEqual(['Hall B', 'Hall C']);
  });

  test('hear of the changes in order, though the first waits longer', async () => {
    const { email } = await editedMeanwhile({}, { cancelled: true }, { cancelled: false });
    await server.sql('UPDATE _jamaa_mail SET notBefore = 1 WHERE id = (SELECT MIN(id) FROM _jamaa_mail)');
    answers.clear();
    await expect.poll(() => server.superuser.crons.run('jamaa-mail').then(() => mailTo(email).length)).toBe(2);
    expect(mailTo(email).map(({ subject }) => subject.split(':')[0])).toEqual(['Cancelled', 'Back on']);
  });
});

test('one message that keeps getting a no while other mail goes is given up, and admins are shown it', async () => {
  const [odd] = people(1);
  answers.set(odd.email, '554 5.7.1 Relay access denied');
  await invite([odd]);
  await expect.poll(async () => (await services()).mailDown).toBe(true);
  await server.sql('UPDATE _jamaa_mail SET tries = 2');
  await server.ask('setup/test-mail');
  await sendAllBut(0);
  expect([(await services()).mailDown, (await state()).failed]).toMatchObject([false, [{ address: odd.email }]]);
  expect((await server.ask('overview', undefined, 'GET')).failedMail).toBe(1);
});

test('a new member is not promised a reset or a verification that has to wait for room', async () => {
  const member = await server.member();
  await alreadySent(16);
  await expect.poll(() => server.superuser.crons.run('jamaa-mail').then(services)).toMatchObject({ mailFull: true });
  await expect(member.collection('users').requestVerification(member.email)).rejects.toThrow('daily limit');
});

describe('while the mail server refuses everything', () => {
  test('adding, importing and ordering say that their mail waits, and it goes afterwards', async () => {
    const member = await server.member();
    await goDown();
    const replies = [await server.ask('members', people(1)[0]), await invite(people(1)), await order(member)];
    expect(replies.map(({ mailed }) => mailed)).toEqual([false, false, false]);
    answers.clear();
    await sendAllBut(0);
    expect([smtp.inbox.length, (await services()).mailDown, (await state()).failed]).toEqual([3, false, []]);
  });

  test('a reset that is asked for twice arrives once, with a link made when it leaves', async () => {
    const member = await server.member();
    await goDown();
    await Promise.all([1, 2].map(() => users().requestPasswordReset(member.email)));
    await expect.poll(async () => (await state()).waiting).toBe(1);
    // Like half an hour passing, this ends every token made so far.
    await server.sql(`UPDATE users SET tokenKey = '${newId()}${newId()}' WHERE id = '${member.id}'`);
    answers.clear();
    await sendAllBut(0);
    expect(mailTo(member.email)).toHaveLength(1);
    await users().confirmPasswordReset(tokenIn(smtp.inbox[0]), PASSWORD, PASSWORD);
  });

  test('a superuser’s reset waits too, and its link works', async () => {
    const email = anAddress();
    const superusers = server.guest().collection('_superusers');
    await server.superuser.collection('_superusers').create({ email, password: PASSWORD, passwordConfirm: PASSWORD });
    await goDown();
    await superusers.requestPasswordReset(email);
    await expect.poll(async () => (await state()).waiting).toBe(1);
    answers.clear();
    await sendAllBut(0);
    await superusers.confirmPasswordReset(
      mailTo(email)[0].html.match(/ey[\w-]+\.[\w-]+\.[\w-]+/)[0],
      PASSWORD,
      PASSWORD,
    );
  });

  test('so does the alert of a superuser’s sign-in from a new place', async () => {
    await goDown();
    const body = { identity: ADMIN_EMAIL, password: PASSWORD };
    await server.call('/api/collections/_superusers/auth-with-password', {
      method: 'POST',
      body,
      headers: { 'User-Agent': 'Another' },
    });
    answers.clear();
    await sendAllBut(0);
    expect(mailTo(ADMIN_EMAIL).map(({ subject }) => subject)).toEqual(['Login from a new location']);
  });

  test('so does the alert of a failed backup', async () => {
    await goDown();
    const s3 = {
      enabled: true,
      endpoint: `${server.address}/api/no-bucket`,
      bucket: 'b',
      region: 'r',
      accessKey: 'k',
      secret: 's',
      forcePathStyle: true,
    };
    await server.superuser.settings.update({ backups: { cron: '0 0 1 1 *', cronMaxKeep: 1, s3 } });
    await server.superuser.crons.run('__pbAutoBackup__');
    const alerts = async () => (await server.sql("SELECT id FROM _jamaa_mail WHERE letter LIKE '%system alert%'")).rows;
    await expect.poll(alerts).not.toEqual([]);
    await server.superuser.settings.update({ backups: { cron: '', s3: { enabled: false } } });
    answers.clear();
    await sendAllBut(0);
    expect(mailTo(ADMIN_EMAIL).map(({ subject }) => subject)).toContainEqual(expect.stringContaining('system alert'));
  });

  test('an invitation is dropped once its member has got in by a link', async () => {
    const [hawa] = people(1);
    await goDown();
    const { id } = await server.ask('members', hawa);
    await users().confirmPasswordReset((await server.ask(`members/${id}/link`)).path.split('#')[1], PASSWORD, PASSWORD);
    await server.signIn(hawa.email);
    answers.clear();
    await sendAllBut(0);
    expect(smtp.inbox).toEqual([]);
  });

  test('a stranger who orders with a member’s email, and then leaves, takes only their own mail away', async () => {
    const [[hawa], stranger] = [people(1), await server.member()];
    await goDown();
    await server.ask('members', hawa);
    await order(stranger, { email: hawa.email });
    await server.ask(`members/${stranger.id}`, undefined, 'DELETE');
    answers.clear();
    await sendAllBut(0);
    expect(smtp.inbox.map(({ subject }) => subject)).toEqual([expect.stringMatching(/^Your account is ready/)]);
  });

  test('the dashboard’s test gives the mail server’s answer', async () => {
    answers.set('all', QUOTA);
    await expect(server.superuser.settings.testEmail('users', anAddress(), 'password-reset')).rejects.toThrow(/quota/);
  });
});

describe('the daily limit', () => {
  test('makes invitations wait, across a restart, and leaves room for a reset', async () => {
    const member = await server.member();
    expect((await invite(people(15))).mailed).toBe(false);
    await sendAllBut(3);
    await server.stop();
    await server.start();
    await users().requestPasswordReset(member.email);
    await expect.poll(() => mailTo(member.email)).toHaveLength(1);
    await sendAllBut(3);
    expect(await state()).toMatchObject({ sent: 13, limit: 20 });
  });

  test('is never passed, phones are told, and what waits goes a day later', async () => {
    const [first, second] = [await verified(), await verified()];
    await alreadySent(19);
    for (const { email } of [first, second]) await users().requestPasswordReset(email);
    await expect
      .poll(async () => [await state(), await services()])
      .toMatchObject([{ sent: 20, waiting: 1 }, { mailFull: true }]);
    await server.sql('UPDATE _jamaa_mail_sent SET at = at - 86400000');
    await sendAllBut(0);
    expect(smtp.inbox).toHaveLength(2);
  });

  test('keeps room for members’ resets that strangers cannot use, and their mail does not pile up', async () => {
    const [proved, older] = [await verified(), await server.member()];
    await server.sql(`UPDATE users SET created = '2020-01-01 00:00:00.000Z' WHERE id = '${older.id}'`);
    await alreadySent(12);
    for (const stranger of await Promise.all(people(5).map(() => server.member()))) {
      await users().requestPasswordReset(stranger.email);
      for (const { email } of people(4)) await order(stranger, { email });
    }
    // Five confirmations and two resets were taken, and four of those had room.
    await sendAllBut(3);
    for (const { email } of [proved, older]) await users().requestPasswordReset(email);
    await expect.poll(() => [proved, older].map(({ email }) => mailTo(email).length)).toEqual([1, 1]);
    await expect.poll(state).toMatchObject({ sent: 18, waiting: 3 });
  });

  test('is named to a member who asks to verify, and to nobody else', async () => {
    const member = await server.member();
    for (const { email } of people(5)) await order(member, { email });
    await expect(member.collection('users').requestVerification(member.email)).rejects.toThrow(/daily limit/);
    expect(await users().requestVerification(member.email)).toBe(true);
    await sendAllBut(0);
  });
});

describe('an address that nobody has proved', () => {
  const typed = { name: SCAM, address: SCAM, note: SCAM, phone: '0700999888' };
  const wordsTo = (email) => JSON.stringify(mailTo(email).map(({ subject, text, html }) => [subject, text, html]));

  test('gets a confirmation with none of the buyer’s words, even from a verified buyer', async () => {
    const [stranger, member, victim] = [await server.member(), await verified(), await verified()];
    await order(stranger, { ...typed, email: stranger.email });
    await order(member, { ...typed, email: victim.email });
    await order(member, { ...typed, email: member.email });
    await sendAllBut(0);
    for (const { email } of [stranger, victim]) {
      expect(wordsTo(email)).toContain('White kanzu');
      expect(wordsTo(email)).not.toMatch(/scam|999 ?888/);
    }
    expect(wordsTo(member.email)).toContain(`Deliver to: ${SCAM}`);
  });

  test('gets neither the typed name nor the typed message in any other mail', async () => {
    const stranger = await server.member({ name: SCAM });
    const event = await server.admin.collection('events').create(anEvent());
    await server.write(stranger, 'event.reply', { event: event.id, coming: true });
    await server.write(stranger, 'message.send', { message: SCAM });
    const [message] = await stranger.collection('messages').getFullList();
    await server.admin.collection('messages').update(message.id, { adminReply: 'No.' });
    await server.admin.collection('events').update(event.id, { cancelled: true });
    await users().requestPasswordReset(stranger.email);
    await users().requestVerification(stranger.email);
    const corrected = anAddress();
    const { id } = await users().create({
      name: SCAM,
      phone: typed.phone,
      email: anAddress(),
      password: PASSWORD,
      passwordConfirm: PASSWORD,
    });
    await server.ask(`members/${id}`, { email: corrected }, 'PATCH');
    await expect.poll(() => [stranger.email, corrected].map((email) => mailTo(email).length)).toEqual([4, 1]);
    expect(wordsTo(stranger.email) + wordsTo(corrected)).not.toContain('scam');
  });

  test('gets five confirmations a day, however it is spelt and whoever orders', async () => {
    const email = anAddress();
    const first = await server.member();
    for (let placed = 0; placed < 5; placed++) await order(first, { email });
    await sendAllBut(0);
    await server.ask(`members/${first.id}`, undefined, 'DELETE');
    // So that the site's cap is not what stops it.
    await server.stop();
    await server.start({ MAIL_DAILY_LIMIT: '450' });
    const second = await server.member();
    const results = [await order(second, { email: email.toUpperCase() }), await order(second, { email: anAddress() })];
    await sendAllBut(0);
    expect([results.map(({ mailed }) => mailed), mailTo(email).length]).toEqual([[false, true], 5]);
  });

  test.each(['have gone', 'still wait'])('gets no more under its aliases, when the first five %s', async (when) => {
    await server.stop();
    await server.start({ MAIL_DAILY_LIMIT: '450' });
    if (when === 'still wait') answers.set('all', QUOTA);
    const [buyer, name] = [await server.member(), newId()];
    for (let placed = 0; placed < 5; placed++) await order(buyer, { email: `${name}+${placed}@gmail.com` });
    if (when === 'have gone') await sendAllBut(0);
    for (const email of [`${name}+x@gmail.com`, `${[...name].join('.')}@googlemail.com`, `${name}@example.org`])
      await order(buyer, { email });
    answers.clear();
    await sendAllBut(0);
    const received = smtp.inbox.filter(({ to }) => to.text.replaceAll('.', '').startsWith(name));
    expect(received.map(({ to }) => to.text.split('@')[1]).sort()).toEqual([
      'example.org',
      ...Array(5).fill('gmail.com'),
    ]);
  });
});

test('a one-time password, once switched on, goes by the queue and proves the address', async () => {
  const member = await server.member();
  await server.superuser.collections.update('users', { otp: { enabled: true } });
  const { otpId } = await users().requestOTP(member.email);
  await expect.poll(async () => (await state()).sent).toBe(1);
  const { record } = await users().authWithOTP(otpId, mailTo(member.email)[0].html.match(/<strong>(\d+)/)[1]);
  expect(record.verified).toBe(true);
});

test('mail that release 0.2.0 left waiting goes, and its old link is made anew', async () => {
  const member = await server.member();
  const letter = (path) =>
    JSON.stringify({ subject: 'Left', paragraphs: [], action: { label: 'Open', path }, footnote: '' });
  // Back to that release's table, so that the next start migrates it.
  await server.sql(`DROP TABLE _jamaa_mail; DROP TABLE _jamaa_mail_sent; DROP TABLE _jamaa_mail_failed;
    DELETE FROM _migrations WHERE file LIKE '1798171300%';
    CREATE TABLE _jamaa_mail (id INTEGER PRIMARY KEY AUTOINCREMENT, address TEXT, letter TEXT, tries INTEGER, notBefore INTEGER);
    INSERT INTO _jamaa_mail VALUES (1, '${member.email}', '${letter('/reset-password#expired')}', 9, 0),
      (2, 'Buyer@example.org', '${letter('/profile')}', 74, 0)`);
  await server.stop();
  await server.start();
  await sendAllBut(0);
  expect(mailTo('buyer@example.org')).toHaveLength(1);
  await users().confirmPasswordReset(tokenIn(mailTo(member.email)[0]), PASSWORD, PASSWORD);
});
