import Papa from 'papaparse';
import { formatPhone } from '@/domain/core/phone';

/** With a space in it, which stops a spreadsheet from taking it for a number and dropping its first 0. */
export function phoneCell(phone: string): string {
  const formatted = formatPhone(phone);
  return formatted.includes(' ') ? formatted : formatted.replace(/^(.{4})/, '$1 ');
}

/** The byte order mark makes Excel read UTF-8. Text that could start a formula gets an apostrophe before it. */
export function toCsv<Item>(items: Item[], columns: Record<string, (item: Item) => string | number>): string {
  const data = items.map((item) => Object.values(columns).map((cell) => cell(item)));
  return `\ufeff${Papa.unparse({ fields: Object.keys(columns), data }, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
