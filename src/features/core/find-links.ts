import { plainCharacters } from '@/domain/core/characters';
import { callLink, tidyPhone } from '@/domain/core/phone';

// Libraries for this weigh 5 to 10 kB, on the home page, and know no phone numbers.
const REST = /[^\s<>"“”\p{Cf}]*/u.source;
const STARTS_A_WORD = /(?<![\w@./+-])/.source;
const LABELS = /(?:[a-z\d-]+\.)+/.source;

const EMAIL = `${STARTS_A_WORD}[\\w.+-]+@${LABELS}[a-z]{2,}`;
const WEB = `\\bhttps?://\\w${REST}`;
/** With no `https://`, something more must show that it is not two sentences with no space between them. */
const BARE_WEB = `${STARTS_A_WORD}(?:www\\.\\w${REST}|${LABELS}(?:[a-z]{2,}/${REST}|(?:com|org|net|edu|ug)\\b))`;
/** Ugandan, or else with a plus. The first three digits stand together, which tells a number from a date. */
const PHONE = /(?<![\w+])(?:(?:\+?256[ -]?0?|\(0|0)[2-47]\d(?:[ ).-]{0,2}\d){7}|\+\d(?:[ -]?\d){9,14})(?!\w)/.source;
const ADDRESS = new RegExp(`(${EMAIL})|(${WEB})|(${BARE_WEB})|${PHONE}`, 'giu');

/** Without the punctuation of the sentence around it. A bracket stays if the address opened it. */
function trimmed(address: string): string {
  const closesItsOwn = address.endsWith(')') && address.split('(').length >= address.split(')').length;
  return !closesItsOwn && /[.,;:!?'’*)\]،؛؟]$/.test(address) ? trimmed(address.slice(0, -1)) : address;
}

function linkTo(address: string, [, email, web, bareWeb]: RegExpMatchArray): string | undefined {
  if (email) return `mailto:${address}`;
  if (!web && !bareWeb) return callLink(tidyPhone(address));
  // "https://mak.ac.ug@example.com" reads as one site and opens another.
  if (/^(https?:\/\/)?[^/]*@/i.test(address)) return undefined;
  return web ? address : `https://${address}`;
}

/** The text in parts. Web addresses, email addresses and phone numbers have an `href`; nothing else does. */
export function findLinks(text: string): { text: string; at: number; href?: string }[] {
  const parts = [];
  let at = 0;
  // Each Arabic digit becomes one Latin digit, so places in the text stay the same.
  for (const match of text.replace(/\p{Nd}/gu, plainCharacters).matchAll(ADDRESS)) {
    const address = trimmed(text.slice(match.index, match.index + match[0].length));
    const href = linkTo(address, match);
    if (!href) continue;
    parts.push({ text: text.slice(at, match.index), at }, { text: address, at: match.index, href });
    at = match.index + address.length;
  }
  return [...parts, { text: text.slice(at), at }].filter((part) => part.text);
}
