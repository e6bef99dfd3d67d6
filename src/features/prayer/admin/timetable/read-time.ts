import { plainCharacters } from '@/domain/core/characters';
import { MOST_MINUTES_AFTER } from '@/domain/prayer/timetable';
import { cellProblem } from '@/features/core/admin/table/cells';
import { wordsOf } from './words';

export type TimeCell =
  /** Minutes on the clock. With no am or pm they `repeat` every 12 hours, and the sun decides. */
  | { minutes: number; repeat: 720 | 1440 }
  | { after: number }
  | { problem: string }
  | { mark: 'empty' | 'none' | 'ditto' | 'jumuah' };

/** With the date that a spreadsheet puts before a time, and with seconds, which the board does not show. */
const CLOCK =
  /^(?:\d{4}-\d\d-\d\d[ t])?(\d\d?) ?(?:(?:[:.,;h] ?)?(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([apصم])\.? ?m?\.?|h|hrs?)?$/;
const AFTER = /^(?:adhan ?)?\+? ?(\d{1,2}) ?(?:m|mn|mins?|minutes?|dakika)?\.?(?: (?:after|apr[eè]s|baada)\b.*)?$/;
const AT_ONCE = /^((at|on|with|after) )?(the )?(adhan|athan|azan|sunset)$|^immediately$/;

function readClock(text: string): TimeCell | undefined {
  // A workbook's time that has lost its format is a fraction of the day.
  if (/^0[.,]\d{3,}$/.test(text))
    return { minutes: Math.floor(Number(text.replace(',', '.')) * 1440 + 0.01), repeat: 720 };
  const [, hourText, minuteText, half] = CLOCK.exec(text) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText ?? 0)];
  if (!(minuteText || half) || hour > 24 || minute > 59) return undefined;
  if (hour > 12 || hour === 0) return { minutes: (hour % 24) * 60 + minute, repeat: 1440 };
  if (!half) return { minutes: hour * 60 + minute, repeat: 720 };
  return { minutes: ((hour % 12) + ('pم'.includes(half) ? 12 : 0)) * 60 + minute, repeat: 1440 };
}

/** One cell of a timetable, under the heading `label`, such as `Fajr iqama`. */
export function readTime(label: string, cell: string): TimeCell {
  const text = plainCharacters(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^['’]|\*+$/g, '')
    .trim();
  if (!cell) return { mark: 'empty' };
  if (/^([-–—]+|n\/?a|none|null)$/.test(text)) return { mark: 'none' };
  if (/^(["“”〃'’]+|,,|ditto|same)$/.test(text)) return { mark: 'ditto' };
  const clock = readClock(text);
  if (clock) return clock;
  if (label.endsWith('iqama')) {
    if (AT_ONCE.test(text)) return { after: 0 };
    const after = Number(AFTER.exec(text)?.[1]);
    if (after <= MOST_MINUTES_AFTER) return { after };
    if (after) return { problem: `${label} must be at most ${MOST_MINUTES_AFTER} minutes after the adhan.` };
    const isSeveral = text.split(/[/&]|\band\b/).filter((part) => readClock(part.trim())).length > 1;
    if (label === 'Dhuhr iqama' && (isSeveral || wordsOf(text).some((word) => /^jum/.test(word))))
      return { mark: 'jumuah' };
  }
  const shown = `“${cell.slice(0, 30)}”`;
  // A spreadsheet takes 6.30 for a number, and drops its 0.
  if (/^\d\d?[.,]\d$/.test(text))
    return { problem: `${label}, ${shown}, has one digit of minutes. Write it like 6:30.` };
  return { problem: cellProblem(label, cell) ?? `${label}, ${shown}, is not a time. Write it like 6:30.` };
}
