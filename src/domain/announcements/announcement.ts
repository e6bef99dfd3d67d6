import { formatDay } from '../core/calendar';
import { type Checked, checked, dayProblem, oneLine, paragraphs, required } from '../core/checks';
import { forWhomPrefix, forWhomProblem } from '../core/for-whom';
import { LIMITS } from '../core/limits';

export const ANNOUNCEMENT = { title: '', text: '', until: '', forWhom: 'Everyone', circle: '', onWall: false };
export type Announcement = typeof ANNOUNCEMENT;

export function checkAnnouncement(typed: Announcement): Checked<Announcement> {
  const values = {
    title: oneLine(typed.title),
    text: paragraphs(typed.text),
    until: typed.until.trim(),
    forWhom: typed.forWhom || 'Everyone',
    circle: typed.circle,
    // Cleared, so that a notice which leaves its circle again does not become public by itself.
    onWall: typed.onWall && !typed.circle,
  };
  return checked(values, {
    title: required('Title', values.title, LIMITS.title),
    text: required('The notice', values.text, LIMITS.note),
    until: dayProblem('The last day', values.until),
    forWhom: forWhomProblem(values.forWhom),
  });
}

/** WhatsApp shows text between asterisks in bold. */
export function forWhatsApp({ title, text, until, forWhom }: Announcement, address: string): string {
  return `*${title}*\n${text}\n\n${forWhomPrefix(forWhom)}Until ${formatDay(until)}.\n${address}`;
}
