import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { toCsv } from '../csv';
import { readPhoneCell } from './cells';
import { findTable } from './columns';
import { readDelimited } from './read-delimited';
import { readTable } from './read-table';

const HEADINGS = { name: ['name'], phone: ['phone'], note: ['note'] };
const ROWS = [
  ['Name', 'Phone', 'Note'],
  ['Zoë O’Neil', '0772123456', 'Tea, dates; "rice"'],
  ['Amina', '0700000001', 'Two\nlines'],
];
const EXPECTED = ROWS.slice(1).map(([name, phone, note]) => ({ name, phone, note }));

const quote = (cell) => (/[,;"\n\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const text = (rows = ROWS, delimiter = ',') => rows.map((row) => `${row.map(quote).join(delimiter)}\n`).join('');
const workbook = (rows) => writeXlsxFile(rows).toBuffer();

async function read(content) {
  const { columns, rows } = findTable((await readTable(new Blob([await content]))).sheets[0], HEADINGS);
  return rows.map(({ cells }) =>
    Object.fromEntries(Object.entries(columns).map(([field, index]) => [field, cells[index]])),
  );
}

test.each([
  ['commas', text()],
  ['semicolons', text(ROWS, ';')],
  ['tabs', text(ROWS, '\t')],
  ['a space after each comma', text(ROWS, ', ')],
  ["Excel's sep line", `sep=;\n${text(ROWS, ';')}`],
  ['a byte order mark', `\ufeff${text()}`],
  ['UTF-16', Buffer.from(`\ufeff${text(ROWS, '\t')}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(text(), 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text().replace('’', '\x92'), 'latin1')],
  ['CRLF', text().replaceAll('\n', '\r\n')],
  ['empty rows', text([[], ROWS[0], ['', '', ''], ROWS[1], [], ROWS[2], [' ']])],
  ['a title above the header', `Class list, year 1, semester 2\n\n${text(ROWS, ';')}`],
  ['headers in another case', text([[' NAME ', 'phone*', 'Note (optional)'], ...ROWS.slice(1)])],
  ['columns in another order, and one more', text(ROWS.map((row) => ['x', ...row.toReversed()]))],
  ['empty rows far past the limit', text() + ',,\r\n'.repeat(60_000)],
  ['empty columns far past the limit', text().replace(/Note\n/, `Note${','.repeat(16_000)}\n`)],
  ['a code fence around it', `\`\`\`csv\n${text()}\`\`\`\n`],
  ['the header twice', text([ROWS[0], ROWS[1], ROWS[0], ROWS[2]])],
  ['.xlsx', workbook([['Class list'], [], ...ROWS])],
])('a table with %s reads the same as the clean one', async (_how, content) => {
  expect(await read(content)).toEqual(EXPECTED);
});

test.each([
  ['two pasted columns under a title', 'Members 2027\nName\tPhone', 'Aisha\t0772123456', '\t'],
  ['pasted names with commas', '', 'Nakato, Aisha\t0772123456', '\t'],
  ['pasted dates with commas', 'Campus mosque, Kampala, Uganda', 'Friday, January 1, 2027\t5:40\t8:10', '\t'],
  ['pasted questions with commas', 'Seerah, week 3', 'In Makkah, who was first?\tAli\tZayd\tA', '\t'],
  ['semicolons, and names with commas', '', 'Nakato, Aisha;0772123456', ';'],
  ['two typed columns under a title', '*New members*', 'Aisha|0772123456', '|'],
  ['commas, and a tab that keeps a zero', 'Name,Phone', 'Aisha,\t0772123456', /,\t/],
])('a table of %s is split at its delimiter', (_what, top, row, delimiter) => {
  const { rows } = readDelimited(`${top}\n${`${row}\n`.repeat(12)}`);
  expect(rows.at(-1).cells).toEqual(row.split(delimiter));
});

test.each([
  ['one curly apostrophe', 'What is the name of the month that the fast is in?,Ng’ang’a,\n'],
  ['its first accent after 300 kB', `${'Amina Nakato,0700000001,\n'.repeat(12_000)}Zoë,,\n`],
])('UTF-8 with no mark and %s needs no choice', async (_what, rows) => {
  const { sheets, unsure } = await readTable(new Blob([`Name,Phone,Note\n${rows}`]));
  expect([sheets[0].rows.at(-1).cells.join(), unsure]).toEqual([rows.split('\n').at(-2).replace(/,+$/, ''), undefined]);
});

test('a file in a code page shows a sample, and is read in the encoding that the admin chooses', async () => {
  const file = new Blob(['Name,Phone\r\nAmina,1\r\n', Buffer.from('dae3d1', 'hex'), ',2\r\n']);
  expect((await readTable(file)).unsure).toEqual({ encoding: 'windows-1252', sample: 'ÚãÑ,2' });
  const { sheets, unsure } = await readTable(file, 'windows-1256');
  expect([sheets[0].rows[2].cells, unsure]).toEqual([['عمر', '2'], { encoding: 'windows-1256', sample: 'عمر,2' }]);
});

test('importing our own export gives back names that begin like a formula, and Arabic', async () => {
  const names = ['=Ali', '+Ali', '-Ali', '@Ali', 'عائشة'];
  expect((await read(toCsv(names, { Name: String, Note: () => '' }))).map(({ name }) => name)).toEqual(names);
});

test('a phone that Excel made 772123456 is restored, and 2.56772E+11 is reported', async () => {
  const phones = ({ rows, columns }) => rows.map((row) => readPhoneCell(row.cells[columns.phone]));
  expect(phones(findTable(readDelimited('Name,Phone\nA,772123456\n\nB,2.56772E+11'), HEADINGS))).toEqual([
    { phone: '0772123456' },
    { phone: '', problem: expect.stringMatching(/^Excel has shortened the phone number to 2.56772E\+11/) },
  ]);
  const { sheets: numbers } = await readTable(
    new Blob([
      await workbook([
        ['Name', 'Phone'],
        ['A', 772123456],
        ['B', 256772123456],
      ]),
    ]),
  );
  expect(phones(findTable(numbers[0], HEADINGS))).toEqual([{ phone: '0772123456' }, { phone: '0772123456' }]);
});

test.each([
  ['Name,Note\nA,fine\nB,"open\nC,lost', 'Row 3 has a quotation mark that is not closed'],
  ['Name,Note\n"Sula" Kato,fine\nB,c', 'Row 2 has a quotation mark in the middle of a cell'],
  ['Name,Note\nA\0,b\n', 'This file is not a table, or is damaged.'],
  ['%PDF-1.7', 'This file is not a table'],
  [Buffer.from('89504e470d0a1a0a0000000d4948445200000001', 'hex'), 'This file is not a table'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls or a locked workbook'],
  ['PK\x03\x04 cut short', 'could not be read as an .xlsx workbook'],
  [Buffer.alloc(6 * 1024 * 1024, 'a'), 'This table is 6 MB; the limit is 5 MB.'],
  [Buffer.alloc(5_000_000, 'a,'), 'Line 1 is too long; the limit is 50,000 characters.'],
  ['a,b\r\n'.repeat(50_001), 'This table has too many rows; the limit is 50,000 rows and 256 columns.'],
  [`Name\n${','.repeat(256)}a`, 'This table has a value in IW2; the limit is 50,000 rows and 256 columns.'],
  [',,\n', 'This table is empty.'],
])('what cannot be read is refused with the reason (%#)', async (content, reason) => {
  await expect(readTable(new Blob([content]))).rejects.toThrow(reason);
});
