import { picture, sampleFile } from './sample-files';
import { sampleAnnouncements, sampleEvents } from './sample-news';

function product(
  name: string,
  price: number,
  category: string,
  sizes: string[],
  pictures: string[],
  words: [string, string],
) {
  const [shortDesc, longDesc] = words;
  const files = pictures.map(picture);
  return {
    name,
    price,
    category,
    sizes,
    shortDesc,
    longDesc,
    inStock: true,
    images: files.map(({ image }) => image),
    imagesSmall: files.map(({ imageSmall }) => imageSmall),
  };
}

const ask = (question: string, options: string[], answer: number, explanation: string) => ({
  question,
  options,
  answer,
  explanation,
  marks: 1,
});

/** Records by collection. They name no person and no payment number. */
export function sampleContent(): Record<string, Record<string, unknown>[]> {
  return {
    events: sampleEvents(),
    announcements: sampleAnnouncements(),
    gallery: [
      ['dome', 'The mosque at sunrise'],
      ['lanterns', 'Lanterns for Ramadan'],
      ['arches', 'The prayer hall'],
      ['night', 'After Isha'],
    ].map(([name = '', caption], position) => ({ caption, position, ...picture(name) })),
    resources: [
      ['last-ten-surahs', 'The last ten surahs', 'Al-Fil to An-Nas in large Arabic, for memorising.', 'arches'],
      ['twelve-hadith', 'Twelve short hadith', 'From Bukhari and Muslim, in Arabic and plain English.', 'lanterns'],
      [
        'kampala-2027',
        'Kampala prayer times, 2027',
        'A page for each month, with Hijri dates, by the ISNA method.',
        'dome',
      ],
    ].map(([file, title, description, cover = '']) => ({
      title,
      description,
      file: sampleFile(`${file}.pdf`),
      ...picture(cover),
    })),
    quizzes: [
      {
        title: 'Know your Quran',
        published: true,
        questions: [
          ask('How many surahs are in the Quran?', ['110', '112', '114', '116'], 2, 'From Al-Fatiha to An-Nas.'),
          ask('Which surah is the longest?', ['Al-Baqara', 'An-Nisa', 'Yusuf', 'Al-Kahf'], 0, 'It has 286 verses.'),
          ask(
            'Which surah does not open with the Bismillah?',
            ['Al-Anfal', 'At-Tawba', 'Yunus', 'Hud'],
            1,
            'It is surah 9.',
          ),
          ask('How many verses does Al-Fatiha have?', ['Five', 'Six', 'Seven', 'Eight'], 2, ''),
          ask(
            'In which month was the Quran sent down?',
            ['Muharram', 'Rajab', 'Shawwal', 'Ramadan'],
            3,
            'See verse 2:185.',
          ),
        ],
      },
    ],
    products: [
      product(
        'Prayer beads',
        8000,
        'Prayer',
        ['33 beads', '99 beads'],
        ['beads'],
        ['Polished wood, with a tassel', 'Light wooden beads on a strong cord. They fit in a pocket between lectures.'],
      ),
      product(
        'Embroidered cap',
        12000,
        'Brother',
        ['54 cm', '56 cm', '58 cm'],
        ['cap'],
        [
          'Cotton, with gold stitching',
          'A soft cotton cap that keeps its shape. Measure around your head, just above the ears.',
        ],
      ),
      product(
        'Prayer mat',
        30000,
        'Prayer',
        ['One size'],
        ['mat'],
        ['Padded, and folds into a bag', 'A woven mat of 70 by 110 cm with a thin padded back, for hostel floors.'],
      ),
      product(
        'Chiffon hijab',
        15000,
        'Sister',
        ['Standard', 'Long'],
        ['hijab'],
        [
          'Light enough for a hot day',
          'Matte chiffon that drapes well and does not slip. Wash it by hand in cold water.',
        ],
      ),
      product(
        'Everyday abaya',
        65000,
        'Sister',
        ['S', 'M', 'L', 'XL'],
        ['abaya', 'abaya-green'],
        ['A loose cut with gold trim', 'Flowing crepe with wide sleeves and side pockets. It needs no ironing.'],
      ),
      product(
        'White kanzu',
        55000,
        'Brother',
        ['S', 'M', 'L', 'XL'],
        ['kanzu'],
        ['For Friday and for Eid', 'A full-length cotton kanzu with a stitched collar and two side pockets.'],
      ),
    ],
    supporters: [
      { name: 'Our volunteers', position: 1, ...picture('star-green') },
      { name: 'Our alumni', position: 2, ...picture('star-gold') },
      { name: 'Parents and friends', position: 3, ...picture('star-night') },
    ],
  };
}
