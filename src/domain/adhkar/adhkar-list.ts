import type { ShippedText } from './text';

/**
 * The adhkar that are not from the Quran, in the order of saying. The English is model-translated. Each id is a row of
 * `texts`, made by a migration, which holds the imam's correction and review.
 */
export const ADHKAR: ShippedText[] = [
  {
    id: 'kingdommorning0',
    section: 'morning',
    title: 'The kingdom is Allah’s',
    times: 1,
    arabic:
      'أَصْبَحْنَا وَأَصْبَحَ الْمُلْكُ لِلَّهِ، وَالْحَمْدُ لِلَّهِ، لَا إِلَهَ إِلَّا اللَّهُ وَحْدَهُ لَا شَرِيكَ لَهُ، لَهُ الْمُلْكُ وَلَهُ الْحَمْدُ وَهُوَ عَلَى كُلِّ شَيْءٍ قَدِيرٌ، رَبِّ أَسْأَلُكَ خَيْرَ مَا فِي هَذَا الْيَوْمِ وَخَيْرَ مَا بَعْدَهُ، وَأَعُوذُ بِكَ مِنْ شَرِّ مَا فِي هَذَا الْيَوْمِ وَشَرِّ مَا بَعْدَهُ، رَبِّ أَعُوذُ بِكَ مِنَ الْكَسَلِ وَسُوءِ الْكِبَرِ، رَبِّ أَعُوذُ بِكَ مِنْ عَذَابٍ فِي النَّارِ وَعَذَابٍ فِي الْقَبْرِ',
    english:
      'Morning has come to us, and the kingdom is Allah’s. Praise be to Allah. There is no god but Allah, alone, with no partner. The kingdom is His and the praise is His, and He has power over everything. My Lord, I ask You for the good in this day and the good after it, and I seek refuge in You from the evil in this day and the evil after it. My Lord, I seek refuge in You from laziness and the ills of old age. My Lord, I seek refuge in You from punishment in the Fire and punishment in the grave.',
    source: 'Sahih Muslim 2723',
  },
  {
    id: 'kingdomevening0',
    section: 'evening',
    title: 'The kingdom is Allah’s',
    times: 1,
    arabic:
      'أَمْسَيْنَا وَأَمْسَى الْمُلْكُ لِلَّهِ، وَالْحَمْدُ لِلَّهِ، لَا إِلَهَ إِلَّا اللَّهُ وَحْدَهُ لَا شَرِيكَ لَهُ، لَهُ الْمُلْكُ وَلَهُ الْحَمْدُ وَهُوَ عَلَى كُلِّ شَيْءٍ قَدِيرٌ، رَبِّ أَسْأَلُكَ خَيْرَ مَا فِي هَذِهِ اللَّيْلَةِ وَخَيْرَ مَا بَعْدَهَا، وَأَعُوذُ بِكَ مِنْ شَرِّ مَا فِي هَذِهِ اللَّيْلَةِ وَشَرِّ مَا بَعْدَهَا، رَبِّ أَعُوذُ بِكَ مِنَ الْكَسَلِ وَسُوءِ الْكِبَرِ، رَبِّ أَعُوذُ بِكَ مِنْ عَذَابٍ فِي النَّارِ وَعَذَابٍ فِي الْقَبْرِ',
    english:
      'Evening has come to us, and the kingdom is Allah’s. Praise be to Allah. There is no god but Allah, alone, with no partner. The kingdom is His and the praise is His, and He has power over everything. My Lord, I ask You for the good in this night and the good after it, and I seek refuge in You from the evil in this night and the evil after it. My Lord, I seek refuge in You from laziness and the ills of old age. My Lord, I seek refuge in You from punishment in the Fire and punishment in the grave.',
    source: 'Sahih Muslim 2723',
  },
  {
    id: 'byyoumorning000',
    section: 'morning',
    title: 'By You we live',
    times: 1,
    arabic: 'اللَّهُمَّ بِكَ أَصْبَحْنَا، وَبِكَ أَمْسَيْنَا، وَبِكَ نَحْيَا، وَبِكَ نَمُوتُ، وَإِلَيْكَ النُّشُورُ',
    english:
      'O Allah, by You we reach the morning and by You we reach the evening. By You we live and by You we die, and to You is the resurrection.',
    source: 'At-Tirmidhi 3391',
  },
  {
    id: 'byyouevening000',
    section: 'evening',
    title: 'By You we live',
    times: 1,
    arabic: 'اللَّهُمَّ بِكَ أَمْسَيْنَا، وَبِكَ أَصْبَحْنَا، وَبِكَ نَحْيَا، وَبِكَ نَمُوتُ، وَإِلَيْكَ الْمَصِيرُ',
    english:
      'O Allah, by You we reach the evening and by You we reach the morning. By You we live and by You we die, and to You is the journey’s end.',
    source: 'At-Tirmidhi 3391',
  },
  {
    id: 'sayyidistighfar',
    section: 'both',
    title: 'Sayyid al-Istighfar',
    times: 1,
    arabic:
      'اللَّهُمَّ أَنْتَ رَبِّي لَا إِلَهَ إِلَّا أَنْتَ، خَلَقْتَنِي وَأَنَا عَبْدُكَ، وَأَنَا عَلَى عَهْدِكَ وَوَعْدِكَ مَا اسْتَطَعْتُ، أَعُوذُ بِكَ مِنْ شَرِّ مَا صَنَعْتُ، أَبُوءُ لَكَ بِنِعْمَتِكَ عَلَيَّ، وَأَبُوءُ بِذَنْبِي فَاغْفِرْ لِي، فَإِنَّهُ لَا يَغْفِرُ الذُّنُوبَ إِلَّا أَنْتَ',
    english:
      'O Allah, You are my Lord; there is no god but You. You made me and I am Your servant, and I hold to Your covenant and Your promise as well as I can. I seek refuge in You from the evil that I have done. I admit Your favour to me, and I admit my sin. So forgive me, for no one forgives sins but You.',
    source: 'Sahih al-Bukhari 6306',
  },
  {
    id: 'witnessmorning0',
    section: 'morning',
    title: 'Bearing witness',
    times: 4,
    arabic:
      'اللَّهُمَّ إِنِّي أَصْبَحْتُ أُشْهِدُكَ، وَأُشْهِدُ حَمَلَةَ عَرْشِكَ، وَمَلَائِكَتَكَ، وَجَمِيعَ خَلْقِكَ، أَنَّكَ أَنْتَ اللَّهُ لَا إِلَهَ إِلَّا أَنْتَ وَحْدَكَ لَا شَرِيكَ لَكَ، وَأَنَّ مُحَمَّدًا عَبْدُكَ وَرَسُولُكَ',
    english:
      'O Allah, this morning I call You to witness, and the bearers of Your Throne, Your angels and all Your creation, that You are Allah, there is no god but You, alone, with no partner, and that Muhammad is Your servant and Your messenger.',
    source: 'Abu Dawud 5069',
  },
  {
    id: 'witnessevening0',
    section: 'evening',
    title: 'Bearing witness',
    times: 4,
    arabic:
      'اللَّهُمَّ إِنِّي أَمْسَيْتُ أُشْهِدُكَ، وَأُشْهِدُ حَمَلَةَ عَرْشِكَ، وَمَلَائِكَتَكَ، وَجَمِيعَ خَلْقِكَ، أَنَّكَ أَنْتَ اللَّهُ لَا إِلَهَ إِلَّا أَنْتَ وَحْدَكَ لَا شَرِيكَ لَكَ، وَأَنَّ مُحَمَّدًا عَبْدُكَ وَرَسُولُكَ',
    english:
      'O Allah, this evening I call You to witness, and the bearers of Your Throne, Your angels and all Your creation, that You are Allah, there is no god but You, alone, with no partner, and that Muhammad is Your servant and Your messenger.',
    source: 'Abu Dawud 5069',
  },
  {
    id: 'blessingmorning',
    section: 'morning',
    title: 'Thanks for every blessing',
    times: 1,
    arabic: 'اللَّهُمَّ مَا أَصْبَحَ بِي مِنْ نِعْمَةٍ أَوْ بِأَحَدٍ مِنْ خَلْقِكَ فَمِنْكَ وَحْدَكَ لَا شَرِيكَ لَكَ، فَلَكَ الْحَمْدُ وَلَكَ الشُّكْرُ',
    english:
      'O Allah, every blessing that I or any of Your creation have this morning is from You alone, with no partner. So the praise is Yours, and the thanks are Yours.',
    source: 'Abu Dawud 5073',
  },
  {
    id: 'blessingevening',
    section: 'evening',
    title: 'Thanks for every blessing',
    times: 1,
    arabic: 'اللَّهُمَّ مَا أَمْسَى بِي مِنْ نِعْمَةٍ أَوْ بِأَحَدٍ مِنْ خَلْقِكَ فَمِنْكَ وَحْدَكَ لَا شَرِيكَ لَكَ، فَلَكَ الْحَمْدُ وَلَكَ الشُّكْرُ',
    english:
      'O Allah, every blessing that I or any of Your creation have this evening is from You alone, with no partner. So the praise is Yours, and the thanks are Yours.',
    source: 'Abu Dawud 5073',
  },
  {
    id: 'health000000000',
    section: 'both',
    title: 'For health',
    times: 3,
    arabic:
      'اللَّهُمَّ عَافِنِي فِي بَدَنِي، اللَّهُمَّ عَافِنِي فِي سَمْعِي، اللَّهُمَّ عَافِنِي فِي بَصَرِي، لَا إِلَهَ إِلَّا أَنْتَ. اللَّهُمَّ إِنِّي أَعُوذُ بِكَ مِنَ الْكُفْرِ وَالْفَقْرِ، وَأَعُوذُ بِكَ مِنْ عَذَابِ الْقَبْرِ، لَا إِلَهَ إِلَّا أَنْتَ',
    english:
      'O Allah, keep my body well. O Allah, keep my hearing well. O Allah, keep my sight well. There is no god but You. O Allah, I seek refuge in You from unbelief and poverty, and I seek refuge in You from the punishment of the grave. There is no god but You.',
    source: 'Abu Dawud 4/324, Ahmad 5/42',
  },
  {
    id: 'enough000000000',
    section: 'both',
    title: 'Allah is enough for me',
    times: 7,
    arabic: 'حَسْبِيَ اللَّهُ لَا إِلَهَ إِلَّا هُوَ، عَلَيْهِ تَوَكَّلْتُ، وَهُوَ رَبُّ الْعَرْشِ الْعَظِيمِ',
    english: 'Allah is enough for me; there is no god but He. On Him I rely, and He is the Lord of the mighty Throne.',
    source: 'Ibn as-Sunni 71, Abu Dawud 5081 (as a Companion’s words)',
  },
  {
    id: 'pardon000000000',
    section: 'both',
    title: 'For pardon and well-being',
    times: 1,
    arabic:
      'اللَّهُمَّ إِنِّي أَسْأَلُكَ الْعَفْوَ وَالْعَافِيَةَ فِي الدُّنْيَا وَالْآخِرَةِ، اللَّهُمَّ إِنِّي أَسْأَلُكَ الْعَفْوَ وَالْعَافِيَةَ فِي دِينِي وَدُنْيَايَ وَأَهْلِي وَمَالِي، اللَّهُمَّ اسْتُرْ عَوْرَاتِي، وَآمِنْ رَوْعَاتِي، اللَّهُمَّ احْفَظْنِي مِنْ بَيْنِ يَدَيَّ، وَمِنْ خَلْفِي، وَعَنْ يَمِينِي، وَعَنْ شِمَالِي، وَمِنْ فَوْقِي، وَأَعُوذُ بِعَظَمَتِكَ أَنْ أُغْتَالَ مِنْ تَحْتِي',
    english:
      'O Allah, I ask You to pardon me and keep me well, in this world and the Hereafter. O Allah, I ask You to pardon me and keep me well in my religion, my worldly life, my family and my wealth. O Allah, cover my faults and calm my fears. O Allah, guard me from in front and from behind, on my right and on my left, and from above. And I seek refuge in Your greatness from being taken unawares from below.',
    source: 'Abu Dawud 5074, Ibn Majah 3871',
  },
  {
    id: 'knower000000000',
    section: 'both',
    title: 'Knower of the unseen',
    times: 1,
    arabic:
      'اللَّهُمَّ عَالِمَ الْغَيْبِ وَالشَّهَادَةِ، فَاطِرَ السَّمَوَاتِ وَالْأَرْضِ، رَبَّ كُلِّ شَيْءٍ وَمَلِيكَهُ، أَشْهَدُ أَنْ لَا إِلَهَ إِلَّا أَنْتَ، أَعُوذُ بِكَ مِنْ شَرِّ نَفْسِي، وَمِنْ شَرِّ الشَّيْطَانِ وَشَرَكِهِ، وَأَنْ أَقْتَرِفَ عَلَى نَفْسِي سُوءًا، أَوْ أَجُرَّهُ إِلَى مُسْلِمٍ',
    english:
      'O Allah, Knower of the unseen and the seen, Maker of the heavens and the earth, Lord and Owner of everything, I testify that there is no god but You. I seek refuge in You from the evil of my own self, from the evil of Satan and his snare, and from doing wrong to myself or bringing it upon a Muslim.',
    source: 'At-Tirmidhi 3392, Abu Dawud 5067',
  },
  {
    id: 'inthename000000',
    section: 'both',
    title: 'In the name of Allah',
    times: 3,
    arabic: 'بِسْمِ اللَّهِ الَّذِي لَا يَضُرُّ مَعَ اسْمِهِ شَيْءٌ فِي الْأَرْضِ وَلَا فِي السَّمَاءِ، وَهُوَ السَّمِيعُ الْعَلِيمُ',
    english:
      'In the name of Allah, with whose name nothing on earth or in heaven does harm. He hears all and knows all.',
    source: 'Abu Dawud 5088, At-Tirmidhi 3388',
  },
  {
    id: 'content00000000',
    section: 'both',
    title: 'Content with Allah',
    times: 3,
    arabic: 'رَضِيتُ بِاللَّهِ رَبًّا، وَبِالْإِسْلَامِ دِينًا، وَبِمُحَمَّدٍ صَلَّى اللَّهُ عَلَيْهِ وَسَلَّمَ نَبِيًّا',
    english:
      'I am content with Allah as Lord, with Islam as religion, and with Muhammad (peace be upon him) as Prophet.',
    source: 'At-Tirmidhi 3389, Ahmad 18967',
  },
  {
    id: 'living000000000',
    section: 'both',
    title: 'O Living One',
    times: 1,
    arabic: 'يَا حَيُّ يَا قَيُّومُ، بِرَحْمَتِكَ أَسْتَغِيثُ، أَصْلِحْ لِي شَأْنِيَ كُلَّهُ، وَلَا تَكِلْنِي إِلَى نَفْسِي طَرْفَةَ عَيْنٍ',
    english:
      'O Living One, O Sustainer, by Your mercy I call for help. Put all my affairs right, and do not leave me to myself even for the blink of an eye.',
    source: 'Al-Hakim 1/545',
  },
  {
    id: 'goodmorning0000',
    section: 'morning',
    title: 'The good of this day',
    times: 1,
    arabic:
      'أَصْبَحْنَا وَأَصْبَحَ الْمُلْكُ لِلَّهِ رَبِّ الْعَالَمِينَ، اللَّهُمَّ إِنِّي أَسْأَلُكَ خَيْرَ هَذَا الْيَوْمِ: فَتْحَهُ، وَنَصْرَهُ، وَنُورَهُ، وَبَرَكَتَهُ، وَهُدَاهُ، وَأَعُوذُ بِكَ مِنْ شَرِّ مَا فِيهِ وَشَرِّ مَا بَعْدَهُ',
    english:
      'Morning has come to us, and the kingdom belongs to Allah, who is Lord of all the worlds. O Allah, I ask You for the good that this day holds: its success, help, light, blessing and guidance. And I seek refuge in You from the evil in it and the evil after it.',
    source: 'Abu Dawud 4/322',
  },
  {
    id: 'goodevening0000',
    section: 'evening',
    title: 'The good of this night',
    times: 1,
    arabic:
      'أَمْسَيْنَا وَأَمْسَى الْمُلْكُ لِلَّهِ رَبِّ الْعَالَمِينَ، اللَّهُمَّ إِنِّي أَسْأَلُكَ خَيْرَ هَذِهِ اللَّيْلَةِ: فَتْحَهَا، وَنَصْرَهَا، وَنُورَهَا، وَبَرَكَتَهَا، وَهُدَاهَا، وَأَعُوذُ بِكَ مِنْ شَرِّ مَا فِيهَا وَشَرِّ مَا بَعْدَهَا',
    english:
      'Evening has come to us, and the kingdom belongs to Allah, who is Lord of all the worlds. O Allah, I ask You for the good that this night holds: its success, help, light, blessing and guidance. And I seek refuge in You from the evil in it and the evil after it.',
    source: 'Abu Dawud 4/322',
  },
  {
    id: 'fitrahmorning00',
    section: 'morning',
    title: 'On the way of Islam',
    times: 1,
    arabic:
      'أَصْبَحْنَا عَلَى فِطْرَةِ الْإِسْلَامِ، وَعَلَى كَلِمَةِ الْإِخْلَاصِ، وَعَلَى دِينِ نَبِيِّنَا مُحَمَّدٍ صَلَّى اللَّهُ عَلَيْهِ وَسَلَّمَ، وَعَلَى مِلَّةِ أَبِينَا إِبْرَاهِيمَ، حَنِيفًا مُسْلِمًا وَمَا كَانَ مِنَ الْمُشْرِكِينَ',
    english:
      'Morning finds us on the natural way of Islam, on the word of sincere faith, on the religion of our Prophet Muhammad (peace be upon him), and on the creed of our father Ibrahim, who was upright and a Muslim, and not of those who give Allah partners.',
    source: 'Ahmad 15360',
  },
  {
    id: 'fitrahevening00',
    section: 'evening',
    title: 'On the way of Islam',
    times: 1,
    arabic:
      'أَمْسَيْنَا عَلَى فِطْرَةِ الْإِسْلَامِ، وَعَلَى كَلِمَةِ الْإِخْلَاصِ، وَعَلَى دِينِ نَبِيِّنَا مُحَمَّدٍ صَلَّى اللَّهُ عَلَيْهِ وَسَلَّمَ، وَعَلَى مِلَّةِ أَبِينَا إِبْرَاهِيمَ، حَنِيفًا مُسْلِمًا وَمَا كَانَ مِنَ الْمُشْرِكِينَ',
    english:
      'Evening finds us on the natural way of Islam, on the word of sincere faith, on the religion of our Prophet Muhammad (peace be upon him), and on the creed of our father Ibrahim, who was upright and a Muslim, and not of those who give Allah partners.',
    source: 'Ahmad 15360',
  },
  {
    id: 'knowledge000000',
    section: 'morning',
    title: 'For useful knowledge',
    times: 1,
    arabic: 'اللَّهُمَّ إِنِّي أَسْأَلُكَ عِلْمًا نَافِعًا، وَرِزْقًا طَيِّبًا، وَعَمَلًا مُتَقَبَّلًا',
    english: 'O Allah, I ask You for useful knowledge, wholesome provision, and deeds that are accepted.',
    source: 'Ibn Majah 925',
  },
  {
    id: 'perfectwords000',
    section: 'evening',
    title: 'Allah’s perfect words',
    times: 3,
    arabic: 'أَعُوذُ بِكَلِمَاتِ اللَّهِ التَّامَّاتِ مِنْ شَرِّ مَا خَلَقَ',
    english: 'I seek refuge in Allah’s perfect words from the evil of what He has made.',
    source: 'Ahmad 2/290, At-Tirmidhi 3/187',
  },
  {
    id: 'asmanyas0000000',
    section: 'morning',
    title: 'As many as His creatures',
    times: 3,
    arabic: 'سُبْحَانَ اللَّهِ وَبِحَمْدِهِ، عَدَدَ خَلْقِهِ، وَرِضَا نَفْسِهِ، وَزِنَةَ عَرْشِهِ، وَمِدَادَ كَلِمَاتِهِ',
    english:
      'Glory and praise be to Allah: as many times as He has creatures, as much as pleases Him, as heavy as His Throne, and as vast as the ink of His words.',
    source: 'Sahih Muslim 2726',
  },
  {
    id: 'tahlilten000000',
    section: 'both',
    title: 'No god but Allah',
    times: 10,
    arabic: 'لَا إِلَهَ إِلَّا اللَّهُ وَحْدَهُ لَا شَرِيكَ لَهُ، لَهُ الْمُلْكُ وَلَهُ الْحَمْدُ وَهُوَ عَلَى كُلِّ شَيْءٍ قَدِيرٌ',
    english:
      'There is no god but Allah, alone, with no partner. The kingdom is His and the praise is His, and He has power over everything.',
    source: 'Sahih al-Bukhari 6404, Sahih Muslim 2693',
  },
  {
    id: 'glory0000000000',
    section: 'both',
    title: 'Glory and praise',
    times: 100,
    arabic: 'سُبْحَانَ اللَّهِ وَبِحَمْدِهِ',
    english: 'Glory and praise be to Allah.',
    source: 'Sahih Muslim 2692',
  },
  {
    id: 'tahlilhundred00',
    section: 'morning',
    title: 'No god but Allah, for the day',
    times: 100,
    arabic: 'لَا إِلَهَ إِلَّا اللَّهُ وَحْدَهُ لَا شَرِيكَ لَهُ، لَهُ الْمُلْكُ وَلَهُ الْحَمْدُ وَهُوَ عَلَى كُلِّ شَيْءٍ قَدِيرٌ',
    english:
      'There is no god but Allah, alone, with no partner. The kingdom is His and the praise is His, and He has power over everything.',
    source: 'Sahih al-Bukhari 3293, Sahih Muslim 2691',
  },
  {
    id: 'forgiveness0000',
    section: 'morning',
    title: 'Asking forgiveness',
    times: 100,
    arabic: 'أَسْتَغْفِرُ اللَّهَ وَأَتُوبُ إِلَيْهِ',
    english: 'I ask Allah’s forgiveness, and turn back to Him.',
    source: 'Sahih al-Bukhari 6307, Sahih Muslim 2702',
  },
];
