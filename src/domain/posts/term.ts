import { addDays, type Day, daysBetween, formatLongDay } from '../core/calendar';
import { type Checked, checked, dayProblem } from '../core/checks';

/** Both days are part of the term, by the association's clock. */
export const TERM_DAYS = { firstDay: '', lastDay: '' };
export type TermDays = typeof TERM_DAYS;

/** One member's time in one post. */
export type Term = TermDays & { id: string; post: string; userId: string; name: string; title: string };

/** So that a mistyped year cannot give rights for a lifetime. */
const LONGEST_YEARS = 5;

function lengthProblem({ firstDay, lastDay }: TermDays): string | undefined {
  if (lastDay < firstDay) return 'The last day is before the first.';
  if (daysBetween(firstDay, lastDay) > LONGEST_YEARS * 366) return `A term can last at most ${LONGEST_YEARS} years.`;
  return undefined;
}

export function checkTermDays(days: TermDays): Checked<TermDays> {
  const firstDay = dayProblem('First day', days.firstDay);
  const lastDay = dayProblem('Last day', days.lastDay) ?? (firstDay ? undefined : lengthProblem(days));
  return checked(days, { firstDay, lastDay });
}

export const isCurrent = ({ firstDay, lastDay }: TermDays, today: Day): boolean =>
  firstDay <= today && today <= lastDay;

export function aYearFrom(firstDay: Day): TermDays {
  const anniversary = `${Number(firstDay.slice(0, 4)) + 1}${firstDay.slice(4)}`;
  return { firstDay, lastDay: addDays(anniversary, -1) };
}

export const describeTerm = ({ firstDay, lastDay }: typeof TERM_DAYS): string =>
  `from ${formatLongDay(firstDay)} to ${formatLongDay(lastDay)}`;
