/** The English is model-translated. The id is a row, made by a migration, that holds the imam's correction and review. */
export interface Hadith {
  id: string;
  arabic: string;
  english: string;
  source: string;
}

export const ON_PRAYER: Hadith = {
  id: 'bukhari00000527',
  arabic: 'الصَّلاَةُ عَلَى وَقْتِهَا',
  english: 'Asked which deed Allah loves most, the Prophet (peace be upon him) said: “Prayer at its time.”',
  source: 'Sahih al-Bukhari 527 (excerpt)',
};

export const ON_CHARITY: Hadith = {
  id: 'muslim000002588',
  arabic: 'مَا نَقَصَتْ صَدَقَةٌ مِنْ مَالٍ',
  english: 'The Prophet (peace be upon him) said: “Giving charity never makes wealth less.”',
  source: 'Sahih Muslim 2588 (excerpt)',
};
