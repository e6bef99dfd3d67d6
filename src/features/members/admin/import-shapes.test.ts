import { utils } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { leftOut } from '@/features/core/admin/table/left-out';
import { readTable } from '@/features/core/admin/table/read-table';
import { DIVISION_BY_ZERO, workbook } from '@/features/core/admin/table/workbook.fixture';
import { guessTable, memberTables } from './guess-columns';
import { readMembers } from './read-members';

async function preview(content, { encoding = undefined, chosen = undefined } = {}) {
  const tables = memberTables(await readTable(new Blob([content]), encoding));
  const sheet = tables.sheets[chosen ?? tables.likeliest];
  const table = guessTable(sheet);
  const rows = readMembers(table, 2027);
  const read = rows.map(({ member, problem }) => problem ?? Object.values(member).join(' ').trim());
  return { rows, read, leftOut: leftOut(tables, sheet, table) };
}

const HEADER = ['Name', 'Email', 'Phone'];
const person = (name) => [name, `${name.toLowerCase()}@example.org`];

test('the preview names the hidden rows and columns, the other sheets, the title and the unused columns', async () => {
  const rows = [
    ['Year 1'],
    ['Name', 'Email', 'Club', 'Fees', 'Blank'],
    ...['Al', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => [...person(name), 'Nile', 5]),
  ];
  rows[2].push('', 'a note');
  const hidden = { hidden: true };
  const List = { rows, '!rows': [{}, {}, {}, hidden, hidden, {}, hidden], '!cols': [{}, {}, {}, hidden] };
  const Old = { rows: [HEADER, ...['Fa', 'Gi', 'Ho'].map(person)], hidden: true };
  expect(await preview(workbook({ Old, List, Notes: [['Read me']] }))).toMatchObject({
    read: ['Al al@example.org', 'Di di@example.org'],
    leftOut: [
      'Hidden or filtered: rows 4 to 5, row 7',
      'Hidden columns: D',
      'Above the headings: row 1',
      'Unused columns: C (Club), F',
      'Other tables: Notes',
      'Hidden sheets: Old',
    ],
  });
});

test('a plain list leaves nothing out', async () => {
  expect((await preview('Name,Email,Phone\nAl,al@example.org,')).leftOut).toEqual([]);
});

test.each([
  ['an error', workbook({ List: [HEADER, [...person('Al'), DIVISION_BY_ZERO]] }), 'Phone shows the error #DIV/0!'],
  ['an error, in a CSV', 'Name,Email\n#REF!,al@example.org', 'Name shows the error #REF!'],
  [
    'a formula that was never worked out',
    workbook({ List: [HEADER, [...person('Al'), { t: 'n', f: 'Z1' }]] }),
    'Phone is a formula with no saved result.',
  ],
  ['a colour code', 'Name,Email\n\x1b[32mAl,al@example.org', 'Name holds a control code.'],
  ['twice-encoded letters', 'Name,Email\nZoÃ«,al@example.org', 'Name looks like text in another encoding.'],
  ['letters that Excel turned into ?', 'Name,Email\n????? ????,al@example.org', 'Name has lost its letters'],
])('a cell with %s makes a bad row', async (_what, content, problem) => {
  expect((await preview(content)).read).toEqual([expect.stringContaining(problem)]);
});

test('an Arabic name read in the wrong encoding is a bad row until the right one is chosen', async () => {
  const bytes = Buffer.from('Name,Email\nÚÇÆÔÉ ãÍãÏ,a@example.org\nZoë Conceição,z@example.org', 'latin1');
  expect((await preview(bytes)).read).toEqual([
    expect.stringContaining('Name looks like text in another encoding.'),
    'Zoë Conceição z@example.org',
  ]);
  expect((await preview(bytes, { encoding: 'windows-1256' })).read[0]).toBe('عائشة محمد a@example.org');
});

test.each([
  ['Surname,First name,Other names', 'Nakato,Amina,Hawa', 'Amina Hawa Nakato'],
  ['Surname,Other Name,First Name', 'Nakato,Hawa,Amina', 'Amina Hawa Nakato'],
  ['First name,Second name,Surname', 'Amina,Hawa,Nakato', 'Amina Hawa Nakato'],
  ['Name,Other names,Surname', 'Amina,Hawa,Nakato', 'Amina Hawa Nakato'],
  ['First name,Middle name,Last name', 'Amina,N/A,Nakato', 'Amina Nakato'],
  ['Nickname,Surname,Other names', 'Mina,Nakato,Amina', 'Amina Nakato'],
])('no name is lost under “%s”', async (header, names, name) => {
  expect((await preview(`${header},Email\n${names},a@example.org`)).read).toEqual([`${name} a@example.org`]);
});

test('of several addresses or numbers in a Google contact, the first is taken and the row names the rest', async () => {
  const { read, rows } = await preview(
    `First Name,Middle Name,Last Name,Phonetic First Name,Name Prefix,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value
Al,Bo,Cy,,,* Home,a@example.org ::: b@example.org,Mobile,0700 000001 ::: 0700 000002`,
  );
  expect([read, rows[0].note]).toEqual([
    ['Al Bo Cy a@example.org 0700000001'],
    'Left out: b@example.org, 0700 000002.',
  ]);
});

test.each(['+256\ufe0d-700-000001', '٠٧٠٠٠٠٠٠٠١', '٠٧٠٠٠٠٠٠٠١ / ٠٧٠٠٠٠٠٠٠٢'])('the phone %s is read', async (phone) => {
  expect((await preview(`${HEADER}\n${person('Al')},${phone}`)).read).toEqual(['Al al@example.org 0700000001']);
});

test('a phone with a digit too many is imported with a word of doubt', async () => {
  const [{ problem, note }] = (await preview(`${HEADER}\n${person('Al')},07000000011`)).rows;
  expect([problem, note]).toEqual([undefined, expect.stringContaining('a digit too many')]);
});

test('a second table further down, with other columns, is offered by itself', async () => {
  const list = 'Name,Email\nAl,al@example.org\nBo,bo@example.org\n\nHall,Email,Name\nNile,cy@example.org,Cy';
  expect(await preview(list)).toMatchObject({
    read: ['Al al@example.org', 'Bo bo@example.org'],
    leftOut: ['Other tables: From row 5'],
  });
  expect((await preview(list, { chosen: 1 })).read).toEqual(['Cy cy@example.org']);
});

test('headings are found under 60 rows of notes', async () => {
  expect(
    await preview(`${'A note\n'.repeat(60)}Club,Name,Phone,Email\n\nNile,Al,,\nNile,Bo,,bo@example.org`),
  ).toMatchObject({
    read: ['Al', 'Bo bo@example.org'],
    leftOut: ['Above the headings: rows 1 to 60', 'Unused columns: A (Club)'],
  });
});

test('headings on two rows, some merged, are read as one', async () => {
  const rows = [
    ['Name', 'Contact'],
    ['', 'Email', 'Phone'],
    [...person('Al'), 700000001],
  ];
  const bytes = workbook({ List: { rows, '!merges': ['A1:A2', 'B1:C1'].map(utils.decode_range) } });
  expect((await preview(bytes)).read).toEqual(['Al al@example.org 0700000001']);
});
