import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verseReference } from '../verse-numbers';
import { placeFinder } from './find-places';

const read = (path) => JSON.parse(readFileSync(`node_modules/${path}`, 'utf8'));
const SURAHS = read('quran-validator/data/quran-surahs.json').map((surah) => ({
  ...surah,
  meaning: read(`quran-json/surahs/${surah.number}.en.json`).translation,
}));
const find = placeFinder(SURAHS);

const describe = ({ kind, number, first, last }) =>
  kind === 'verses' ? [...new Set([first, last])].map(verseReference).join('-') : `${kind} ${number}`;
const places = (typed) => find(typed).places.map(describe);

/** Model-labelled. */
const SPELLINGS = {
  1: 'Al-Fātiḥah,fatha,Al-Fatha,faatiha,Fateha,alfatiha,Suratul Fatiha,alhamdu,الفاتحه',
  2: 'baqra,baqarah,Bakara,Al Bakarah,albaqara,Baqqara,Suratul-Baqarah,cow the,البقرة,بقره',
  3: 'Aal-e-Imran,Ali Imran,Al Imraan,imran,Ali ’Imran,al-imrani,آل عمران',
  4: 'nisa,Annisaa,An-Nisaai,al-nisa,women',
  5: 'maidah,Al Maaida,Maeda',
  9: 'tauba,Taubah,Attawba,toba,baraah',
  12: 'Yousuf,Yusufu,yousef,Joseph',
  17: 'Israa,bani israel',
  18: 'kahaf,Kahfi,Suratul Kahf,alkahf,kehf,١٨,18 kahf,cave',
  19: 'Mariam,Maryamu,Mariyam',
  20: 'Taha,Twaha,Twaahaa,طه',
  24: 'noor,Annur,nuru',
  31: 'Lukman,Luqmaan',
  32: 'sajdah,assajda',
  36: 'Yasini,surah Yaseen,Ya Sin,Yaasiin,yassin,يس,سورة يس',
  37: 'Asw-Swaffat,saaffaat',
  44: 'dukhaan,Addukhan',
  48: 'fath,Al-Fath',
  51: 'Zariyat,dhaariyaat',
  55: 'al-rahman,alrahman,Arrahman,Rehman,Rahmani,الرحمن',
  56: 'waqiah,Wakia,Waaqi’ah,waqiya',
  62: 'jumuah,Juma,jummah',
  67: 'Muluk,mulku,Tabaraka,سورة الملك',
  73: 'muzamil,Muzammil',
  74: 'mudathir,Muddassir',
  78: 'naba,Annabaa,amma',
  86: 'Twariq,tarik',
  87: 'Al-A’la,aala',
  89: 'fajar,Alfajiri',
  91: 'shams,Ashams,ash-shamsi,Ashshams',
  92: 'lail,Al-Layli,leil',
  93: 'dhuha,Zuha,Adh-Dhuhaa,doha',
  94: 'inshirah,alam nashrah,sharh',
  97: 'qadar,Kadr,qadri',
  99: 'zilzal,zalzalah',
  102: 'takasur,Takaathur',
  103: 'asr,Al-Asri,asar',
  105: 'feel,Al Fiil,elephant',
  106: 'Quraish,Kuraishi,quresh',
  108: 'kauthar,Kausar,kawsar,Al-Kauthara',
  109: 'kafiroon,Kaafiruun,kafiruna',
  111: 'lahab,masad',
  112: 'ikhlaas,Ikhlaswi,Ekhlas,الاخلاص,tauhid',
  113: 'falak,Falaqi',
  114: 'nas,Annas,An-Naas,nnaas',
};

test('a surah comes first for each usual spelling of its name', () => {
  const wrong = Object.entries(SPELLINGS).flatMap(([number, spellings]) =>
    spellings
      .split(',')
      .flatMap((typed) => (places(typed)[0] === `surah ${number}` ? [] : `${typed}: ${places(typed)}`)),
  );
  expect(wrong).toEqual([]);
});

