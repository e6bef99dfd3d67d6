import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { VERSE_COUNT, verseFileIndex, verseFilePath } from '../../src/domain/quran/verses';
import { readContent } from '../../src/domain/wall/content';
import { widthOf } from '../../src/domain/wall/parts';
import { ayahSlides, slidesOn } from '../../src/domain/wall/slides';

test('the wall shows every verse whole, in parts that can be read from afar', () => {
  const verses = Array.from({ length: verseFileIndex(VERSE_COUNT) + 1 }, (_, file) =>
    JSON.parse(readFileSync(inProject('dist/current', verseFilePath(file)), 'utf8')),
  ).flat();
  expect(verses).toHaveLength(VERSE_COUNT);
  const faulty = verses.filter((verse) => {
    const [arabic, english] = ['arabic', 'english'].map((text) => ayahSlides(verse).flatMap((one) => one[text] || []));
    return (
      arabic.join(' ') !== verse.arabic ||
      english.join(' ') !== verse.translation ||
      arabic.some((part) => widthOf(part) > 140 || /^\p{M}/u.test(part)) ||
      english.some((part) => part.length > 266)
    );
  });
  expect(faulty).toEqual([]);
});

test('a notice loses no word, however it is written', () => {
  const unit = fc.constantFrom('word', 'كلمة', ' ', ' ', '. ', '\n', '\n\n', 'x'.repeat(90));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 120, size: 'max' }), (text) => {
      const content = readContent({ notices: [{ title: 'Title', text, until: '2027-01-01' }] });
      const shown = slidesOn('2027-01-01', content, []).map((slide) => slide.text ?? '');
      expect(shown.join(' ').match(/\S+/g)).toEqual(text.match(/\S+/g));
    }),
  );
});

test.each(['Dr. Aisha', 'Sh. Musa', 'Hajj A. Kasule', '5 p.m. today', '0772 123 456', '\n2. Bring a mat'])(
  'no turn ends in the middle of %j',
  (words) => {
    for (const between of ['word ', 'Some words. '])
      for (let before = 0; before < 60; before++) {
        const text = `${between.repeat(before)}${words} ${between.repeat(60 - before)}`;
        const content = readContent({ notices: [{ title: 'Title', text, until: '2027-01-01' }] });
        const shown = slidesOn('2027-01-01', content, []).map((slide) => slide.text);
        expect(shown.join('|')).toMatch(words.match(/\S+\. \S+|\d[\d ]+\d/)[0]);
      }
  },
);
