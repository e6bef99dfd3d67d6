// Turns the wordings into patterns. Every repetition has a bound, and free text is never matched by a pattern: the
// fixed parts around it are searched for in turn. So the work grows only in step with the paste.
import type { Network } from '../setup';
import type { Action, NoMoney } from './reading';
import { WORDINGS } from './wordings';

const WHOLE = String.raw`(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})`;
const shillings = (name: string): string => String.raw`(?<${name}>${WHOLE})(?:\.00?)?`;
// Selecting a message by hand often misses the last full stop. An ID's length shows that nothing else is missing.
const digits = (count: number): string => String.raw`(?<id>\d{${count}})(?:\.|(?=\s|$))`;

const FIELDS: Record<string, string> = {
  amount: shillings('amount'),
  fee: shillings('fee'),
  tax: shillings('tax'),
  balance: String.raw`(?<balance>${WHOLE}(?:\.\d{1,4})?)`,
  id: digits(11),
  tid: digits(12),
  phone: String.raw`(?<!\d)(?:256|0)?(?<phone>7\d{8})`,
  moment: String.raw`(?<moment>\d{4}-\d\d-\d\d\s\d\d:\d\d:[0-5]\d|\d\d-[A-Za-z]{3,9}-\d{4}\s\d\d:\d\d)`,
  word: String.raw`[^\s.]{1,40}`,
  stop: String.raw`\.(?!\d)`,
};

const SIGNS: Record<string, string> = { ' ': String.raw`\s?`, '[': '(?:', ']': ')?', "'": "['’]" };

const sourceOf = (part: string): string =>
  part.replace(/\{(\w+)\}|[^\w,:]/g, (sign, field?: string) => (field ? FIELDS[field] : SIGNS[sign]) ?? `\\${sign}`);

export interface Pattern {
  operator: Network;
  meaning: Action | NoMoney;
  /** The fixed words that the message begins with. */
  head: RegExp;
  /** Each free text, with the fixed words after it. */
  rest: { field: string; until: RegExp }[];
}

export const PATTERNS: Pattern[] = WORDINGS.map(([operator, meaning, wording]) => {
  const [head = '', ...others] = wording.split(/\{(name|reason)\}/);
  const rest = others.flatMap((field, at) =>
    at % 2 ? [] : [{ field, until: new RegExp(sourceOf(others[at + 1] ?? ''), 'g') }],
  );
  return { operator, meaning, head: new RegExp(`^${sourceOf(head)}`), rest };
});

/** Finds the head of any wording. */
export const HEADS = new RegExp(
  PATTERNS.map(({ head }) => head.source.slice(1).replace(/\(\?<\w+>/g, '(?:')).join('|'),
  'g',
);
