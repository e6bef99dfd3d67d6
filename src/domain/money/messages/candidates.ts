import { isClockTime, isDay } from '../../core/calendar';
import { oneLine } from '../../core/checks';
import { PATTERNS, type Pattern } from './patterns';
import type { Action, NoMoney, Payment } from './reading';

/** Five times what can be typed into a phone's money menu, so that no reason reaches past it. */
const LONGEST_MESSAGE = 900;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const NO_MONEY: string[] = ['airtime', 'failed', 'request', 'secret'] satisfies NoMoney[];

/** A name or a reason that holds these may have run on, past a damaged part, into the next message. */
const NO_NAME = /UGX|You ha|\d\s?(?:from|to)\s|balance|Reason\s?:|\bT?ID\s?:?\s?\d|\d:\d\d/;
const NO_REASON = /Reason\s?:|\d\d:\d\d:\d\d|from\s?(?:256)?7\d{8}/;

type Fields = Partial<Record<string, string>>;

/** One way to read the text from a message's first word. */
export interface Candidate {
  end: number;
  payment?: Payment;
  why?: NoMoney;
  /** Its name or its reason holds what looks like part of another message. */
  muddled: boolean;
}

/** Undefined for a time that does not exist. */
function momentOf(written: string | undefined): string | undefined {
  if (!written) return '';
  const [date = '', time = ''] = written.split(/\s/);
  const [first, month = '', last] = date.split('-');
  const number = String(MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1).padStart(2, '0');
  const day = first?.length === 4 ? date : `${last}-${number}-${first}`;
  return isDay(day) && day >= '2000' && isClockTime(time.slice(0, 5))
    ? `${day} ${`${time}:00`.slice(0, 8)}`
    : undefined;
}

const numberOf = (written = '0'): number => Number(written.replace(/,/g, ''));

function meaningOf({ operator, meaning }: Pattern, fields: Fields): Pick<Candidate, 'payment' | 'why'> | undefined {
  if (NO_MONEY.includes(meaning)) return { why: meaning as NoMoney };
  const [amount, moment] = [numberOf(fields.amount), momentOf(fields.moment)];
  if (amount === 0 || moment === undefined) return undefined;
  const payment: Payment = {
    operator,
    action: meaning as Action,
    amount,
    fee: numberOf(fields.fee),
    tax: numberOf(fields.tax),
    balance: numberOf(fields.balance),
    id: fields.id ?? `w${(Date.parse(`${moment.replace(' ', 'T')}Z`) / 1000).toString(36)}${amount.toString(36)}`,
    moment,
    name: fields.name ?? '',
    phone: fields.phone ? `0${fields.phone}` : '',
    reason: fields.reason ?? '',
  };
  return { payment };
}

/** Done only for the reading that is kept, since most candidates are dropped. */
export function tidied(payment: Payment): Payment {
  return { ...payment, name: oneLine(payment.name), reason: oneLine(payment.reason) };
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function readAs(pattern: Pattern, text: string): Candidate[] {
  const head = pattern.head.exec(text);
  if (!head) return [];
  const fields: Fields = { ...head.groups };
  let [at, repeatedAt] = [head[0].length, Number.POSITIVE_INFINITY];
  const candidate = (end: number, all: Fields): Candidate[] => {
    const meaning = meaningOf(pattern, all);
    return meaning
      ? [
          {
            end,
            ...meaning,
            muddled: repeatedAt < end || NO_NAME.test(all.name ?? '') || NO_REASON.test(all.reason ?? ''),
          },
        ]
      : [];
  };
  const tail = pattern.rest.at(-1);
  if (!tail) return candidate(at, fields);

  for (const { field, until } of pattern.rest.slice(0, -1)) {
    const found = find(until, text, at);
    if (!found) return [];
    Object.assign(fields, found.groups, { [field]: text.slice(at, found.index) });
    at = found.index + found[0].length;
    if (found.groups) repeatedAt = find(until, text, at)?.index ?? repeatedAt;
  }
  const all: Candidate[] = [];
  // From the next character, because the real ending can share its first full stop with an imitation's last.
  for (let found = find(tail.until, text, at); found; found = find(tail.until, text, found.index + 1)) {
    const end = found.index + found[0].length;
    if (end === all.at(-1)?.end) continue;
    all.push(...candidate(end, { ...fields, ...found.groups, [tail.field]: text.slice(at, found.index) }));
  }
  return all;
}

/** Every way to read a message that begins at `start`, shortest first. */
export function candidatesAt(paste: string, start: number): Candidate[] {
  const text = paste.slice(start, start + LONGEST_MESSAGE + 1);
  return PATTERNS.flatMap((pattern) => readAs(pattern, text))
    .filter(({ end }) => end <= LONGEST_MESSAGE)
    .map((candidate) => ({ ...candidate, end: start + candidate.end }))
    .sort((one, other) => one.end - other.end);
}
