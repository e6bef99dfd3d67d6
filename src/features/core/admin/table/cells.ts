import { plainCharacters } from '@/domain/core/characters';
import { phoneProblem, tidyPhone } from '@/domain/core/phone';

/** Stands for a formula in a workbook that a program wrote and no spreadsheet has opened. */
export const NO_RESULT = '#NO RESULT';

const ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!|#{2,})$/;
/** How Arabic, and then UTF-8, look when read as Western text; and what stands for a byte that is no letter. */
const MISREAD = /(?<!\p{L})[\u00c0-\u00ff]{3,}(?!\p{L})|Ã[\u00a1-\u00bf]|â€|\ufffd/u;

/** Why a cell's text cannot be what its author meant. */
export function cellProblem(label: string, cell: string): string | undefined {
  if (cell === NO_RESULT)
    return `${label} is a formula with no saved result. Open the file in a spreadsheet and save it.`;
  if (ERROR.test(cell)) return `${label} shows the error ${cell} in the spreadsheet.`;
  if (/^[? ]{3,}$/.test(cell)) return `${label} has lost its letters. Save the original as “CSV UTF-8” or .xlsx.`;
  if (/(?![\s\x80-\x9f])\p{Cc}/u.test(cell)) return `${label} holds a control code. Type it again.`;
  if (MISREAD.test(cell))
    return `${label} looks like text in another encoding. Choose another, or save the original as .xlsx.`;
  return undefined;
}

/** What stands between two numbers in one cell. Google Contacts writes `:::`. */
const BETWEEN_PHONES = /(?<=\d{3})\s*(?:\/|;|:::|\bor\b|,\s*(?=[0+]\d{3}))\s*|(?<=^\+?\d{9,12})[\s,]+(?=\+?\d{9,12}$)/i;

/**
 * The first number in a cell, and the `others`. Excel takes a phone number for a number: it drops the first 0, which we
 * can restore, or rounds it, which we cannot.
 */
export function readPhoneCell(typed: string): { phone: string; problem?: string; others?: string } {
  // Without the marks that people use to keep the 0.
  const [cell = '', ...rest] = plainCharacters(typed)
    .replace(/^['’]|^=?"|"$/g, '')
    .replace(/^o(?=\d)/i, '0')
    .split(BETWEEN_PHONES);
  const phone = tidyPhone(cell.replace(/^(\d{9,})[.,]0+$/, '$1').replaceAll(',', '')).replace(/^[1-9]\d{8}$/, '0$&');
  const problem = /^\d[.,]?\d*e\+?\d+$/i.test(cell)
    ? `Excel has shortened the phone number to ${cell}. Type it again, in a column formatted as text.`
    : phoneProblem(phone);
  if (problem) return { phone: '', problem };
  return rest.length > 0 ? { phone, others: rest.join(', ') } : { phone };
}
