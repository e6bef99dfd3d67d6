import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { addDays, dayNames, formatDay, isFriday } from '../../src/domain/core/calendar';
import { wallClock } from '../../src/domain/core/zone';
import { formatHijri } from '../../src/domain/prayer/hijri';
import { prayerMethod } from '../../src/domain/prayer/methods';
import { timingsOn } from '../../src/domain/prayer/times';
import { HADITH } from '../../src/domain/quran/hadith-list';
import { DEFAULT_SETTINGS } from '../../src/domain/settings/settings';
import { readQuran } from '../build/quran';
import { inProject } from '../support/paths';

const YEAR = 2027;
const COLUMNS = ['Fajr', 'Sunrise', 'Dhuhr', 'Asr', 'Maghrib', 'Isha'] as const;

const STYLE = `body { font: 11pt/1.4 Roboto, sans-serif; color: #17261f } h1, h2 { color: #0c4a3a; margin: 0 0 6pt }
  section { break-inside: avoid; margin-bottom: 14pt } section.page + section { break-before: page } p { margin: 3pt 0 } small { color: #55635b }
  [lang=ar] { font: 19pt/2.2 Amiri; direction: rtl } table { width: 100%; border-collapse: collapse; margin: 8pt 0 }
  th, td { padding: 2.2pt 5pt; text-align: left } th { background: #0c4a3a; color: #fff } .friday { background: #e3eee4 }`;

function timetable(): string {
  const days = Array.from({ length: 365 }, (_, index) => addDays(`${YEAR}-01-01`, index));
  const row = (day: string): string => {
    const timings = timingsOn(day, DEFAULT_SETTINGS);
    const cells = [
      formatDay(day),
      formatHijri(day, DEFAULT_SETTINGS),
      ...COLUMNS.map((name) => wallClock(timings[name], DEFAULT_SETTINGS.timeZone).time),
    ];
    return `<tr class="${isFriday(day) ? 'friday' : ''}"><td>${cells.join('<td>')}`;
  };
  return [...new Set(days.map((day) => dayNames(day).month))]
    .map(
      (month) => `<section class="page"><h1>Kampala, ${month} ${YEAR}</h1>
        <table><tr><th>Day<th>Hijri<th>${COLUMNS.join('<th>')}${days
          .filter((day) => dayNames(day).month === month)
          .map(row)
          .join('')}</table>
        <small>${prayerMethod(DEFAULT_SETTINGS).name}. Other methods put Fajr up to 20 minutes earlier: ask your mosque
        before you fast by these times. Hijri dates are Umm al-Qura's, and subject to sighting.</small></section>`,
    )
    .join('');
}

function hadith(): string {
  const sections = HADITH.map(
    (item) => `<section><p lang="ar">${item.arabic}<p>${item.english}<p><small>${item.source}</small></section>`,
  );
  return `<h1>Twelve short hadith</h1><p><small>The English is model-translated and has had no scholar's review.</small>${sections.join('')}`;
}

function lastSurahs(): string {
  const verses = readQuran();
  const sections = Array.from({ length: 10 }, (_, index) => {
    const own = verses.filter(({ surah }) => surah === 105 + index);
    const text = own
      .map(({ arabic, numberInSurah }) => `${arabic}\u00a0\u06dd${numberInSurah.toLocaleString('ar-EG')}`)
      .join(' ');
    return `<section><h2>${105 + index}. ${own[0]?.surahEnglishName}</h2><p lang="ar" align="center">${verses[0]?.arabic}<p lang="ar">${text}</section>`;
  });
  return `<h1>The last ten surahs</h1><p><small>Uthmani text from the Tanzil Project, tanzil.net.</small>${sections.join('')}`;
}

/** The library's sample PDFs, from the same data as the screens. */
export async function printDocuments(page: Page): Promise<void> {
  const font = readFileSync(
    inProject('node_modules/@fontsource/amiri-quran/files/amiri-quran-arabic-400-normal.woff2'),
    'base64',
  );
  const documents = { [`kampala-${YEAR}`]: timetable(), 'twelve-hadith': hadith(), 'last-ten-surahs': lastSurahs() };
  for (const [name, body] of Object.entries(documents)) {
    await page.setContent(
      `<!doctype html><title>${name}</title><style>@font-face { font-family: Amiri; src: url(data:font/woff2;base64,${font}) } @page { margin: 16mm } ${STYLE}</style>${body}`,
    );
    await page.evaluate('document.fonts.ready');
    await page.pdf({ path: inProject(`pb_hooks/sample/${name}.pdf`), format: 'A4', printBackground: true });
  }
}
