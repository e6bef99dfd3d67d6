import { expect, test } from 'vitest';
import { readTable } from '@/features/core/admin/table/read-table';
import { guessTable, memberTables } from './guess-columns';
import { readMembers } from './read-members';

async function read(content, chosen = undefined) {
  const { sheets, likeliest } = memberTables(await readTable(new Blob([content])));
  return readMembers(guessTable(sheets[chosen ?? likeliest]), 2027);
}

const DETAILS = {
  brotherOrSister: 'sister',
  college: 'Law',
  courseOfStudy: 'LLB',
  finishingYear: '2029',
  hall: 'Nile',
  studentNumber: '2400700123',
};

test.each([
  [
    'our export',
    'Name,Brother or sister,College,Course,Year of finishing,Hall or hostel,Student number',
    'Amina,Sister,Law,LLB,2029,Nile,2400700123',
  ],
  [
    'a class list',
    'No.,REG. NO,STUDENT NO,NAME,SEX,YEAR,PROGRAMME,FACULTY,HALL,Expected graduation',
    '1,24/U/7,"2,400,700,123",Amina,F,2,LLB,Law,Nile,2028/29',
  ],
  [
    'a form',
    'Your name,Are you a brother or a sister?,Which college are you in?,Course code,Name of your course,Year of birth,When do you finish?,Guardian’s residence,Which hall do you stay in?,Student ID',
    "Amina,Female,Law,X1,LLB,2004,June 2029,Jinja,Nile,'2400700123",
  ],
])('the details are found under the headings of %s', async (_what, header, row) => {
  expect(await read(`${header}\n${row}`)).toMatchObject([{ member: { name: 'Amina', email: '' }, details: DETAILS }]);
});

test.each([
  ['Student No', '2.4007E+09', 'Excel has shortened the student number'],
  ['Sex', 'X', 'neither brother nor sister'],
  ['Year of finishing', 'Year 2', 'Year of finishing must be a year'],
])('under %s, “%s” makes a bad row and is not guessed', async (heading, cell, problem) => {
  expect((await read(`Name,${heading}\nAli,${cell}\nAmina,${heading === 'Sex' ? 'F' : 2029}`))[0].problem).toContain(
    problem,
  );
});

test('with no emails, a row that reads like headings is a person, and a total is not', async () => {
  const rows = await read('Year 1\nName,Hall,College\nIsmail Namembwa,Nile Hall,College of Law\nSISTERS\nTotal: 1');
  expect(rows.map(({ member, problem, note }) => problem ?? note ?? member.name)).toEqual([
    'Ismail Namembwa',
    expect.stringContaining('only a name'),
    expect.stringContaining('a total'),
  ]);
});

test.each(['***', '-----', '27'])('a line of just %s under the list is not a person', async (line) => {
  expect((await read(`Name,Hall\nعمر,Nile\n${line}`)).map(({ problem }) => problem)).toEqual([
    undefined,
    'This has no letters, so it is not a name.',
  ]);
});

test('a list of names alone loses its heading', async () => {
  expect((await read('Name\nAli Kato')).map(({ member }) => member.name)).toEqual(['Ali Kato']);
});

test('a second table with no emails is not read by the first one’s headings', async () => {
  const list = 'Name,Hall\nAli,Nile\n\nCourse,Name\nLaw,Amina';
  expect(await read(list, 1)).toMatchObject([{ member: { name: 'Amina' }, details: { courseOfStudy: 'Law' } }]);
});

test('a row repeats another only if more than a phone or a name agrees', async () => {
  const rows = await read(
    'Name,Phone\nAli Kato,0700000001\nKato Ali,700000001\nAmina Kato,0700000001\nAli Kato,0700000002',
  );
  expect(rows.map(({ repeats }) => repeats)).toEqual([undefined, 2, undefined, undefined]);
});

test('someone who sent a form twice gets the details of both rows, and a value that differs is named', async () => {
  const [first, second] = await read(
    'Name,Email,Phone,Course,Hall\nAli Kato,,0700000001,Law,\nKato Ali,ali@example.org,0700000001,Nursing,Nile',
  );
  expect(first).toMatchObject({
    member: { name: 'Ali Kato', email: 'ali@example.org' },
    details: { courseOfStudy: 'Law', hall: 'Nile' },
  });
  expect(second).toMatchObject({ repeats: 2, note: 'Left out, as row 2 differs: Nursing.' });
});

test('a row with only a name does not swallow two people of that name', async () => {
  const rows = await read('Name,Phone\nAli Kato,\nAli Kato,0700000001\nAli Kato,0700000002');
  expect(rows.filter(({ repeats }) => !repeats).map(({ member }) => member.phone)).toEqual([
    '0700000001',
    '0700000002',
  ]);
});

test('a row that has an earlier one’s email under another name adds nothing to it, and says so', async () => {
  const [first, second] = await read('Name,Email,Hall\nAli Kato,kato@example.org,\nAmina Nakato,kato@example.org,Nile');
  expect([first.details.hall, second.note]).toEqual(['', expect.stringContaining('under another name')]);
});

test.each(['2.029', '2.029E+03', '12/06/2029', '2028-2029'])('the year of finishing %s is 2029', async (cell) => {
  expect((await read(`Name;Year of finishing\nAli;${cell}`))[0].details.finishingYear).toBe('2029');
});

test('the time at which a form was completed is no year of finishing', async () => {
  expect((await read('Completion time,Name\n2027-01-05 09:14,Ali'))[0].details.finishingYear).toBe('');
});

test('text with no headings and no contacts is not a list of people', async () => {
  expect((await read('Minutes of the meeting\nOpening prayer'))[0].problem).toContain('needs headings');
});
