import { beforeEach, expect, test, vi } from 'vitest';
import { readFields } from '@/domain/core/fields';
import { openPhone } from '../support/phone';
import { anEvent, newId, picture } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
await (await openPhone(server)).signIn(server.admin);
const { openEditor } = await import('@/data/remote/admin/editor');
const { openDraft } = await import('@/data/store/drafts');
const events = server.superuser.collection('events');

/** The line that saves go over: what it carried, and what happens to the next one. */
let line;
beforeEach(() => {
  line = { bodies: [], before: undefined, losesReply: false };
});

// Node has no XMLHttpRequest.
vi.stubGlobal(
  'XMLHttpRequest',
  class {
    upload = {};
    status = 0;
    headers = {};
    open(method, path) {
      Object.assign(this, { method, path });
    }
    setRequestHeader(name, value) {
      this.headers[name] = value;
    }
    getResponseHeader(name) {
      return this.replyHeaders?.get(name) ?? null;
    }
    async send(body) {
      const { before, losesReply } = line;
      line = { bodies: [...line.bodies, body] };
      await before?.();
      const reply = await server.call(this.path, { method: this.method, headers: this.headers, body });
      if (!losesReply) Object.assign(this, { status: reply.status, response: reply.body, replyHeaders: reply.headers });
      this.onloadend();
    }
  },
);

const subject = (collection, fields) => ({
  collection,
  toForm: (record) => readFields(fields, record),
  toRecord: (typed) => typed,
});
const EVENT = subject('events', { title: '', date: '', time: '', location: '', description: '', isPublic: false });
const open = async ({ id }) => openEditor(EVENT, await events.getOne(id));
const unasked = (conflicts) => Promise.reject(new Error(`Asked about ${conflicts.map(({ fields }) => fields)}.`));
const save = (editor, typed, more = {}) => editor.save({ ...editor.initial, ...typed }, { choose: unasked, ...more });
async function loseReplyTo(editor, typed, more = {}) {
  line.losesReply = true;
  await expect(save(editor, typed, more)).rejects.toMatchObject({ status: 0 });
}
const withPicture = (name) => ({ files: { values: {}, files: [{ field: 'image', file: picture(name) }] } });

test('a new address and another admin’s new donation number both stay', async () => {
  const fields = { address: '', donationNumber: '', donationPayee: '' };
  const editor = openEditor(subject('settings', fields), await server.setSettings({ address: 'Old' }));
  const donation = { donationNumber: '0700111222', donationPayee: 'MSA' };
  await server.setSettings(donation);
  await save(editor, { address: 'Wandegeya' });
  expect(await server.setSettings({})).toMatchObject({ address: 'Wandegeya', ...donation });
  expect(JSON.parse(line.bodies[0].get('@jsonPayload'))).toEqual({ address: 'Wandegeya', sample: false });
});

test('an edit that gets in just before mine is merged too', async () => {
  const event = await events.create(anEvent());
  line.before = () => events.update(event.id, { location: 'Library' });
  await save(await open(event), { title: 'Mine' });
  expect(await events.getOne(event.id)).toMatchObject({ title: 'Mine', location: 'Library' });
});

test('an edit of the same field that gets in just before mine is asked about', async () => {
  const event = await events.create(anEvent());
  line.before = () => events.update(event.id, { title: 'Theirs' });
  await expect(save(await open(event), { title: 'Mine' })).rejects.toThrow('Asked about title.');
});

test.each([
  [['mine', 'theirs'], 'saved', ['Mine', 'Theirs']],
  [['theirs', 'theirs'], 'withdrawn', ['Theirs', 'Theirs']],
  [undefined, 'cancelled', ['Theirs', 'Theirs']],
])('each field that both changed is decided by itself: %j', async (sides, outcome, [title, location]) => {
  const event = await events.create(anEvent());
  const editor = await open(event);
  await events.update(event.id, { title: 'Theirs', location: 'Theirs' });
  expect(await save(editor, { title: 'Mine', location: 'Mine' }, { choose: async () => sides })).toBe(outcome);
  expect(await events.getOne(event.id)).toMatchObject({ title, location });
});

test('a draft brings back only what was typed, and asks only about that', async () => {
  const event = await events.create(anEvent());
  const first = await open(event);
  first.keep({ ...first.initial, title: 'Mine' });
  await events.update(event.id, { isPublic: true, title: 'Theirs' });
  const second = await open(event);
  expect(second.initial).toMatchObject({ title: 'Mine', isPublic: true });
  await expect(save(second, {})).rejects.toThrow('Asked about title.');
});

function leaveOldDraft(event) {
  const values = { ...EVENT.toForm(event), title: 'Mine' };
  openDraft(`events.${event.id}`).save({ id: event.id, baseVersion: event.updated, values });
}

test('a draft of 0.2.0 is saved with no question if the record has not changed', async () => {
  const event = await events.create(anEvent());
  leaveOldDraft(event);
  await save(await open(event), {});
  expect((await events.getOne(event.id)).title).toBe('Mine');
});

test('a draft of 0.2.0, which cannot tell who changed what, asks about each difference', async () => {
  const event = await events.create(anEvent());
  leaveOldDraft(event);
  await events.update(event.id, { isPublic: true });
  await expect(save(await open(event), {})).rejects.toThrow('Asked about title,isPublic.');
});

test('after a lost reply and a reload, more typing conflicts with nobody and undoes nobody', async () => {
  const event = await events.create(anEvent());
  const first = await open(event);
  await loseReplyTo(first, { title: 'First' });
  first.keep({ ...first.initial, title: 'Second' });
  await events.update(event.id, { location: 'Library' });
  await save(await open(event), {});
  expect(await events.getOne(event.id)).toMatchObject({ title: 'Second', location: 'Library' });
});

test('a picture whose reply was lost is not uploaded again, and can be replaced', async () => {
  const event = await events.create(anEvent());
  const [editor, night] = [await open(event), withPicture('night')];
  await loseReplyTo(editor, {}, night);
  expect([await save(editor, {}, night), line.bodies.length]).toEqual(['saved', 1]);
  await save(editor, {}, withPicture('mat'));
  const { image } = await events.getOne(event.id);
  const served = await fetch(`${server.address}/api/files/events/${event.id}/${image}`);
  expect((await served.blob()).size).toBe(picture('mat').size);
});

test('a picture that someone else replaced too is asked about', async () => {
  const event = await events.create(anEvent());
  const editor = await open(event);
  await events.update(event.id, { image: picture() });
  await expect(save(editor, {}, withPicture('night'))).rejects.toThrow('Asked about image.');
});

test('a post whose reply was lost is posted once, and keeps what someone else has changed in it', async () => {
  const [editor, typed] = [openEditor(EVENT, undefined), anEvent({ description: newId() })];
  const posted = () => events.getFullList({ filter: `description = "${typed.description}"` });
  await loseReplyTo(editor, typed);
  await events.update((await posted())[0].id, { location: 'Library' });
  await save(editor, { ...typed, title: 'Corrected' });
  expect(await posted()).toMatchObject([{ title: 'Corrected', location: 'Library' }]);
});
