import { phoneProblem, tidyPhone } from '@/domain/core/phone';
import type { Row, Sheet } from './read-table';

/** For each field, the headings that mean it, in lower case with letters and digits only. The first is its name. */
export type Headings<Field extends string> = Record<Field, string[]>;

export interface Table<Field extends string> {
  columns: Partial<Record<Field, number>>;
  rows: Row[];
}

// "Marks (optional)" and "MARKS*" are both "marks".
export const plainHeading = (heading: string): string => heading.toLowerCase().replace(/\(.*\)|[^a-z0-9]/g, '');

function columnsIn<Field extends string>({ cells }: Row, headings: Headings<Field>): Partial<Record<Field, number>> {
  const texts = cells.map(plainHeading);
  const found = Object.entries<string[]>(headings).map(([field, names]) => [
    field,
    names.map((name) => texts.indexOf(name)).find((index) => index >= 0),
  ]);
  return Object.fromEntries(found.filter(([, index]) => index !== undefined));
}

/** The header is the row, in any sheet, that names the most fields, and at least two. Whatever stands above it is a title. */
export function findTable<Field extends string>(sheets: Sheet[], headings: Headings<Field>): Table<Field> | undefined {
  const candidates = sheets.flatMap((sheet) =>
    sheet.slice(0, 30).map((header, index) => ({ sheet, header, index, columns: columnsIn(header, headings) })),
  );
  const named = ({ columns }: { columns: object }): number => Object.keys(columns).length;
  const [best] = candidates.filter((candidate) => named(candidate) >= 2).sort((a, b) => named(b) - named(a));
  if (!best) return undefined;
  // Lists that were joined together repeat their header.
  const rows = best.sheet.slice(best.index + 1).filter(({ cells }) => cells.join() !== best.header.cells.join());
  return { columns: best.columns, rows };
}

/** Excel takes a phone number for a number: it drops the first 0, which we can restore, or rounds it, which we cannot. */
export function readPhoneCell(typed: string): { phone: string; problem?: string } {
  // Of two numbers in one cell, the first; and without the marks that people use to keep the 0.
  const cell = typed
    .replace(/^['’]|^=?"|"$/g, '')
    .replace(/^o(?=\d)/i, '0')
    .replace(/(?<=\d{3})\s*(\/|;|\bor\b|,\s*(?=[0+]\d{3})).*|(?<=^\+?\d{9,12})[\s,]+\+?\d{9,12}$/i, '');
  const phone = tidyPhone(cell.replace(/^(\d{9,})[.,]0+$/, '$1').replace(/[().,]/g, '')).replace(/^[1-9]\d{8}$/, '0$&');
  const problem = /^\d[.,]?\d*e\+?\d+$/i.test(cell)
    ? `Excel has shortened the phone number to ${cell}. Type it again, in a column formatted as text.`
    : phoneProblem(phone);
  return problem ? { phone: '', problem } : { phone };
}
