import type { AdhkarSet } from './sets';

export interface Passage {
  id: string;
  title: string;
  section: AdhkarSet | 'both';
  times: number;
  surah: number;
  verses: [first: number, last: number];
  /** The hadith which says to recite it. */
  source: string;
}

const THREE_SURAHS = { section: 'both', times: 3, source: 'Abu Dawud 4/322, At-Tirmidhi 5/567' } as const;

/** The adhkar that are from the Quran. The build fills in their text from the packages, as `ADHKAR_PASSAGES`. */
export const PASSAGES: Passage[] = [
  {
    id: 'kursi',
    title: 'Ayat al-Kursi',
    section: 'both',
    times: 1,
    surah: 2,
    verses: [255, 255],
    source: 'Al-Hakim 1/562',
  },
  {
    id: 'baqara',
    title: 'The end of Al-Baqara',
    section: 'evening',
    times: 1,
    surah: 2,
    verses: [285, 286],
    source: 'Sahih al-Bukhari 4008, Sahih Muslim 807',
  },
  { id: 'ikhlas', title: 'Al-Ikhlas', surah: 112, verses: [1, 4], ...THREE_SURAHS },
  { id: 'falaq', title: 'Al-Falaq', surah: 113, verses: [1, 5], ...THREE_SURAHS },
  { id: 'nas', title: 'An-Nas', surah: 114, verses: [1, 6], ...THREE_SURAHS },
];
