import { formatNumber } from '@/domain/core/checks';
import { verseNumber, verseReference } from '@/domain/quran/verse-numbers';
import { VERSE_COUNT } from '@/domain/quran/verses';
import { Reading } from './reading';

/** Loose, so that numbers which another program has padded or quoted are never taken for a bare line's words. */
const NUMBERED = /^[ "]*(\d[\d.E+]*)[ "]*\|[ "]*(\d[\d.E+]*)[ "]*\|/;
const isNote = (line: string): boolean => line.startsWith('#');
const isVerse = (line: string): boolean => line.trim() !== '' && !isNote(line);

function readNumbered(lines: string[], reading: Reading): void {
  const last = lines.findLastIndex((line) => NUMBERED.test(line));
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const [prefix = '', surah, verse] = NUMBERED.exec(line) ?? [];
    const number = verseNumber(Number(surah), Number(verse));
    if (number) reading.add(number, line.slice(prefix.length));
    else if (prefix)
      reading.fault(
        reading.latest + 1,
        `is damaged: line ${index + 1} is numbered ${surah}:${verse}, which is no verse.`,
      );
    // Even just after the last verse, since it may be the rest of that verse.
    else if (!isNote(line) && reading.latest && index <= last + 1)
      reading.fault(reading.latest, `is followed by line ${index + 1}, which has no verse number.`);
    else reading.header.push(line);
  }
}

/** Only a line's position says which verse it is, so any other count of lines would shift the text under the Arabic. */
function readBare(lines: string[], reading: Reading): void {
  reading.header.push(...lines.filter(isNote));
  const end = lines.findLastIndex(isVerse) + 1;
  const spanned = lines.slice(lines.findIndex(isVerse), end).filter((line) => !isNote(line));
  // With the right count of lines, an empty one is a verse that has been lost, and keeps its place.
  const verses = spanned.length === VERSE_COUNT ? spanned : spanned.filter(isVerse);
  if (verses.length === VERSE_COUNT) {
    for (const [index, line] of verses.entries()) reading.add(index + 1, line);
    return;
  }
  if (verses.length < 10) throw new Error('This file is not a translation, or is damaged.');
  const count = `This file has ${formatNumber(verses.length)} lines of text, and the Quran has ${formatNumber(VERSE_COUNT)} verses.`;
  const advice = 'From Tanzil, download the text with aya numbers.';
  if (verses.length < VERSE_COUNT && !lines.slice(end).some(isNote))
    throw new Error(
      `${count} If it was cut short, the first that is missing is ${verseReference(verses.length + 1)}. ${advice}`,
    );
  const which = verses.length < VERSE_COUNT ? 'missing' : 'extra';
  throw new Error(`${count} Its lines have no numbers, so there is no telling which is ${which}. ${advice}`);
}

/** A spreadsheet wraps every cell that has a quotation mark in two more, and doubles those inside. */
function refuseAddedQuotes(reading: Reading): void {
  const quoted = reading.texts.filter((text) => text.includes('"'));
  const isWrapped = (text: string): boolean => /^"[^"]*"$/.test(text.replace(/(?<=.)""(?=.)/g, ''));
  if (quoted.some((text) => text.slice(1, -1).includes('""')) && quoted.every(isWrapped))
    reading.fault(reading.texts.indexOf(quoted[0] ?? '') + 1, 'is damaged: a spreadsheet has added quotation marks.');
}

/** Tanzil's text: a line for each verse, bare or as `sura|aya|text`, and then `#` lines. Its quotes are only text. */
export function readTanzil(text: string): Reading {
  const lines = text.split('\n');
  const reading = new Reading('Tanzil.net');
  if (lines.some((line) => NUMBERED.test(line))) readNumbered(lines, reading);
  else readBare(lines, reading);
  refuseAddedQuotes(reading);
  return reading;
}
