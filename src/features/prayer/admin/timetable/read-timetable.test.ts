import { describe, expect, test } from 'vitest';
import { addDays, MINUTE } from '@/domain/core/calendar';
import { instantOf, wallClock } from '@/domain/core/zone';
import { iqamaOn } from '@/domain/prayer/iqama';
import { PRAYERS } from '@/domain/prayer/names';
import { timingsOn } from '@/domain/prayer/times';
import { withDays } from '@/domain/prayer/timetable-days';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { readTable } from '@/features/core/admin/table/read-table';
import { formatted, workbook } from '@/features/core/admin/table/workbook.fixture';
import { describeRange, distancesOf, straysOf } from './distances';
import { timetablesIn } from './find-columns';
import { readTimetable } from './read-timetable';

const LONDON = { ...DEFAULT_SETTINGS, latitude: 51.5074, longitude: -0.1278, timeZone: 'Europe/London' };

async function read(file, { fileName = 'times.csv', settings = DEFAULT_SETTINGS, ...answers } = {}) {
  const { sheets, likeliest } = timetablesIn(await readTable(new Blob([file])));
  const reading = readTimetable(sheets[likeliest], { fileName, answers, settings, today: '2026-12-20' });
  const { days = {}, bad = [] } = reading.result ?? {};
  const after = { ...settings, timetable: withDays(settings.timetable, days) };
  const clock = (at) => wallClock(at, after.timeZone).time;
  /** A day as members see it, with each iqama after a slash. */
  function board(day) {
    const timings = timingsOn(day, after);
    const iqama = (name) => iqamaOn(day, name, timings[name], after, (on, time) => instantOf(on, time, after.timeZone));
    return PRAYERS.map((name) => [timings[name], iqama(name)].filter(Boolean).map(clock).join('/')).join(' ');
  }
  const open = reading.questions.filter(({ value }) => !value).map(({ id }) => id);
  return {
    ...reading,
    after,
    board,
    open,
    days: Object.keys(days),
    bad: bad.map((row) => `${row.number} ${row.problem}`),
  };
}

const HEAD = 'Date,Fajr,Sunrise,Dhuhr,Asr,Maghrib,Isha';
// In Kampala the sun rises at 07:00 and sets at 19:06 on 1 February 2027.
const TIMES = '5:45,7:00,1:10,4:30,7:12,8:20';
const BOARD = '05:45 13:10 16:30 19:12 20:20';
const table = (...dates) => [HEAD, ...dates.map((date) => `${date},${TIMES}`)].join('\n');

test('a year in 12 hours and in 24 imports alike, through both changes of the clocks', async () => {
  const board = { ...LONDON, method: 'custom', fajrAngle: 12, ishaAngle: 16, dhuhrOffset: 5, maghribOffset: 3 };
  const year = Array.from({ length: 365 }, (_, index) => addDays('2027-01-01', index));
  const file = (shown, gap) =>
    `\ufeffMonth,Day,Fajr,Shuruk,Duhr,Asr,Maghrib,Isha\n${year
      .map((day) => {
        const timings = timingsOn(day, board);
        const times = ['Fajr', 'Sunrise', ...PRAYERS.slice(1)].map(
          (name) => wallClock(timings[name], board.timeZone).time,
        );
        return [Number(day.slice(5, 7)), Number(day.slice(8)), ...times.map(shown)];
      })
      .join(gap)}`;
  const options = { settings: LONDON, year: '2027' };
  const in24 = await read(
    file((time) => time, '\n,,,,,,,\n'),
    options,
  );
  const in12 = await read(
    file((time) => `${Number(time.slice(0, 2)) % 12 || 12}${time.slice(2)}`, '\n'),
    options,
  );
  expect([in24.bad, in24.days]).toEqual([[], year]);
  expect(in12.after).toEqual(in24.after);
  expect(year.map((day) => timingsOn(day, in12.after))).toEqual(year.map((day) => timingsOn(day, board)));
});

