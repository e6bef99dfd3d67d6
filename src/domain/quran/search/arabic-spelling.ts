// The Uthmani text spells many words unlike today's Arabic: ٱلصَّلَوٰةَ for الصلاة, ءَامَنُوا۟ for آمنوا. A typed word becomes a
// pattern that is run on that text as it is, so nothing further is downloaded and a match is a part of the real verse.

/** Vowel and pause signs, the small letters, tatweel, and a hamza with no seat. */
const SIGN = '[\u0621\u0640\u064b-\u065f\u0670\u06d6-\u06ed]';
/** What typing may leave out: a sign, a letter that is marked as silent, or one that only carries a small alif. */
const UNTYPED = `(?:${SIGN}|[اوىي](?=[\u06df\u0670]))*`;
const HAMZA = 'ء\u0654أإؤئ';

/** What the Uthmani text may have where one of these is typed. Any other letter stands for itself. */
const WRITTEN_AS: Record<string, string> = {
  ا: `(?:[اٱ\u0670${HAMZA}]|(?<!\u0650\u0651?)ى)`,
  و: '[وؤء\u0654\u06e5]',
  ي: '(?:[يىئء\u0654\u06e6\u06e7]|إ(?=.ي\u06df))',
  ى: '[ىيا\u0670\u06e6]',
  ء: `[${HAMZA}]`,
  ه: '[هة]',
  ة: '[ةهت]',
  ت: '[تة]',
  س: '(?:س|ص(?=.?\u06dc))',
  ن: '[ن\u06e8]',
};

/** Today's spelling of the few words that follow no rule, by their verse. It is searched, and never shown. */
export const IRREGULAR: Record<string, string> = {
  '18:77': 'لاتخذت',
  '20:94': 'يا ابن أم',
  '26:176': 'الأيكة',
  '38:13': 'الأيكة',
  '72:16': 'وأن لو',
};

/** The letters of a typed word. Its signs go, and so does the difference between the seats of a hamza. */
export function arabicLetters(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[أإآٱ]/g, 'ا')
    .replace(/[ؤئ]/g, 'ء')
    .replace(/ی/g, 'ي')
    .replace(/ک/g, 'ك')
    .replace(/[ہھ]/g, 'ه')
    .replace(/[^\u0621-\u063a\u0641-\u064a]/g, '');
}

/** Only the letters that both spellings always agree on. A verse can match a word only if it has these of it. */
export const firmLetters = (text: string): string => text.replace(/[^بث-زشض-غف-كم]+/g, '');

/** The source of a regular expression that finds these `arabicLetters` in the Uthmani text. */
export function uthmaniPattern(letters: string): string {
  return Array.from(letters, (letter, index) => {
    const written = WRITTEN_AS[letter] ?? letter;
    const before = letters[index - 1];
    const rest = letters.slice(index);
    const mayLack =
      // ٱلَّيْل has one lam for two, and دَاوُۥد one waw.
      (letter === before && letter !== letters[index - 2] && 'لوي'.includes(letter)) ||
      // جَآءُو has no last alif, and فَسْـَٔلْ no first one.
      (before === 'و' && rest === 'ا' && index > 2) ||
      (index > 0 && /^اس[اء]ل/.test(rest));
    return mayLack ? `(?:${written}${UNTYPED})?` : written + UNTYPED;
  }).join('');
}

/** Joins the patterns of a phrase. Some words are written as one, such as يَـٰٓأَيُّهَا. */
export const BETWEEN_WORDS = `(?: |${SIGN})*`;
/** Where a word starts, after any of the prefixes that are joined to it, such as "and" and "the". */
export const WORD_START = `(?:^| )${SIGN}*(?:[وفبكلٱ]${SIGN}*){0,4}`;
