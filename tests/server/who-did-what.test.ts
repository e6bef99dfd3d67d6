import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { describe, expect, test } from 'vitest';
import { takeZip, unzipInto } from '../support/backups';
import { anAnnouncement, anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin, ask } = server;

const entries = (filter, reader = admin) => reader.collection('audit').getFullList({ filter, sort: '@rowid' });
const about = ({ id }, reader = admin) => entries(`memberId = "${id}"`, reader);
const edit = ({ id }, values) => ask(`members/${id}`, values, 'PATCH');

test('an officer’s edit of a name or a phone is recorded, without the numbers', async () => {
  const member = await server.member();
  await edit(member, { name: 'Amina Nakato' });
  await server.superuser.collection('users').update(member.id, { phone: '0700000001' });
  expect((await about(member)).map(({ what }) => what)).toEqual([
    'Changed the name of “Amina” to “Amina Nakato”',
    'Changed the phone number of “Amina Nakato”',
  ]);
});

test('entries tell two members of one name apart, and follow one who renames herself', async () => {
  const [first, second] = [await server.member({ name: 'Twin' }), await server.member({ name: 'Twin' })];
  for (const member of [first, second]) await server.setRole(member, 'shopkeeper');
  await second.collection('users').update(second.id, { name: 'Hawa' });
  expect(await entries('what ~ "Twin"')).toMatchObject([
    { byId: admin.id, memberId: first.id, member: { name: 'Twin', email: first.email } },
    { byId: admin.id, memberId: second.id, member: { name: 'Hawa', email: second.email } },
  ]);
  const { items } = await ask(`search/audit?q=twin&memberId=${second.id}`, undefined, 'GET');
  expect(items).toMatchObject([{ member: { name: 'Hawa' } }]);
});

test('an import says whom it added, and whose blanks it filled in', async () => {
  const row = { name: 'Zaid Kato', email: 'zaid@example.org' };
  for (const members of [[row], [row], [{ ...row, phone: '0700000002' }]])
    await ask('members/import', { members, fill: true });
  expect(await about(await admin.collection('members').getFirstListItem('name = "Zaid Kato"'))).toMatchObject([
    { what: 'Added a member, by an import', byId: admin.id, member: row },
    { what: 'Filled in a member’s blanks, by an import' },
  ]);
});

test('the deletion of an order says whose it was', async () => {
  const member = await server.member();
  await admin.collection('orders').delete((await server.order(member, await server.product())).id);
  expect(await about(member)).toMatchObject([{ what: expect.stringMatching(/^Deleted order/) }]);
});

test('a reply in the committee’s name says who wrote it and to whom, without its words', async () => {
  const member = await server.member();
  await server.write(member, 'message.send', { message: 'Where do I pay?' });
  const { id, created } = await member.collection('messages').getFirstListItem('');
  for (const values of [{ adminReply: 'To me.' }, { read: false }, { adminReply: 'To the treasurer.' }])
    await admin.collection('messages').update(id, values);
  expect(await about(member)).toMatchObject([
    { byId: admin.id, what: `Replied to a message of ${created.slice(0, 10)}` },
    { byId: admin.id, what: `Changed the reply to a message of ${created.slice(0, 10)}` },
  ]);
});

test('whoever posts or rewords an announcement is recorded', async () => {
  const { id } = await admin.collection('announcements').create(anAnnouncement({ title: 'Dues' }));
  for (const text of ['Pay today.', 'Pay today.']) await admin.collection('announcements').update(id, { text });
  expect(await entries('what ~ "Dues"')).toMatchObject([
    { byId: admin.id, what: 'Posted the announcement “Dues”' },
    { byId: admin.id, what: 'Edited the announcement “Dues”' },
  ]);
});