describe('headings', () => {
  test.each([
    'Jour,Sobh,Chourouk,Dohr,Asr,Maghreb,Icha',
    'Tarehe,Alfajiri,Macheo,Adhuhuri,Alasiri,Magharibi,Isha',
    'التاريخ,الفجر,الشروق,الظهر,العصر,المغرب,العشاء',
    ',SUBUH,Sunrise,Zuhur,‘Aṣr,Iftar,Eshaa',
    'Fajr and Isha are for Kampala,\nd_date,fajr_begins,sunrise,zuhr_begins,asr_begins,maghrib_begins,isha_begins',
  ])('%s', async (head) => {
    expect((await read(`${head}\n2027-02-01,${TIMES}`)).board('2027-02-01')).toBe(BOARD);
  });

  test.each([
    ['Date,Fajr,Fajr_Iqamah,Isha,IshaJamaat', '5:45,6:00,8:20,8:30'],
    ['Date,Fajr,Iqama,Isha,Iqama', '5:45,6:00,8:20,8:30'],
    ['Date,Fajr,,Isha,\n,Begins,Jama’ah,Begins,Jama’ah', '5:45,6:00,8:20,8:30'],
    [',Adhan,,Iqama,\nDate,Fajr,Isha,Fajr,Isha', '5:45,8:20,6:00,8:30'],
  ])('of iqamas: %s', async (head, times) => {
    expect((await read(`${head}\n2027-02-01,${times}`)).board('2027-02-01')).toMatch(/^05:45\/06:00 .* 20:20\/20:30$/);
  });

  test('that are missing are asked for', async () => {
    expect((await read(`2027-02-01,${TIMES}`)).problem).toMatch(/^No row of headings/);
  });

  test('can be overruled', async () => {
    const file = 'Date,Sehri,Sunrise,Maghrib\n2027-02-01,5:31,7:00,7:12';
    expect((await read(file, { Fajr: '1', Maghrib: '-1' })).board('2027-02-01')).toMatch(/^05:31 .* 19:06 /);
  });
});

describe('cells', () => {
  const isha = (adhan, iqama = '') => read(`Date,Maghrib,Isha,Isha iqama\n2027-02-01,7:12,"${adhan}","${iqama}"`);

  test.each(['20:20', '8.20', '8,20', '20h20', '2020', '820', '8:20:59', '8:20 PM', '8:20p.m.', '٨:٢٠', '0.847222'])(
    '%s is 20:20',
    async (cell) => expect((await isha(cell)).board('2027-02-01')).toMatch(/ 20:20$/),
  );

  test.each(['10 min after', '+10', '10', '10 mins after adhan', '8:30'])('an iqama of %s is 20:30', async (cell) => {
    expect((await isha('8:20', cell)).board('2027-02-01')).toMatch(/ 20:20\/20:30$/);
  });

  test.each([
    ['8.2', '', 'Isha, “8.2”, has one digit of minutes.'],
    ['8:75', '', 'Isha, “8:75”, is not a time.'],
    ['#REF!', '', 'Isha shows the error #REF!'],
    ['8:20 am', '', 'Isha, 08:20, is 646 min before sunset'],
    ['7:10', '', 'Maghrib, 19:12, is not before Isha, 19:10.'],
    ['8:20', '8:15', 'Isha iqama, 20:15, is before its adhan, 20:20.'],
    ['8:20', '+95', 'Isha iqama must be at most 90 minutes'],
  ])('%s and %s make a bad row', async (adhan, iqama, problem) => {
    expect(await isha(adhan, iqama)).toMatchObject({ days: [], bad: [expect.stringContaining(`2 ${problem}`)] });
  });

  test('a workbook’s fractions of a day are times, and its two Jumu’ahs are left out', async () => {
    const time = (hours, format = 'h:mm') => formatted(hours / 24, format);
    const rows = [
      ['Date', 'Day', 'Fajr', 'Dhuhr', 'Dhuhr_Iqamah', 'Maghrib', 'Maghrib_Iqamah'],
      [
        formatted(46423, 'm/d/yy'),
        'Friday',
        time(5.755),
        time(13.25),
        '12:45/1:30',
        time(19.2),
        time(19.5, 'h:mm AM/PM'),
      ],
    ];
    const { board, result } = await read(workbook({ Sheet1: rows, Sheet2: [] }));
    expect([board('2027-02-05'), result.jumuahs]).toEqual([expect.stringMatching(/^05:45 13:15 \S+ 19:12\/19:30 /), 1]);
  });
});

