import { expect, test } from 'vitest';
import { adhkarPassages } from './adhkar';
import { readQuran } from './quran';

const quran = readQuran();
const passages = adhkarPassages();

// Verses are numbered through the whole Quran here, so that the passages' own references are checked too.
test.each([
  ['kursi', 262, 262],
  ['baqara', 292, 293],
  ['ikhlas', 6222, 6225],
  ['falaq', 6226, 6230],
  ['nas', 6231, 6236],
])('%s has the packages’ words, verse for verse', (id, first, last) => {
  const { arabic, english, opening } = passages.find((passage) => passage.id === id);
  const verses = quran.slice(first - 1, last);
  expect(arabic.split(/\u00a0\u06dd[٠-٩]+ ?/)).toEqual([...verses.map((verse) => verse.arabic), '']);
  expect(english).toBe(verses.map(({ translation }) => translation).join(' '));
  expect(opening).toBe(first > 6000 ? quran[0].arabic : undefined);
});
