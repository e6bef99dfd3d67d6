import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { phoneCell, toCsv } from '@/features/core/admin/csv';
import { readTable } from '@/features/core/admin/table/read-table';
import { guessTable, memberTables } from './guess-columns';
import { readMembers } from './read-members';

async function read(content) {
  const { sheets, likeliest } = memberTables(await readTable(new Blob([await content])));
  return readMembers(guessTable(sheets[likeliest]), 2027);
}

const EXPECTED = [
  { name: 'Zoë Nakato', email: 'zoe@example.org', phone: '0772123456' },
  { name: 'Ali Kato', email: 'ali@example.org', phone: '0700000001' },
];
const CLEAN = 'Name,Email,Phone\nZoë Nakato,zoe@example.org,0772123456\nAli Kato,ali@example.org,0700000001\n';

test.each([
  ['semicolons, a mark and CRLF', `\ufeff${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['a title and empty rows', `Names and emails of members\n\n${CLEAN.replaceAll('\n', '\n,,\n')}`],
  ['no header', CLEAN.replace(/.*\n/, '')],
  ['headings in Luganda', CLEAN.replace(/.*/, 'Erinnya,Ebbaluwa,Essimu')],
  [
    'the questions of a Google Form',
    `Timestamp,Username,Name of your course,What is your full name?,Next of kin's phone,Your WhatsApp number (active)
2027/01/05 9:14:02 AM GMT+3,Zoe@Example.org ,Law,Zoë Nakato,0711111111,+256 772-123456
2027/01/05 9:20:40 AM GMT+3,ali@example.org,Medicine,Ali  Kato,0722222222,700000001`,
  ],
  [
    'a class list with the name in two columns',
    `FACULTY OF LAW,,,,,\nNo.,STUDENT NO,SURNAME,OTHER NAMES,TEL. NO,E-MAIL
1,2400700123,Nakato,Zoë,0772123456 / 0751000000,Zoë <zoe@example.org>
2,2400700124,Kato,Ali,(0700) 000001,mailto:ali@example.org`,
  ],
  [
    'an .xlsx with numbers for phones, on its second sheet',
    writeXlsxFile([
      { data: [['Read me']] },
      {
        data: [
          ['PHONE', 'email address', 'Full name'],
          [772123456, 'zoe@example.org', 'Zoë Nakato'],
          [256700000001, 'ali@example.org', 'Ali Kato'],
        ],
      },
    ]).toBuffer(),
  ],
])('a list with %s reads like the clean one', async (_how, content) => {
  expect((await read(content)).map(({ member, problem }) => problem ?? member)).toEqual(EXPECTED);
});

test.each([
  [
    'Gender,Name of university student,Email,Working phone number',
    'Female,Amina Nakato,a@example.org,0772123456 0701234567',
  ],
  ['Name of your association,Your name,Email,Mob. No', 'Hill MSA,Amina Nakato,a@example.org,O772123456'],
  ['Full name,Other names,Surname,Email,Tel', 'Amina Nakato,Amina,Nakato,a@example.org,"0772123456,701234567"'],
  ['Name,Surname,Email,Tel', 'Amina Nakato,Nakato,a@example.org,0772123456'],
  ['Name,Surname,Email,Tel', 'Amina,Nakato,a@example.org,0772123456'],
])('under “%s” the member is found', async (header, row) => {
  expect((await read(`${header}\n${row}`))[0].member).toEqual({
    name: 'Amina Nakato',
    email: 'a@example.org',
    phone: '0772123456',
  });
});

test.each(['dot.@example.org', 'a..b@example.org', 'c@-example.org', 'j@example.123'])(
  '%s is a bad row, since the server would refuse it',
  async (email) => {
    expect((await read(`Name,Email\nAli,${email}`))[0].problem).toMatch(/^Email must look like/);
  },
);

test('a student number is not taken for a phone, nor a course for a name', async () => {
  expect((await read('Course,Email,Tel\nLaw,ali@example.org,'))[0].problem).toBe('Name is required.');
  expect((await read('Name,Student No,Email\nAli,2400700124,ali@example.org'))[0].member.phone).toBe('');
});

test('bad rows and repeats are named by their row', async () => {
  const rows = await read(
    'Name,Email,Phone\nA B,a@example.org,N/A\n\nC D,c@example.org,2.56772E+11\nE F,e-at-example,\n,g@example.org,123\nA B,A@example.org,',
  );
  expect(rows.map(({ number, problem, repeats }) => [number, problem ?? repeats])).toEqual([
    [2, undefined],
    [4, expect.stringContaining('Excel has shortened the phone number to 2.56772E+11')],
    [5, 'Email must look like name@example.org.'],
    [6, 'Name is required. Phone number must be 10 to 15 digits.'],
    [7, 2],
  ]);
});

test('our own export reads back whole', async () => {
  const members = ['عائشة', '=Ali', '+Ali', '-Ali', '@Ali'].map((name, index) => ({
    name,
    email: `${index}@example.org`,
    phone: index ? '254712345678' : '0772123456',
  }));
  const csv = toCsv(members, {
    Name: ({ name }) => name,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phoneCell(phone),
  });
  expect((await read(csv)).map(({ member }) => member)).toEqual(members);
});
