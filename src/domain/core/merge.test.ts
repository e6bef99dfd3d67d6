import { expect, test } from 'vitest';
import { mergeEdit } from './merge';

const base = { address: 'Old', number: '1', payee: 'MSA', sizes: ['S'] };
const merge = (mine, theirs, more = {}) =>
  mergeEdit({ base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs }, ...more });
const together = [['number', 'payee']];

test('only what I changed is sent, whatever else they changed', () => {
  expect(merge({ address: 'New', sizes: ['S'] }, { number: '2', sizes: ['M'] })).toEqual({
    changes: { address: 'New' },
    conflicts: [],
  });
});

test('a field that both changed is a conflict, unless both made it the same', () => {
  expect(merge({ address: 'Mine', sizes: ['M'] }, { address: 'Theirs', sizes: ['M'] })).toEqual({
    changes: {},
    conflicts: [['address']],
  });
});

test.each(['Second try', 'Old'])('my own earlier try is no conflict, and is replaced by "%s"', (address) => {
  const known = [{ address: 'First try' }];
  expect(merge({ address }, { address: 'First try' }, { known })).toEqual({ changes: { address }, conflicts: [] });
});

test('fields that belong together are sent together, and are never taken one from each side', () => {
  expect(merge({ payee: 'Musa' }, {}, { together }).changes).toEqual({ number: '1', payee: 'Musa' });
  expect(merge({ payee: 'Musa' }, { number: '2' }, { together })).toEqual({ changes: {}, conflicts: together });
});
