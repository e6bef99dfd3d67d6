import { expect, test } from 'vitest';
import { SHIPPED } from '@/domain/translations/translation';
import { labelAmong } from './label';

test('a member can tell every translation from the others, two editions of one publisher too', () => {
  const added = (id, language, publisher) => ({ id, language, publisher, source: 'QuranEnc.com', version: '1.1' });
  const all = [
    SHIPPED,
    added('a', 'English', SHIPPED.publisher),
    added('b', 'English', 'Another'),
    added('c', 'Luganda', 'Another'),
  ];
  expect(all.map((one) => labelAmong(all, one))).toEqual([
    'English, Saheeh International',
    'English, Saheeh International · QuranEnc.com · version 1.1',
    'English, Another',
    'Luganda',
  ]);
});
