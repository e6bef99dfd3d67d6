import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { phoneCell, toCsv } from './csv';

const readBack = (texts) =>
  parse(toCsv(texts, { Text: (text) => text }), { bom: true, columns: true }).map(({ Text }) => Text);

test('names come back whole, in a file that Excel reads as UTF-8', () => {
  const names = ['عائشة', 'Said, "the elder"', 'two\nlines'];
  expect(readBack(names)).toEqual(names);
  expect(toCsv([], { Name: String }).charCodeAt(0)).toBe(0xfeff);
});

test('text never starts a formula', () => {
  const attempts = ['=1+1', '+1', '-1', '@SUM(A1)', '=1\n+1', '\t=1'];
  expect(readBack(attempts)).toEqual(attempts.map((text) => `'${text}`));
});

test('a phone number does not look like a number, so it keeps its 0 and its digits', () => {
  expect(['0772123456', '02079460000', '254712345678'].map(phoneCell)).toEqual([
    '0772 123 456',
    '0207 9460000',
    '+254 712345678',
  ]);
});
