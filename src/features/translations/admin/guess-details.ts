import { DETAILS, type Details } from '@/domain/translations/translation';
import type { Reading } from './reading';

/** Names that people use, where the browser's differ. */
const OTHER_NAMES: Partial<Record<string, string>> = { luganda: 'lg', kiswahili: 'sw', farsi: 'fa' };
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

/** The two-letter code for a language's English name, or '' if it has none. */
export function languageCodeOf(language: string): string {
  const name = language.trim().toLowerCase();
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const code = OTHER_NAMES[name] ?? codes.find((candidate) => names.of(candidate)?.toLowerCase() === name);
  // The first that matches can be a withdrawn code, such as `in` for Indonesian.
  return code ? new Intl.Locale(code).language : '';
}

function isRightToLeft(texts: string[]): boolean {
  const sample = texts
    .slice(0, 200)
    .join('')
    .replace(/<[^<>]*>|\P{L}/gu, '');
  return (
    sample.replace(/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/gu, '').length < sample.length / 2
  );
}

/** What the file says of itself, for the officer to check. */
export function guessDetails({ header, source, texts }: Reading, fileName: string): Details {
  const said = (label: string) => new RegExp(`^#[ \t]*${label}:(.*)$`, 'im').exec(header.join('\n'))?.[1]?.trim();
  // QuranEnc names a file like `luganda_foundation_v1.0.0-csv.1.csv`.
  const [, named = '', version] = /^([a-z]+)_\w+_v(\d[\d.]*-csv\.\d+)/.exec(fileName) ?? [];
  const updated = said('Last update');
  return {
    ...DETAILS,
    language: said('Language') ?? named.charAt(0).toUpperCase() + named.slice(1),
    publisher: said('Translator') ?? '',
    source,
    version: /\(v(.+)\)/.exec(updated ?? '')?.[1] ?? updated ?? version ?? '',
    rightToLeft: isRightToLeft(texts),
  };
}
