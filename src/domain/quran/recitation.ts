import { pageOf, pageRange } from './pages';
import { followsBismillah } from './signs';
import type { VerseRange } from './verse-numbers';
import { RECITATION_HOST, type Verse } from './verses';

/** Each verse of a passage that repeats keeps a player of its own, and a cheap phone has room for only so many. */
export const MOST_REPEATED = 50;

/** What to recite. */
export interface Plan extends VerseRange {
  /** How many times each verse is said before the next. */
  each: number;
  /** How many times the whole passage is said. It can be `Infinity`. */
  rounds: number;
}

/** A point in a plan. `time` and `round` count from 1, and at time 0 the Bismillah is said before the verse. */
export interface Step {
  verse: number;
  time: number;
  round: number;
}

/** A surah's first recording has no Bismillah. */
export const stepAt = (verse: number, round = 1): Step => ({ verse, round, time: followsBismillah(verse) ? 0 : 1 });

/** The start of the next verse, whatever is left of this one. Undefined at the end of the plan. */
export function nextVerse({ first, last, rounds }: Plan, { verse, round }: Step): Step | undefined {
  if (verse < last) return stepAt(verse + 1, round);
  return round < rounds ? stepAt(first, round + 1) : undefined;
}

export function nextStep(plan: Plan, step: Step): Step | undefined {
  return step.time < plan.each ? { ...step, time: step.time + 1 } : nextVerse(plan, step);
}

/** The Bismillah is the recording of 1:1. */
export function recordingAddress({ verse, time }: Step): string {
  return `${RECITATION_HOST}/quran/audio/64/ar.alafasy/${time === 0 ? 1 : verse}.mp3`;
}

export function planProblem({ first, last, rounds }: Plan): string | undefined {
  if (last < first) return 'The last verse comes before the first.';
  if (rounds > 1 && last - first >= MOST_REPEATED)
    return `A passage that repeats can have up to ${MOST_REPEATED} verses.`;
  return undefined;
}

// These rates are assumptions, which docs/quran.md explains.
const SECONDS_A_LETTER = 0.3;
const SECONDS_A_PAUSE = 1;
const LETTERS_A_PAGE = 540;
/** The recordings are of 64 kbit/s. */
const BYTES_A_SECOND = 8000;

function lettersOf(number: number, arabic: string | undefined): number {
  if (arabic) return arabic.replace(/[^\u0621-\u063a\u0641-\u064a\u0671]/g, '').length;
  const { first, last } = pageRange(pageOf(number));
  return LETTERS_A_PAGE / (last - first + 1);
}

/** An estimate of what a passage costs to download. A verse that is not `known` counts as an equal share of its page. */
export function estimateBytes({ first, last }: VerseRange, known: Verse[]): number {
  const texts = new Map(known.map(({ number, arabic }) => [number, arabic]));
  let seconds = 0;
  for (let number = first; number <= last; number++)
    seconds += SECONDS_A_PAUSE + SECONDS_A_LETTER * lettersOf(number, texts.get(number));
  return seconds * BYTES_A_SECOND;
}