describe('what is refused', () => {
  const file = `${table('2027-02-01')}
2027-02-02,5:45,7:00,1:10,4:30,7:05,8:20
2027-02-03,7:10,7:15,1:10,4:30,7:12,8:20
2027-02-01,${TIMES}
2027-02-30,${TIMES}
soon,${TIMES}
,Please switch off your phone`;

  test('each bad row is named, and the others are imported', async () => {
    expect(await read(file)).toMatchObject({
      days: ['2027-02-01'],
      bad: [
        '3 Maghrib, 19:05, is 1 min before sunset, 19:06.',
        '4 Fajr, 07:10, is 10 min after sunrise, 07:00.',
        '5 Row 2 has the same day.',
        '6 There is no 30 February 2027.',
        '7 “soon” is not a date.',
      ],
    });
  });

  test('a Maghrib just before sunset is moved to it only if the admin says so', async () => {
    expect((await read(file, { sunset: 'move' })).board('2027-02-02')).toBe('05:45 13:10 16:30 19:06 20:20');
  });

  test('a table past the limit', async () => {
    expect((await read(table(...Array(801).fill('1')))).problem).toMatch(/801 rows; the limit is 800/);
  });
});

describe('what the file leaves open is asked', () => {
  test('the month and the year', async () => {
    expect(await read(table(1, 2))).toMatchObject({ open: ['month', 'year'], result: undefined });
    expect((await read(table(1), { month: '2', year: '2027' })).board('2027-02-01')).toBe(BOARD);
  });

  test.each([
    ['mosque-02.csv', '2', ''],
    ['Février 2027.csv', '2', '2027'],
    ['times (2).csv', '', ''],
  ])('with what %s suggests', async (fileName, month, year) => {
    const { questions } = await read(table(1), { fileName });
    expect(questions.slice(1)).toMatchObject([
      { id: 'month', value: month },
      { id: 'year', value: year },
    ]);
  });

  test('the order of a date, which is suggested if it makes the days run on', async () => {
    expect((await read(table('01/02/2027'))).open).toEqual(['order']);
    const { questions, days } = await read(table('27-02-01', '27-02-02', '27-02-03'));
    expect([questions[1].value, days[2]]).toEqual(['ymd', '2027-02-03']);
    expect((await read(table('13/02/2027'))).days).toEqual(['2027-02-13']);
  });

  test('another year for a file whose own has passed', async () => {
    expect((await read(table('1 Feb 2023'))).open).toEqual(['year']);
    expect((await read(table('1 Feb 2023'), { year: '2027' })).days).toEqual(['2027-02-01']);
  });

  test('which Asr', async () => {
    const file = 'Date,Fajr,asr_mithl_1,asr_mithl_2,asr_jamah\n2027-02-01,5:45,16:27,17:24,17:30';
    expect((await read(file)).open).toEqual(['Asr']);
    expect((await read(file, { Asr: '3' })).board('2027-02-01')).toContain('17:24/17:30');
  });

  test('whether plain headings are adhans or iqamas, and what an empty iqama means', async () => {
    const file = 'Date,Fajr,Isha\n2027-02-01,6:15,8:30\n2027-02-02,,8:40\n2027-02-03,6:20,〃';
    expect((await read(file)).open).toEqual(['kind']);
    expect((await read(file, { fileName: 'iqama.csv' })).open).toEqual(['empty']);
    const { board } = await read(file, { kind: 'iqama', empty: 'above' });
    expect([board('2027-02-02'), board('2027-02-03')].join()).toMatch(/^\S+\/06:15 .*\/20:40,.*\/20:40$/);
  });
});

test('days run on into the next month and year, and a month’s title or Ramadan’s count misleads nothing', async () => {
  const december = '5:30,6:46,1:00,4:20,7:00,8:10';
  const turn = await read(`${HEAD}\n31,${december}\n1,${december}`, { month: '12', year: '2026' });
  expect(turn.days).toEqual(['2026-12-31', '2027-01-01']);
  expect((await read(`${HEAD}\nFebruary\n1,${TIMES}\nMarch\n1,${TIMES}`, { year: '2027' })).days).toEqual([
    '2027-02-01',
    '2027-03-01',
  ]);
  expect((await read(`Day,${HEAD}\n1,Mon 8,${TIMES}`, { fileName: 'Feb 2027.csv' })).days).toEqual(['2027-02-08']);
});