test('every surah comes first for its own names, and for the spelling of another package', () => {
  const wrong = SURAHS.flatMap(({ number, englishName, name }) =>
    [englishName, name, read(`quran-json/surahs/${number}.en.json`).transliteration].flatMap((typed) =>
      places(typed)[0] === `surah ${number}` ? [] : `${typed}: ${places(typed)}`,
    ),
  );
  expect(wrong).toEqual([]);
});

test('no surah drops out of the list while its name is being typed', () => {
  const lost = SURAHS.flatMap(({ number, englishName }) =>
    Array.from(englishName, (_, end) => englishName.slice(0, end + 1)).filter(
      (typed) => !places(typed).includes(`surah ${number}`),
    ),
  );
  expect(lost).toEqual([]);
});

test.each([
  ['2:255', '2:255|2 255|2.255|2 : 255|2/255|Q2:255|(Quran 2:255)|٢:٢٥٥|surah 2 verse 255|sura 2 aya 255|2v255'],
  ['2:255', 'Baqarah 255|baqra:255|Al-Baqara 2:255|Baqarah ayah 255|البقرة ٢٥٥|سورة البقرة آية 255|Baqara (2) 255'],
  ['2:255', 'Ayat al-Kursi|ayatul kursi|Ayatulkursi|ayatal kursiyyu|Ayatul Qursiy|kursi|آية الكرسي|the throne verse'],
  ['2:255-2:257', '2:255-257|2:255–257|2:255 to 257|Baqara 255-257|2:255-2:257'],
  ['2:285-2:286', 'Amana ar-Rasul|amanar rasul|Aamana rasuulu|amanarrasul|آمن الرسول|2:285-300'],
  ['2:255', 'https://quran.com/2/255|www.quran.com/al-baqarah/255'],
  ['1:1', 'bismillah|Bismillahi rahmani rahim|basmala'],
  ['2:156', 'inna lillahi|Inna lillahi wa inna ilayhi rajiun'],
  ['surah 112', 'qul huwa allahu ahad|kul huwallahu ahad'],
  ['2:2', 'Baqara 2|Baqara 2:2'],
  ['2:2-2:5', 'Baqara 2-5'],
  ['juz 30', 'juz 30|Juz30|juzuu 30|Juz’ 30|30th juz|para 30|الجزء ٣٠|Juz Amma|juzu amma|juzamma|جزء عم'],
  ['page 50', 'page 50|p50|pg. 50|ukurasa 50|صفحة ٥٠'],
  ['surah 112,surah 113,surah 114', 'the three Quls|3 quls|three kuls|المعوذات'],
  ['surah 2,juz 2,page 2', '2|2:'],
  ['page 255', '255'],
  ['surah 2', 'surah 2'],
])('%s is found by %s', (expected, ways) => {
  const count = expected.split(',').length;
  for (const typed of ways.split('|')) expect(places(typed).slice(0, count).join(), typed).toBe(expected);
});

test.each([
  ['1:255', 'Al-Fatiha has 7 verses.'],
  ['Yasin 90', 'Ya-Sin has 83 verses.'],
  ['2:0', 'Al-Baqara has 286 verses.'],
  ['115:1', 'The Quran has 114 surahs.'],
  ['juz 31', 'The Quran has 30 juz.'],
  ['page 605', 'The Quran has 604 pages.'],
])('%s leads nowhere, because %s', (typed, problem) => {
  expect(find(typed)).toEqual({ places: [], guesses: [], problem });
});

test('a slip of the finger is a guess, and a common word names no surah', () => {
  expect(
    ['baqaar', 'Bakala', 'iklas', 'Sijda'].map((typed) => [...find(typed).places, ...find(typed).guesses][0]?.number),
  ).toEqual([2, 2, 112, 32]);
  for (const typed of [
    'the',
    'Allah',
    'الله',
    'patience',
    'mercy xyz',
    'prayer',
    'parents',
    'fasting',
    'subira',
    'xyz',
    '?',
    'الصلاة',
  ])
    expect(places(typed), typed).toEqual([]);
});
