// Ranges are spelt out because the server's JavaScript reads `\p{…}` as plain letters, with no error.

/** Direction marks, zero-width spaces and variation selectors, which come along when text is copied. */
const INVISIBLE = /[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\ufe00-\ufe0f]/g;

/** Arabic, Persian and full-width digits. Each set starts at a multiple of 16. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g;

/** The text without its invisible characters, and with its digits as 0 to 9. */
export function plainCharacters(text: string): string {
  return text.replace(INVISIBLE, '').replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
}