test('iqamas from a second file join the adhans that are held, and a khutbah before Dhuhr costs no row', async () => {
  const { after } = await read(table('2027-02-05'));
  const iqamas = await read('Date,Fajr,Dhuhr,Maghrib\n2027-02-05,6:00,1:00,+5', { settings: after, kind: 'iqama' });
  expect(iqamas.board('2027-02-05')).toBe('05:45/06:00 13:10 16:30 19:12/19:17 20:20');
  expect(iqamas.result).toMatchObject({ jumuahs: 1, replaced: 0 });
});

test('the preview says how far each prayer is from the computed time', async () => {
  const { result, after } = await read(table('2027-02-01'));
  const computed = timingsOn('2027-02-01', DEFAULT_SETTINGS).Fajr;
  const early = (instantOf('2027-02-01', '05:45', 'Africa/Kampala') - computed) / MINUTE;
  expect(distancesOf(result.days, after)).toMatchObject([{ adhan: [early, early] }, {}, {}, { adhan: [6, 6] }, {}]);
  expect(
    [
      [-5, -2],
      [-1, 4],
      [3, 3],
      [0, 0],
    ].map((range) => describeRange(range)),
  ).toEqual(['2 to 5 min earlier', '1 min earlier to 4 min later', '3 min later', 'The same']);
});

test.each(['5:12', '5.12'])(
  'a column of times that is not imported, such as %s, is not taken for the dates',
  async (time) => {
    const file = `Sehri,${HEAD}\n${time},1,${TIMES}`;
    expect((await read(file, { month: '2', year: '2027' })).days).toEqual(['2027-02-01']);
  },
);

describe('a workbook with a sheet for each month', () => {
  const sheet = (...days) => [
    ['Times'],
    ...table(...days)
      .split('\n')
      .map((line) => line.split(',')),
  ];

  test('is one table, in which a bad row names its sheet', async () => {
    const file = workbook({ 'Jan 2027': sheet(30, 31), Feb: sheet(1, 'x', 3) });
    const { days, result } = await read(file);
    expect(days).toEqual(['2027-01-30', '2027-01-31', '2027-02-01', '2027-02-03']);
    expect(result.bad).toMatchObject([{ sheet: 'Feb', number: 4 }]);
  });

  test('stays apart where two sheets name one month', async () => {
    const { days } = await read(workbook({ 'Feb adhan': sheet(1), 'Feb iqama': sheet(2) }), { year: '2027' });
    expect(days).toEqual(['2027-02-01']);
  });
});

test('days of Ramadan are not taken for days of February', async () => {
  const fileName = 'Ramadhan Feb 2027.csv';
  const numbered = table(1, 2, 3).replace('Date', 'Day');
  expect((await read(numbered, { fileName })).problem).toMatch(/days of Ramadan/);
  expect((await read(numbered, { fileName: 'Feb 2027.csv' })).days[0]).toBe('2027-02-01');
  expect((await read(table(8, 9), { fileName })).days[0]).toBe('2027-02-08');
});

test('headings as they are spelt in Uganda', async () => {
  const { board } = await read(`Date,Swubhi,Sunrise,Zuhuri,Aswir,Magharibi,Isha\n1 Feb 2027,${TIMES}`);
  expect(board('2027-02-01')).toBe(BOARD);
});

test('a slip of the finger in Fajr is named by its day, and a board that steps by five minutes is not', async () => {
  async function strays(...fajrs) {
    const rows = fajrs.map((fajr, index) => `${index + 1} Feb 2027,${TIMES.replace('5:45', fajr)}`);
    const { result, after } = await read([HEAD, ...rows].join('\n'));
    return straysOf(result.days, after).map(({ day, prayer }) => `${day} ${prayer}`);
  }
  expect(await strays('5:45', '5:45', '5:54', '5:45', '5:45')).toEqual(['2027-02-03 Fajr']);
  expect(await strays('5:54', '5:45', '5:45', '5:45')).toEqual(['2027-02-01 Fajr']);
  expect(await strays('5:45', '5:45', '5:50', '5:50', '5:50')).toEqual([]);
});
