import { expect, test } from 'vitest';
import { juzRange } from '@/domain/quran/juz';
import { estimateBytes, nextStep, planProblem, recordingAddress, stepAt } from '@/domain/quran/recitation';
import { verseNumber } from '@/domain/quran/verse-numbers';
import { readQuran } from '../../scripts/build/quran';

function recordings(first, last, repeats = {}) {
  const [plan, heard] = [{ first, last, each: 1, rounds: 1, ...repeats }, []];
  for (let step = stepAt(first); step && heard.length < 20; step = nextStep(plan, step))
    heard.push(Number(/(\d+)\.mp3$/.exec(recordingAddress(step))[1]));
  return heard;
}

test('the Bismillah comes before each surah, but not twice in Al-Fatiha, nor before At-Tawba or a later verse', () => {
  expect(recordings(1, 9)).toEqual([1, 2, 3, 4, 5, 6, 7, 1, 8, 9]);
  expect(recordings(verseNumber(8, 75), verseNumber(9, 2))).toEqual([1235, 1236, 1237]);
  expect(recordings(9, 10)).toEqual([9, 10]);
});

test('each verse repeats without its Bismillah, and the passage with it', () => {
  expect(recordings(8, 9, { each: 2, rounds: 2 })).toEqual([1, 8, 8, 9, 9, 1, 8, 8, 9, 9]);
  expect(recordings(262, 262, { rounds: Infinity })).toEqual(Array(20).fill(262));
});

test('a passage may not run backwards, nor repeat more than 50 verses', () => {
  const problem = (last, rounds) => planProblem({ first: 11, last, each: 3, rounds });
  expect([problem(10, 1), problem(60, 3), problem(61, 3), problem(293, 1)]).toEqual([
    'The last verse comes before the first.',
    undefined,
    'A passage that repeats can have up to 50 verses.',
    undefined,
  ]);
});

const QURAN = readQuran();

test('the estimate of 4:176, whose recording lasts 58 seconds, is within a fifth of that', () => {
  const number = verseNumber(4, 176);
  const seconds = estimateBytes({ first: number, last: number }, QURAN) / 8000;
  expect(Math.abs(seconds / 58 - 1)).toBeLessThan(0.2);
});

test('the estimate of a juz that is not on the phone is within a quarter of the one from its text', () => {
  const ratios = Array.from({ length: 30 }, (_, index) => juzRange(index + 1)).map(
    (range) => estimateBytes(range, []) / estimateBytes(range, QURAN),
  );
  expect(ratios.filter((ratio) => Math.abs(ratio - 1) > 0.25)).toEqual([]);
});
