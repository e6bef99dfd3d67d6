import { plainCharacters } from '../../core/characters';
import { fold } from '../../core/search';
import { JUZ_COUNT, juzStart } from '../juz';
import { PAGE_COUNT, pageStart } from '../pages';
import { SURAH_LENGTHS, verseNumber } from '../verse-numbers';
import type { Surah } from '../verses';
import { BEGUN, GUESSED, likeness, type Sound, soundsOf, UNLIKE } from './name-sound';
import { OTHER_NAMES, WELL_KNOWN } from './names';

export interface Place {
  kind: 'surah' | 'verses' | 'juz' | 'page';
  /** Of the surah, the juz or the page. */
  number: number;
  /** Its first verse, counted through the whole Quran. */
  first: number;
  /** Only for `verses`. */
  last?: number;
  /** The well-known name that led here. */
  name?: string;
}

export interface FoundPlaces {
  places: Place[];
  /** Names that are only rather like what was typed. They are for when no verse has those words either. */
  guesses: Place[];
  /** Why a reference leads nowhere. */
  problem?: string | undefined;
}

// With the Swahili and Luganda words, and as `fold` leaves the Arabic ones.
const JUZ = /^(ju+z+u*|para|sipara|(ال)?جز)$/;
const PAGE = /^(p|pg|page|ukurasa|olupapula|(ال)?صفحه)$/;
const FILLER =
  /^(s(u|oo)+ra+(h|t|t[aiu]l?)?|essuu?ra|chapter|q|https?|www|quran|com|a+ya[ht]?s?|v|verses?|no|to|سوره|(ال)?ايه)$/;

const allSounds = (names: string): Sound[] => names.split(',').flatMap(soundsOf);
const surahPlace = (number: number): Place => ({ kind: 'surah', number, first: verseNumber(number, 1) ?? 1 });

function byNumber(kind: 'surah' | 'juz' | 'page', number: number): Place | string {
  const first = { surah: verseNumber(number, 1), juz: juzStart(number), page: pageStart(number) }[kind];
  const all = { surah: '114 surahs', juz: `${JUZ_COUNT} juz`, page: `${PAGE_COUNT} pages` }[kind];
  return first ? { kind, number, first } : `The Quran has ${all}.`;
}

/** Returns the function that finds where a name or a reference leads. */
export function placeFinder(surahs: Surah[]): (typed: string) => FoundPlaces {
  const named = surahs.map(({ number, englishName, name, meaning }) => ({
    number,
    sounds: allSounds(`${englishName},${name},${OTHER_NAMES[number] ?? ''}`),
    meaning: fold(meaning).split(/\W+/),
  }));
  const known = WELL_KNOWN.map(([names, ...leadsTo]) => ({ names, leadsTo, sounds: allSounds(names) }));

  /** A range that runs past the surah's end stops there. */
  function passage(number: number, from: number, to = from): Place | string {
    const [first, length] = [verseNumber(number, from), SURAH_LENGTHS[number - 1]];
    if (!length) return byNumber('surah', number);
    if (!first) return `${surahs[number - 1]?.englishName} has ${length} verses.`;
    return { kind: 'verses', number, first, last: first + Math.max(0, Math.min(to, length) - from) };
  }

  /** Each with its `likeness`. A string is a problem. */
  function read(typed: string): [rank: number, found: Place | string][] {
    const numbers = typed.match(/\d+/g)?.map(Number) ?? [];
    const [a, b] = numbers;
    const all = fold(typed.replace(/\d+(st|nd|rd|th)?\b|[-\u2010-\u2015]/g, ' ')).match(/\p{L}+/gu) ?? [];
    const words = all.filter((word) => !FILLER.test(word));
    const name = words.join(' ');
    if (a !== undefined) {
      if (JUZ.test(name)) return [[0, byNumber('juz', a)]];
      if (PAGE.test(name)) return [[0, byNumber('page', a)]];
      if (!name && b !== undefined) return [[0, passage(a, b, numbers.at(-1))]];
      if (!name)
        return (all[0] ? (['surah'] as const) : (['surah', 'juz', 'page'] as const)).map((kind) => [
          0,
          byNumber(kind, a),
        ]);
    }
    // With nothing but "Surah" typed so far, every surah is still possible.
    if (!name && all[0]?.[0] === 's') return named.map(({ number }) => [BEGUN, surahPlace(number)]);
    const sounds = soundsOf(name || all.join(' '));
    return named.flatMap(({ number, sounds: own, meaning }) => {
      const means = name.length > 2 && words.every((word) => meaning.some((part) => part.startsWith(word)));
      const rank = Math.min(likeness(sounds, own), means ? BEGUN : UNLIKE);
      if (rank === UNLIKE) return [];
      // "Baqara 2:255" and "18 Kahf" give the surah's number too, but "Baqara 2" and "Baqara 2-5" do not.
      const repeats = a === number && /^\W*\d|\d\s*[:.]\s*\d|\(\d+\)/.test(typed);
      const from = numbers[Number(repeats)];
      return [[rank, from === undefined ? surahPlace(number) : passage(number, from, numbers.at(-1))]];
    });
  }

  return (text) => {
    // These common words begin, or sound like, the names of many surahs.
    const typed = plainCharacters(text.slice(0, 100)).replace(/^(the|allah|الله)$/i, '');
    const sounds = soundsOf(typed);
    const found = read(typed);
    for (const { names, leadsTo, sounds: own } of known) {
      const rank = /\p{L}{3}/u.test(typed) ? likeness(sounds, own) : UNLIKE;
      if (rank === UNLIKE) continue;
      for (const reference of leadsTo)
        found.push([rank, { ...(read(reference)[0]?.[1] as Place), name: names.split(',')[0] ?? '' }]);
    }
    found.sort(([a], [b]) => a - b);
    const isClose = (found[0]?.[0] ?? 0) < GUESSED;
    const kept = found.filter(([rank]) => !isClose || rank < GUESSED).map(([, place]) => place);
    const places = kept
      .filter((place) => typeof place !== 'string')
      .filter(
        ({ kind, first }, index, all) =>
          all.findIndex((other) => other.kind === kind && other.first === first) === index,
      );
    return {
      places: isClose ? places : [],
      guesses: isClose ? [] : places,
      problem: isClose && places.length === 0 ? kept.find((place) => typeof place === 'string') : undefined,
    };
  };
}
