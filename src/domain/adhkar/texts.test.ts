import { describe, expect, test } from 'vitest';
import { ON_PRAYER } from '../quran/hadith';
import { checkText } from './check-text';
import { corrected, fingerprint } from './review';
import { TEXT } from './text';
import { SHIPPED, textsIn } from './texts';

const UNREVIEWED = 'Model-translated, not reviewed';
const added = { ...TEXT, id: 'a', section: 'both', title: 'Praise', arabic: 'الحمد لله', english: 'Praise' };
const valid = { ...added, source: 'Muslim', times: 3 };

describe('a review', () => {
  const review = { english: '', reviewed: fingerprint(ON_PRAYER) };

  test('is what takes the notice away, and a correction alone does not', () => {
    expect(corrected(ON_PRAYER).notice).toBe(UNREVIEWED);
    expect(corrected(ON_PRAYER, review)).toEqual({ ...ON_PRAYER, notice: '' });
    expect(corrected(ON_PRAYER, { ...review, english: 'Prayer on time.' })).toMatchObject({
      english: 'Prayer on time.',
      notice: 'Model-translated and edited, not reviewed',
    });
  });

  test.each([{ english: 'Other' }, { arabic: 'الصلاة' }, { source: 'Other' }, { times: 3 }])(
    'lapses when a later release ships %o',
    (change) => expect(corrected({ ...ON_PRAYER, ...change }, review).notice).toBe(UNREVIEWED),
  );

  test('of the imam’s own English outlasts a change to the app’s', () => {
    const own = { english: 'Mine', reviewed: fingerprint({ ...ON_PRAYER, english: 'Mine' }) };
    expect(corrected({ ...ON_PRAYER, english: 'Other' }, own)).toMatchObject({ english: 'Mine', notice: '' });
  });

  test('that a server has stored still fits: the hash is FNV-1a of the four lines', () => {
    expect(fingerprint({ arabic: 'a', english: 'b', source: 'c', times: 3 })).toBe('169blwc');
  });

  test('of a hadith counts on the home page and in the list alike', () => {
    expect(textsIn('hadith', [{ id: ON_PRAYER.id, ...review }]).filter(({ notice }) => !notice)).toMatchObject([
      ON_PRAYER,
    ]);
  });
});

test.each(SHIPPED)('the shipped $id would pass the checks on an added text', (text) => {
  expect(checkText({ ...text, reviewed: '' }).problems).toEqual({});
});

test('an added text comes last in its sets, and is not called model-translated', () => {
  const last = (section) => textsIn(section, [valid, { ...TEXT, id: 'ofanotherrelease' }]).at(-1);
  expect([last('morning'), last('evening')]).toMatchObject(Array(2).fill({ id: 'a', notice: 'Not reviewed' }));
  expect(textsIn('hadith', [valid])).toHaveLength(12);
  expect(textsIn('morning', [{ ...valid, reviewed: fingerprint(valid) }]).at(-1).notice).toBe('');
});

test('the morning has no evening wording, nor the evening a morning one', () => {
  const openings = (set) => textsIn(set, []).map(({ arabic }) => arabic.replace(/\p{M}/gu, '').slice(0, 16));
  expect(openings('morning').filter((words) => words.includes('أصبح'))).toHaveLength(6);
  expect(openings('evening').filter((words) => words.includes('أمس'))).toHaveLength(6);
  expect(`${openings('morning')}`).not.toContain('أمس');
  expect(`${openings('evening')}`).not.toContain('أصبح');
});

test.each([
  [{ arabic: 'Alhamdulillah' }, { arabic: 'Write this in Arabic letters.' }],
  [{ english: ' \n' }, { english: 'The English is required.' }],
  [{ english: 'a'.repeat(2001) }, { english: 'The English can have at most 2,000 characters; this has 2,001.' }],
  [{ source: '' }, { source: 'The source is required.' }],
  [{ section: 'constructor' }, { section: 'Choose morning, evening, both or hadith.' }],
  ...[0, 1.5, 1001].map((times) => [{ times }, { times: 'The count must be a whole number from 1 to 1000.' }]),
  [{ section: 'hadith', title: '', times: 0 }, {}],
])('an added text is checked (%#)', (change, problems) => {
  expect(checkText({ ...valid, ...change }).problems).toEqual(problems);
});
