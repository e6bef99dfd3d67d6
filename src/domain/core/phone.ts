// Spaces, dashes, the plus, and the direction marks that come along when a number is copied from Contacts.
const SEPARATORS = /[\s+\-\u2010-\u2015\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** The stored form. A Ugandan number has one, `0772123456`, however it was typed. */
export function tidyPhone(typed: string): string {
  return typed.replace(SEPARATORS, '').replace(/^(?:00)?2560?(\d{9})$/, '0$1');
}

export function phoneProblem(phone: string): string | undefined {
  if (!phone) return 'Phone number is required.';
  return /^\d{10,15}$/.test(phone) ? undefined : 'Phone number must be 10 to 15 digits.';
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
