import { expect, test } from 'vitest';
import { fingerprint } from '@/domain/adhkar/review';
import { shippedText } from '@/domain/adhkar/texts';
import { editingOf } from './editing';

const glory = shippedText('glory0000000000');
const { toForm, toRecord, problems } = editingOf(glory);
const reviewed = { english: '', reviewed: fingerprint(glory) };

test('a review of the app’s own English stores no copy of it', () => {
  expect(toForm(reviewed).english).toBe(glory.english);
  expect(toRecord(toForm(reviewed))).toEqual(reviewed);
});

test('typing over reviewed English takes the review off, and emptying it is refused', () => {
  expect(toRecord({ ...toForm(reviewed), english: ' Other ' })).toEqual({ english: 'Other', reviewed: '' });
  expect(problems({ ...toForm(reviewed), english: ' ' })).toEqual({ english: 'The English is required.' });
});

test.each(['', 'three', '1e2', '-3', '2.5'])('a count typed as "%s" is refused', (times) => {
  const added = editingOf(undefined);
  expect(added.problems({ ...added.toForm({}), times }).times).toMatch('whole number');
});

test.each([' 10 ', '١٠'])('a count typed as "%s" is ten', (times) => {
  const added = editingOf(undefined);
  expect(added.toRecord({ ...added.toForm({}), times }).times).toBe(10);
});
