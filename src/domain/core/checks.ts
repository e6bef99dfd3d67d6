import { isDay } from './calendar';

/** A message for each field that is wrong. */
export type Problems<Values = Record<string, unknown>> = { [Name in keyof Values]?: string };

/** The values tidied as they will be stored, and what is wrong with them. Phone and server both run these. */
export interface Checked<Values> {
  values: Values;
  problems: Problems<Values>;
}

export function checked<Values>(values: Values, found: Problems<Values>): Checked<Values> {
  const problems = Object.fromEntries(Object.entries(found).filter(([, message]) => message));
  return { values, problems: problems as Problems<Values> };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const CONTROLS = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f]/g;

export function oneLine(text: string): string {
  return text.replace(CONTROLS, '').replace(/\s+/g, ' ').trim();
}

export function paragraphs(text: string): string {
  return text.replace(CONTROLS, '').replace(/\r\n?/g, '\n').trim();
}

export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function tooLong(label: string, text: string, most: number): string | undefined {
  // Counts as PocketBase does: an emoji is one character.
  const length = Array.from(text).length;
  if (length <= most) return undefined;
  return `${label} can have at most ${formatNumber(most)} characters; this has ${formatNumber(length)}.`;
}

export function required(label: string, text: string, most: number): string | undefined {
  return text ? tooLong(label, text, most) : `${label} is required.`;
}

export function outOfRange(label: string, value: number, least: number, most: number): string | undefined {
  return value >= least && value <= most ? undefined : `${label} must be from ${least} to ${most}.`;
}

export function dayProblem(label: string, day: string): string | undefined {
  if (!day) return `${label} is required.`;
  return isDay(day) && day >= '2000' ? undefined : `${label} must be a real day, written like 2027-03-12.`;
}
