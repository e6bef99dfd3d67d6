import { plainCharacters } from '@/domain/core/characters';

/** In lower case and without accents. `Fajr_Iqamah`, `FajrIqamah` and `Fajr (iqāmah)` give the same two words. */
export function wordsOf(text: string): string[] {
  const plain = plainCharacters(text.slice(0, 200))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .normalize('NFKD')
    .replace(/[\p{M}'’‘ʿʾ`ـ]/gu, '');
  return plain.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Makes a function that says which of these a text names. Each pattern is for a whole word, with or without "al". */
function finder<Name extends string>(patterns: Record<Name, string>): (text: string) => Name[] {
  const tests = Object.entries<string>(patterns).map(([name, words]) => ({
    name: name as Name,
    word: new RegExp(`^(al|el|ال)?(${words})$`),
  }));
  return (text) => {
    const words = wordsOf(text);
    return tests.filter(({ word }) => words.some((each) => word.test(each))).map(({ name }) => name);
  };
}

// English, French, Swahili, Turkish and Arabic, with the usual spellings of each.
export const subjectsIn = finder({
  Fajr: 'fad?j[aei]?ri?|sw?(u|o|ou)bb?[ouh]?hi?|subuhi|sabah|dawn|فجر|صبح',
  Sunrise: 'sunrise|(sh|ch)(u|o|ou)r(u|o|ou|oo)[kq]|lever|macheo|gunes|شروق',
  Dhuhr: '(dh?|z|th)(u|o|ou|oo)h?[uoa]?ri?|adhuhuri|ogle|ظهر',
  Asr: 'a?as[sw]?[aeiu]?ri?|ikindi|عصر',
  Maghrib: 'magh?a?r(i|e|ee)bi?|aksam|مغرب',
  Isha: '[ie](sh|ch)aa?[hi]?|yatsı|yatsi|عشاء',
});

export const kindsIn = finder({
  adhan: 'a(dh|th|z|d)aa?na?s?|begins?|beginning|starts?|debut|اذان',
  iqama: '[ie][qk]aa?ma[ht]?s?|jamaa?[ht]?s?|jammat|congregation|اقامة',
});

/** Stands for Maghrib in a table that has no such column. */
export const isIftar = (text: string): boolean => /\b(iftaa?ri?|futari|sunset)\b|افطار/.test(wordsOf(text).join(' '));

export const isSuhoor = (text: string): boolean =>
  /\b(s[aeu]h(oo|ou|u)?ri?|imsaa?k|daku)\b|سحور|امساك/.test(wordsOf(text).join(' '));

export const datePartsIn = finder({
  hijri: 'hijri|hijrah?|hegire|islamic|ramad[h]?an|هجري|رمضان',
  date: 'date|tarehe|tarih|gregorian|تاريخ',
  day: 'day|jour|siku|gun|يوم',
  month: 'month|mois|mwezi|ay|شهر',
  year: 'year|annee|mwaka|سنة',
});

const MONTHS = [
  'january januari janvier يناير',
  'february februari fevrier فبراير',
  'march machi mars مارس',
  'april aprili avril ابريل',
  'may mei mai مايو',
  'june juni juin يونيو',
  'july julai juillet يوليو',
  'august agosti aout اغسطس',
  'september septemba septembre سبتمبر',
  'october oktoba octobre اكتوبر',
  'november novemba novembre نوفمبر',
  'december desemba decembre ديسمبر',
].map((names) => names.split(' '));

/** The months that a text names, in full or by three letters or more. January is 1. */
export function monthsIn(text: string): number[] {
  return wordsOf(text)
    .filter(({ length }) => length >= 3)
    .map((word) => MONTHS.findIndex((names) => names.some((name) => name.startsWith(word))) + 1)
    .filter(Boolean);
}
