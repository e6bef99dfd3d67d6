export interface Hadith {
  arabic: string;
  /** Our own plain rendering, made by a language model. No scholar has reviewed it. */
  english: string;
  collection: string;
  number: number;
  /** Only part of the narration is quoted. */
  excerpt: boolean;
}

export const ON_PRAYER: Hadith = {
  arabic: 'الصَّلاَةُ عَلَى وَقْتِهَا',
  english: 'Asked which deed Allah loves most, the Prophet (peace be upon him) said: “Prayer at its time.”',
  collection: 'Sahih al-Bukhari',
  number: 527,
  excerpt: true,
};

export const ON_CHARITY: Hadith = {
  arabic: 'مَا نَقَصَتْ صَدَقَةٌ مِنْ مَالٍ',
  english: 'The Prophet (peace be upon him) said: “Giving charity never makes wealth less.”',
  collection: 'Sahih Muslim',
  number: 2588,
  excerpt: true,
};

export function hadithSource({ collection, number, excerpt }: Hadith): string {
  return `${collection} ${number}${excerpt ? ' (excerpt)' : ''}`;
}
