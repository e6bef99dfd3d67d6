import { type Hadith, ON_CHARITY, ON_PRAYER } from './hadith';

/** In a separate file from the two on the home page, so that a visitor does not download them all. */
export const HADITH: Hadith[] = [
  ON_PRAYER,
  ON_CHARITY,
  {
    arabic: 'إِنَّمَا الْأَعْمَالُ بِالنِّيَّاتِ، وَإِنَّمَا لِكُلِّ امْرِئٍ مَا نَوَى',
    english: 'Deeds are only by intentions, and each person has only what they intended.',
    collection: 'Sahih al-Bukhari',
    number: 1,
    excerpt: true,
  },
  {
    arabic: 'لا يُؤْمِنُ أَحَدُكُمْ حَتَّى يُحِبَّ لأَخِيهِ مَا يُحِبُّ لِنَفْسِهِ',
    english: 'None of you believes until he loves for his brother what he loves for himself.',
    collection: 'Sahih al-Bukhari',
    number: 13,
    excerpt: false,
  },
  {
    arabic: 'خَيْرُكُمْ مَنْ تَعَلَّمَ الْقُرْآنَ وَعَلَّمَهُ',
    english: 'The best of you are those who learn the Quran and teach it.',
    collection: 'Sahih al-Bukhari',
    number: 5027,
    excerpt: false,
  },
  {
    arabic: 'الْمُسْلِمُ مَنْ سَلِمَ الْمُسْلِمُونَ مِنْ لِسَانِهِ وَيَدِهِ، وَالْمُهَاجِرُ مَنْ هَجَرَ مَا نَهَى اللَّهُ عَنْهُ',
    english:
      'A Muslim is one from whose tongue and hand the Muslims are safe, and an emigrant is one who leaves what Allah has forbidden.',
    collection: 'Sahih al-Bukhari',
    number: 10,
    excerpt: false,
  },
  {
    arabic: 'يَسِّرُوا وَلاَ تُعَسِّرُوا، وَبَشِّرُوا وَلاَ تُنَفِّرُوا',
    english: 'Make things easy and do not make them hard. Give good news and do not drive people away.',
    collection: 'Sahih al-Bukhari',
    number: 69,
    excerpt: false,
  },
  {
    arabic: 'كُلُّ مَعْرُوفٍ صَدَقَةٌ',
    english: 'Every act of kindness is charity.',
    collection: 'Sahih al-Bukhari',
    number: 6021,
    excerpt: false,
  },
  {
    arabic: 'لَيْسَ الشَّدِيدُ بِالصُّرَعَةِ، إِنَّمَا الشَّدِيدُ الَّذِي يَمْلِكُ نَفْسَهُ عِنْدَ الْغَضَبِ',
    english: 'The strong one is not the good wrestler. The strong one is the one who controls himself when angry.',
    collection: 'Sahih al-Bukhari',
    number: 6114,
    excerpt: false,
  },
  {
    arabic: 'نِعْمَتَانِ مَغْبُونٌ فِيهِمَا كَثِيرٌ مِنَ النَّاسِ، الصِّحَّةُ وَالْفَرَاغُ',
    english: 'There are two blessings in which many people lose out: health and free time.',
    collection: 'Sahih al-Bukhari',
    number: 6412,
    excerpt: false,
  },
  {
    arabic: 'اتَّقُوا النَّارَ وَلَوْ بِشِقِّ تَمْرَةٍ',
    english: 'Guard yourselves from the Fire, even with half a date.',
    collection: 'Sahih al-Bukhari',
    number: 1417,
    excerpt: false,
  },
  {
    arabic: 'وَمَنْ سَلَكَ طَرِيقًا يَلْتَمِسُ فِيهِ عِلْمًا سَهَّلَ اللَّهُ لَهُ بِهِ طَرِيقًا إِلَى الْجَنَّةِ',
    english: 'Whoever takes a path in search of knowledge, Allah makes easy for them by it a path to Paradise.',
    collection: 'Sahih Muslim',
    number: 2699,
    excerpt: true,
  },
];
