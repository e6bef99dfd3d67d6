import { SHIPPED_TRANSLATOR } from '../quran/verses';

/** What is known of a translation besides its text. */
export type Translation = {
  /** One id always means one text: a new version gets a new id. */
  id: string;
  /** The id of its first version, which every replacement keeps. */
  firstId: string;
  /** Its name in English, such as Luganda. */
  language: string;
  /** For HTML's `lang`. Empty if it is not known. */
  languageCode: string;
  /** The translator or publisher. */
  publisher: string;
  /** Who distributes it, such as QuranEnc.com. */
  source: string;
  version: string;
  rightToLeft: boolean;
  /** The publisher's own notice, from the top or the foot of their file. */
  header: string;
  /** What each of its files costs to download. */
  bytes: number[];
};

/** What an officer says of a translation. */
export const DETAILS = { language: '', languageCode: '', publisher: '', source: '', version: '', rightToLeft: false };
export type Details = typeof DETAILS;

/** The translation of the verses of one shipped file, in their order. */
export interface TranslationFile {
  texts: string[];
  footnotes: string[];
}

export const SHIPPED: Translation = {
  id: '',
  firstId: '',
  language: 'English',
  languageCode: 'en',
  publisher: SHIPPED_TRANSLATOR,
  source: '',
  version: '',
  rightToLeft: false,
  header: '',
  bytes: [],
};

/** A phone keeps each translation's files in a cache of its own, named by this and its id. */
export const TRANSLATION_CACHE = 'jamaa-translation-';

export const translationFilePath = (id: string, file: number): string => `/api/jamaa/translations/${id}/${file}`;

/** QuranEnc's terms ask for all three wherever the text is shown. */
export function creditOf({ publisher, source, version }: Pick<Translation, 'publisher' | 'source' | 'version'>) {
  return [publisher, source, version && `version ${version}`].filter(Boolean).join(' · ');
}

/** What a member who chose `chosen` reads now: that or its replacement, else another in its language, else English. */
export function successorOf(chosen: Translation, offered: Translation[]): Translation {
  return (
    offered.find(({ firstId }) => firstId === chosen.firstId) ??
    [SHIPPED, ...offered].find(({ language }) => language === chosen.language) ??
    SHIPPED
  );
}
