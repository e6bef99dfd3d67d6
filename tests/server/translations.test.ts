import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { filesOf, madeUpVerses } from '@/features/translations/admin/translation.fixture';
import { newId } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { addStubTranslation, someDetails } from '../support/translations';

const server = await sharedServer();
const { admin, superuser } = server;
const files = filesOf(madeUpVerses());
const put = (path, body) => server.call(`/api/jamaa/translations/${path}`, { as: admin, method: 'PUT', body });
const answer = async (path, body) =>
  put(path, body).then(({ status, body }) => `${status} ${body?.message ?? ''}`.trim());
const served = (id, file) => server.call(`/api/jamaa/translations/${id}/${file}`);
const rowsOf = async (id) =>
  Number((await server.sql(`SELECT count(*) FROM _jamaa_translation_files WHERE translation = '${id}'`)).rows[0][0]);
const bytes = files.map((content) => gzipSync(JSON.stringify(content)).length);

async function upload(id, skip = -1) {
  for (const [file, content] of files.entries())
    if (file !== skip) expect(await answer(`${id}/${file}`, { ...content, bytes: bytes[file] })).toBe('204');
}

const id = newId();
const header = 'Info:\n# Keep <b>this</b> ';

test('nothing is offered until every verse has come; then it is served unchanged, and added once', async () => {
  await upload(id, 5);
  expect(await answer(id, someDetails())).toMatch(/^400 Verse 2:224 is missing/);
  expect((await served(id, 0)).status).toBe(404);

  await put(`${id}/5`, { ...files[5], bytes: bytes[5] });
  expect(await answer(id, someDetails({ publisher: ' ' }))).toBe('400 Translator or publisher is required.');
  const tries = await Promise.all([1, 2, 3].map(() => answer(id, someDetails({ header }))));
  expect(tries).toEqual(['200', '200', '200']);
  expect(await (await server.member()).collection('translations').getFullList()).toMatchObject([{ id, header, bytes }]);
  expect(await admin.collection('audit').getFullList({ filter: 'what ~ "Added the Luganda"' })).toHaveLength(1);
  for (const [file, content] of files.entries()) expect((await served(id, file)).body).toEqual(content);
  expect((await fetch(`${admin.baseURL}/api/jamaa/translations/${id}/0`)).headers.get('Content-Encoding')).toBe('gzip');
});

test('the same text is not added again under another id', async () => {
  const again = newId();
  await upload(again);
  expect(await answer(again, someDetails())).toBe(
    '409 This text is here already, as the Luganda translation by A Foundation.',
  );
});

test('the names can be corrected, but nobody changes the text or the header, even in the dashboard', async () => {
  expect(await answer(`${id}/0`, files[1])).toMatch(/^409/);
  const records = superuser.collection('translations');
  for (const change of [{ header: '' }, { bytes: [1] }, { firstId: 'x' }, { language: '' }])
    await expect(records.update(id, change)).rejects.toMatchObject({ status: 400 });
  await expect(records.create(someDetails())).rejects.toMatchObject({ status: 400 });
  const asDashboard = { version: ' 2 ', header: header.replace('\n', '\r\n') };
  expect(await records.update(id, asDashboard)).toMatchObject({ version: '2', header, bytes });
});

const withText = (text) => ({ ...files[5], texts: files[5].texts.with(31, text) });

test.each([
  ['an empty verse', withText(''), '400 Verse 2:255 is missing.'],
  ['a damaged verse', withText('a\ufffd'), '400 Verse 2:255 is damaged'],
  ['a long verse', withText('a'.repeat(20_001)), '400 Verse 2:255 is too long'],
  ['too few verses', { ...files[5], texts: files[5].texts.slice(0, 31) }, '400 Verse 2:255 is missing.'],
  ['too many verses', { ...files[5], texts: [...files[5].texts, 'a'] }, '400 Verses 2:224 to 2:269 need 46 texts'],
  ['too much text', { ...files[5], texts: Array(46).fill('ŋ'.repeat(4000)) }, '400 Verses 2:224 to 2:269 are too long'],
  ['a verse that is no text', withText(7), '400 “texts.31” must be'],
  ['a huge body', withText('a'.repeat(600_000)), '413 This request can be at most 512 kB.'],
])('the server refuses %s, and keeps nothing', async (_name, body, expected) => {
  const other = newId();
  expect(await answer(`${other}/5`, body)).toContain(expected);
  expect(await rowsOf(other)).toBe(0);
});

test.each(['ŋ', '"'])('a verse of 20,000 of %s, which is the limit, is taken', async (letter) => {
  expect(await answer(`${newId()}/5`, withText('a'.padEnd(20_000, letter)))).toBe('204');
});

test('a text past the limit for the whole is refused', async () => {
  const large = newId();
  await server.sql(`INSERT INTO _jamaa_translation_files VALUES ('${large}', 0, ${10 * 1024 * 1024}, 1, '', '')`);
  expect(await answer(`${large}/1`, files[1])).toBe('400 This translation is too long; the limit is 10 MB.');
  expect(await rowsOf(large)).toBe(1);
});

test('abandoned uploads do not pile up, and never push out a published text', async () => {
  const begun = Array.from({ length: 6 }, newId);
  for (const other of begun) await put(`${other}/0`, files[0]);
  expect(await Promise.all([id, ...begun].map(rowsOf))).toEqual([136, 0, 1, 1, 1, 1, 1]);
});

test('a replacement takes the old one’s place, once, and a deletion takes the text', async () => {
  const second = await addStubTranslation(server, { replaces: id });
  await expect(addStubTranslation(server, { replaces: id })).rejects.toMatchObject({ status: 409 });
  const third = await addStubTranslation(server, { replaces: second.id });
  expect(await answer(third.id, someDetails({ replaces: second.id }))).toBe('200');
  expect(await admin.collection('translations').getFullList()).toMatchObject([{ id: third.id, firstId: id }]);
  await admin.collection('translations').delete(third.id);
  expect(await Promise.all([id, second.id, third.id].map(rowsOf))).toEqual([0, 0, 0]);
});

test('there can be 20, and one of those can still be replaced', async () => {
  let last;
  for (let count = 0; count < 20; count++) last = await addStubTranslation(server);
  await expect(addStubTranslation(server)).rejects.toThrow('at most 20 translations');
  await addStubTranslation(server, { replaces: last.id });
});

test('the starting Imam post may add translations', async () => {
  const { permissions } = await admin.collection('committeePosts').getOne('postimam0000000');
  expect(permissions).toContain('translations.manage');
});
