import { type Hadith, ON_CHARITY, ON_PRAYER } from './hadith';

/** In a separate file from the two on the home page, so that a visitor does not download them all. */
export const HADITH: Hadith[] = [
  ON_PRAYER,
  ON_CHARITY,
  {
    id: 'bukhari00000001',
    arabic: 'إِنَّمَا الْأَعْمَالُ بِالنِّيَّاتِ، وَإِنَّمَا لِكُلِّ امْرِئٍ مَا نَوَى',
    english: 'Deeds are only by intentions, and each person has only what they intended.',
    source: 'Sahih al-Bukhari 1 (excerpt)',
  },
  {
    id: 'bukhari00000013',
    arabic: 'لا يُؤْمِنُ أَحَدُكُمْ حَتَّى يُحِبَّ لأَخِيهِ مَا يُحِبُّ لِنَفْسِهِ',
    english: 'None of you believes until he loves for his brother what he loves for himself.',
    source: 'Sahih al-Bukhari 13',
  },
  {
    id: 'bukhari00005027',
    arabic: 'خَيْرُكُمْ مَنْ تَعَلَّمَ الْقُرْآنَ وَعَلَّمَهُ',
    english: 'The best of you are those who learn the Quran and teach it.',
    source: 'Sahih al-Bukhari 5027',
  },
  {
    id: 'bukhari00000010',
    arabic: 'الْمُسْلِمُ مَنْ سَلِمَ الْمُسْلِمُونَ مِنْ لِسَانِهِ وَيَدِهِ، وَالْمُهَاجِرُ مَنْ هَجَرَ مَا نَهَى اللَّهُ عَنْهُ',
    english:
      'A Muslim is one from whose tongue and hand the Muslims are safe, and an emigrant is one who leaves what Allah has forbidden.',
    source: 'Sahih al-Bukhari 10',
  },
  {
    id: 'bukhari00000069',
    arabic: 'يَسِّرُوا وَلاَ تُعَسِّرُوا، وَبَشِّرُوا وَلاَ تُنَفِّرُوا',
    english: 'Make things easy and do not make them hard. Give good news and do not drive people away.',
    source: 'Sahih al-Bukhari 69',
  },
  {
    id: 'bukhari00006021',
    arabic: 'كُلُّ مَعْرُوفٍ صَدَقَةٌ',
    english: 'Every act of kindness is charity.',
    source: 'Sahih al-Bukhari 6021',
  },
  {
    id: 'bukhari00006114',
    arabic: 'لَيْسَ الشَّدِيدُ بِالصُّرَعَةِ، إِنَّمَا الشَّدِيدُ الَّذِي يَمْلِكُ نَفْسَهُ عِنْدَ الْغَضَبِ',
    english: 'The strong one is not the good wrestler. The strong one is the one who controls himself when angry.',
    source: 'Sahih al-Bukhari 6114',
  },
  {
    id: 'bukhari00006412',
    arabic: 'نِعْمَتَانِ مَغْبُونٌ فِيهِمَا كَثِيرٌ مِنَ النَّاسِ، الصِّحَّةُ وَالْفَرَاغُ',
    english: 'There are two blessings in which many people lose out: health and free time.',
    source: 'Sahih al-Bukhari 6412',
  },
  {
    id: 'bukhari00001417',
    arabic: 'اتَّقُوا النَّارَ وَلَوْ بِشِقِّ تَمْرَةٍ',
    english: 'Guard yourselves from the Fire, even with half a date.',
    source: 'Sahih al-Bukhari 1417',
  },
  {
    id: 'muslim000002699',
    arabic: 'وَمَنْ سَلَكَ طَرِيقًا يَلْتَمِسُ فِيهِ عِلْمًا سَهَّلَ اللَّهُ لَهُ بِهِ طَرِيقًا إِلَى الْجَنَّةِ',
    english: 'Whoever takes a path in search of knowledge, Allah makes easy for them by it a path to Paradise.',
    source: 'Sahih Muslim 2699 (excerpt)',
  },
];