test('whoever posts, moves or cancels an event, or deletes weeks by ending it sooner, is recorded', async () => {
  const events = admin.collection('events');
  const { id } = await events.create(anEvent({ title: 'Halaqa', date: '2099-03-02', repeatUntil: '2099-03-30' }));
  for (const values of [{ location: 'Hall' }, { cancelled: true }, { cancelled: false }, { repeatUntil: '2099-03-09' }])
    await events.update(id, values);
  expect((await entries('what ~ "Halaqa"')).map(({ topic, what }) => [topic, what])).toEqual([
    ['news', 'Posted the event “Halaqa” of 2099-03-02'],
    ['news', 'Edited the event “Halaqa” of 2099-03-02'],
    ['news', 'Cancelled the event “Halaqa” of 2099-03-02'],
    ['news', 'Reinstated the event “Halaqa” of 2099-03-02'],
    ['deletion', 'Ended the repeats of “Halaqa” on 2099-03-09, in place of 2099-03-30'],
  ]);
});

test('a deleted member’s entries still belong together, and hold neither their email nor their phone', async () => {
  const member = await server.member();
  await edit(member, { phone: '0700000002' });
  await ask(`members/${member.id}`, undefined, 'DELETE');
  const kept = await about(member);
  expect(kept.map(({ topic }) => topic)).toEqual(['member', 'deletion']);
  expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${member.email}|0700000002|0772123456`));
});

test('reading the record does not show members’ emails to someone who may not list members', async () => {
  const [auditor, member] = [await server.member(), await server.member()];
  await server.grant(auditor, ['record.read']);
  await server.setRole(member, 'shopkeeper');
  const seen = await about(member, auditor);
  expect(seen).toHaveLength(1);
  expect(JSON.stringify(seen)).not.toContain(member.email);
});

describe('a restore', () => {
  const donateTo = (donationNumber) => server.setSettings({ donationNumber, donationPayee: 'Treasurer' });
  const restores = () => entries('topic = "restore"');
  const folder = join(server.dataDir, 'mail');
  const allMail = () => Promise.all(readdirSync(folder).map((file) => simpleParser(readFileSync(join(folder, file)))));
  async function restart(meanwhile = () => undefined) {
    await server.stop();
    await meanwhile();
    await server.start();
  }

  test('is not claimed after a backup, a new number and a restart', async () => {
    await takeZip(server);
    await donateTo('0700000001');
    await restart();
    expect(await restores()).toEqual([]);
  });

  test('is told to admins once, with the donation number that it brought back', async () => {
    await donateTo('0700000001');
    const { name } = await takeZip(server);
    await donateTo('0700000002');
    await server.superuser.backups.restore(name);
    await expect.poll(() => restores().catch(() => []), { timeout: 30_000 }).toHaveLength(1);
    await restart();
    const overview = await ask('overview', undefined, 'GET');
    expect(overview.restores).toHaveLength(1);
    expect(overview.donationChanges[0].what).toBe(
      'Changed the donation number from 0700 000 002 (Treasurer) to 0700 000 001 (Treasurer)',
    );
    await server.superuser.crons.run('jamaa-mail');
    const text = expect.stringContaining('The restore changed the donation number from 0700 000 002');
    await expect.poll(allMail).toContainEqual(expect.objectContaining({ text }));
  });

  test('does not bring back a link that was withdrawn after the backup', async () => {
    const { id } = await server.member();
    const token = (await ask(`members/${id}/link`)).path.split('#')[1];
    const zip = await takeZip(server);
    expect(await ask('link', { token })).toEqual({ works: true });
    await ask(`members/${id}/link`, undefined, 'DELETE');
    await restart(() => unzipInto(server.dataDir, zip));
    expect(await ask('link', { token })).toEqual({ works: false });
  });

  test('into an empty folder is noticed too, and names the number that is public', async () => {
    await donateTo('0700000003');
    const [zip, { length }] = [await takeZip(server), await restores()];
    await restart(() => unzipInto(server.dataDir, zip));
    expect((await restores()).slice(length)).toMatchObject([{ what: expect.stringContaining('0700 000 003') }]);
  });
});
