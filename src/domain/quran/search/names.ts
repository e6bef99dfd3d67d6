// Model-labelled: the names by which students ask for a surah or a passage. Each is compared by its sound, so only a
// different name needs a place here, and no other spelling.

/** Further names of surahs. */
export const OTHER_NAMES: Record<number, string> = {
  1: 'Alhamdu,Ummul Kitab',
  3: 'Imran',
  9: 'Baraa',
  17: 'Bani Israil',
  40: 'Mumin',
  41: 'Ha Mim Sajda',
  67: 'Tabarak',
  76: 'Dahr',
  78: 'Amma',
  83: 'Tatfif',
  94: 'Inshirah,Alam Nashrah',
  96: 'Iqra',
  99: 'Zilzal',
  111: 'Lahab,Tabbat',
  112: 'Tawhid,Qul Huwallahu,Qul Huwallahu Ahad',
};

/** The first name of each is the one that is shown. What follows the names is a search that leads there. */
export const WELL_KNOWN: [names: string, ...places: string[]][] = [
  ['Ayat al-Kursi,Kursi,Throne verse,آية الكرسي', '2:255'],
  ['Amana ar-Rasul,Last two verses of Baqara,آمن الرسول', '2:285-286'],
  ['Ayat ad-Dayn,Debt verse,آية الدين', '2:282'],
  ['Ayat an-Nur,Light verse,آية النور', '24:35'],
  ['Bismillah,Basmala,Bismillahir Rahmanir Rahim', '1:1'],
  ['Inna lillahi,Inna lillahi wa inna ilayhi rajiun', '2:156'],
  ['Rabbana atina,Rabbana atina fid dunya', '2:201'],
  ['Hasbunallah,Hasbunallahu wa nimal wakil', '3:173'],
  ['Dua of Yunus,دعاء يونس', '21:87'],
  ['Juz Amma,Last juz,جزء عم', 'juz 30'],
  ['Juz Tabarak,جزء تبارك', 'juz 29'],
  ['Juz Qad Sami’a,Qad Samia,جزء قد سمع', 'juz 28'],
  ['The three Quls,3 Quls,Quls,Muawwidhat,المعوذات', '112', '113', '114'],
  ['The four Quls,4 Quls', '109', '112', '113', '114'],
  ['Al-Mu’awwidhatayn,المعوذتان,المعوذتين', '113', '114'],
];
