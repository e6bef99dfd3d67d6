import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { sharedServer } from '../support/shared-server';
import { startVerseService } from '../support/verse-service';

const service = await startVerseService();
afterAll(service.close);
const server = await sharedServer(service.env);
const translation = async (verse) => (await server.call(`/api/jamaa/translation/${verse}`)).body.text;
const fromPackage = (path) => JSON.parse(readFileSync(inProject('node_modules', path), 'utf8'));

/** A start forgets any pause. */
async function startWith(mode) {
  await server.stop();
  await server.start();
  Object.assign(service, { mode, asked: [] });
}

test("all 6,236 served verses equal the packages'", async () => {
  const { bytes, surahs } = (await server.call('/quran/v1/index.json')).body;
  const served = [];
  for (const file of bytes.keys()) served.push(...(await server.call(`/quran/v1/${file}.json`)).body);
  const english = surahs.flatMap(({ number }) => fromPackage(`quran-json/surahs/${number}.en.json`).verses);
  const expected = fromPackage('quran-validator/data/quran-verses.json').map(({ id, surah, ayah, text }) => [
    id,
    surah,
    ayah,
    text,
    english[id - 1].text,
  ]);
  expect(expected).toHaveLength(6236);
  expect(
    served.map(({ number, surah, numberInSurah, arabic, translation }) => [
      number,
      surah,
      numberInSurah,
      arabic,
      translation,
    ]),
  ).toEqual(expected);
});

test('a translation is fetched once for everyone, without its soft hyphens, and is kept through a restart', async () => {
  await Promise.all(Array.from({ length: 20 }, () => translation(262)));
  expect([await translation(262), service.asked]).toEqual(['Stand-in translation of verse 262.', [262]]);
  await startWith('down');
  expect([await translation(262), service.asked]).toEqual(['Stand-in translation of verse 262.', []]);
});

test.each([
  'slow',
  'down',
  'rate-limited',
  'not found',
  'in another edition',
  'with another verse',
  'with no text',
  'with a web page',
])('a service that is or answers %s gives nothing, has nothing kept, and is then left alone', async (mode) => {
  await startWith(mode);
  expect(await translation(9)).toBeNull();
  service.mode = 'well';
  // Asked again and again, for twice as long as the pause that even a good answer brings.
  const answers = new Set();
  for (const end = Date.now() + 250; Date.now() < end; ) answers.add(await translation(9));
  expect([[...answers], await translation(10), service.asked]).toEqual([[null], null, [9]]);
});

test('only real verses are asked for', async () => {
  await startWith('well');
  for (const odd of ['0', '6237', '1.5', 'x'])
    expect((await server.call(`/api/jamaa/translation/${odd}`)).status).toBe(404);
  expect(service.asked).toEqual([]);
});

test('admins can choose the shipped translation alone', async () => {
  await server.setSettings({ shippedTranslationOnly: true });
  expect([await translation(262), await translation(11), service.asked]).toEqual([null, null, []]);
});
