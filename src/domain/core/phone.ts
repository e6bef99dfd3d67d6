import { plainCharacters } from './characters';

const SEPARATORS = /[\s+().\-\u2010-\u2015\u2212\uff0b]/g;

/** The stored form. A Ugandan number has one, `0772123456`, however it was typed. */
export function tidyPhone(typed: string): string {
  return plainCharacters(typed)
    .replace(SEPARATORS, '')
    .replace(/^(?:00)?2560?(\d{9})$/, '0$1');
}

export function phoneProblem(phone: string): string | undefined {
  if (!phone) return 'Phone number is required.';
  return /^\d{10,15}$/.test(phone) ? undefined : 'Phone number must be 10 to 15 digits.';
}

/** Why a number that can be stored looks mistyped. Never a reason to refuse it: it may be right in another country. */
export function phoneDoubt(phone: string): string | undefined {
  if (phoneProblem(phone)) return undefined;
  const national = /^(?:(?:00)?2560?|0(?!0))(\d+)$/.exec(phone)?.[1];
  if (!national) return phone.length === 10 ? 'It starts with neither 0 nor a country code.' : undefined;
  const extra = national.length - 9;
  if (extra === 0) return /^[2-478]/.test(national) ? undefined : `Ugandan numbers do not start with 0${national[0]}.`;
  const digits = Math.abs(extra) === 1 ? 'a digit' : `${Math.abs(extra)} digits`;
  return `It has ${digits} too ${extra > 0 ? 'many' : 'few'} for a Ugandan number.`;
}

/** With its country code and no plus, as WhatsApp wants it. */
export function internationalPhone(phone: string): string {
  return phone.replace(/^0(\d{9})$/, '256$1').replace(/^00/, '');
}

export function formatPhone(phone: string): string {
  if (!phone) return '';
  if (/^0\d{9}$/.test(phone)) return `${phone.slice(0, 4)} ${phone.slice(4, 7)} ${phone.slice(7)}`;
  return phone.startsWith('0') ? phone : `+${phone}`;
}

export function callLink(phone: string): string {
  const number = internationalPhone(phone);
  return `tel:${number.startsWith('0') ? '' : '+'}${number}`;
}

/** A link that dials a code such as `*165#`. A bare `#` would end the address. */
export function codeLink(code: string): string {
  return `tel:${code.replace(/#/g, '%23')}`;
}
