import { parse } from 'csv-parse/sync';
import writeXlsxFile from 'write-excel-file/node';
import {
  button,
  downloadBy,
  everythingStored,
  expect,
  field,
  fill,
  heading,
  items,
  link,
  navigate,
  radio,
  readyForOffline,
  region,
  setOnline,
  signIn,
  signOut,
  test,
} from '../support/browser';
import { aQuiz, RIGHT } from '../support/server';

const question = (page, number) => page.getByRole('heading', { name: `Question ${number}: Question text ${number}` });
const secondsLeft = async (page) => Number.parseInt(await page.getByRole('timer').textContent(), 10);

async function answer(page, option, last = false) {
  await radio(page, option).check();
  await button(page, last ? 'Finish' : 'Next').click();
}

test('a quiz is played offline, through a reload and a double tap, marked once, and reviewed after it closes', {
  tag: ['@offline', '@new'],
}, async ({ page, context, server, network }) => {
  const quizzes = server.admin.collection('quizzes');
  const { id } = await quizzes.create(aQuiz({ closesAt: '2099-01-01 00:00:00Z' }));
  await page.clock.install();
  await signIn(page, await server.member({ name: 'Amina Nakato' }), '/quiz');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await page.getByRole('link', { name: /^Seerah/ }).click();
  await page.getByRole('switch').check();
  await button(page, 'Start quiz').click();
  await radio(page, 'Makkah').dblclick();
  await button(page, 'Next').dblclick();

  // The second by keyboard alone.
  await expect(question(page, 2)).toBeFocused();
  for (const key of ['Tab', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(question(page, 3)).toBeVisible();
  await page.clock.fastForward(20_000);
  await page.reload();
  await expect(question(page, 3)).toBeVisible();
  expect(await secondsLeft(page)).toBeLessThanOrEqual(40);
  expect(await secondsLeft(page)).toBeGreaterThan(20);
  await answer(page, 'Taif');
  await answer(page, 'Badr');
  await answer(page, 'Badr', true);
  await expect(page.getByText('Your answers are saved on this phone')).toBeVisible();

  await setOnline(context, network, true);
  await expect(page.getByText('Quiz submitted!')).toBeVisible();
  await expect(items(page, 'Attempts')).toHaveText([/^4 of 5/]);
  await expect(items(page, 'Leaderboard')).toHaveText(['1Amina (you)4 of 5']);
  await expect(page.getByText('The answers come out once the quiz has closed.')).toBeVisible();
  expect(await everythingStored(page)).not.toMatch(/Secret|"answer"/);
  await page.getByRole('switch').click();
  await expect(items(page, 'Leaderboard')).toHaveText(['1A member (you)4 of 5']);

  await quizzes.update(id, { closesAt: '2020-01-01 00:00:00Z' });
  await server.superuser.crons.run('jamaa-quiz-answers');
  await button(page, 'Review answers').click();
  await expect(items(page, 'Review').last()).toHaveText(/Wrong.*You said: BadrThe answer: MakkahSecret reason 5/);
  await link(page, 'Quizzes').click();
  await radio(page, 'Closed').click();
  await expect(items(page, 'Quizzes')).toHaveText([/You scored 4 of 5/]);
});

test('closed quizzes and their results are fetched when asked for, and then open with no network', {
  tag: '@offline',
}, async ({ page, context, server, network }) => {
  const [member, quizzes] = [await server.member(), server.admin.collection('quizzes')];
  const closedIn = (year) => quizzes.create(aQuiz({ title: `Quiz of ${year}`, closesAt: `${year}-01-01 12:00:00Z` }));
  const [newer, older, withdrawn] = [await closedIn(2024), await closedIn(2020), await closedIn(2019)];
  await quizzes.create(aQuiz({ title: 'Always open' }));
  for (const { id, version } of [newer, older, withdrawn]) {
    await server.write(member, 'quiz.attempt', { quizId: id, version, answers: RIGHT });
  }
  await quizzes.update(withdrawn.id, { published: false });
  await signIn(page, member, '/quiz');
  await expect(items(page, 'Quizzes')).toHaveText([/^Always open/]);
  await readyForOffline(page);
  await setOnline(context, network, false);
  await radio(page, 'Closed').click();
  await expect(page.getByText('Closed quizzes are not on this phone')).toBeVisible();
  await expect(items(page, 'Quizzes')).toHaveText([/^Quiz of 2019An earlier quiz/]);
  await navigate(page, `/quiz/${older.id}`);
  await expect(page.getByText('This quiz is not on this phone')).toBeVisible();
  await setOnline(context, network, true);
  await expect(items(page, 'Attempts')).toHaveText([/^5 of 5/]);

  const listed = [/^Quiz of 2024.*You scored 5/, /^Quiz of 2020.*You scored 5/, /^Quiz of 2019No longer offered/];
  await navigate(page, '/quiz?when=closed');
  await expect(items(page, 'Quizzes')).toHaveText(listed);
  await setOnline(context, network, false);
  await page.reload();
  await expect(items(page, 'Quizzes')).toHaveText(listed);
});

test('a question expires at zero and while the app is hidden, the next starts on return, and a late attempt is kept unranked', {
  tag: '@new',
}, async ({ page, server }) => {
  const quizzes = server.admin.collection('quizzes');
  const { id } = await quizzes.create(aQuiz({ questions: aQuiz().questions.slice(0, 3) }));
  await page.clock.install();
  await signIn(page, await server.member(), `/quiz/${id}`);
  await button(page, 'Start quiz').click();
  await expect(question(page, 1)).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(question(page, 2)).toBeVisible();

  await signOut(page);
  await button(page, 'Stay signed in').click();

  const setHidden = (hidden) =>
    page.evaluate((value) => Object.defineProperty(document, 'hidden', { value, configurable: true }) && null, hidden);
  await setHidden(true);
  for (const away of [65_000, 25_000]) await page.clock.fastForward(away);
  await setHidden(false);
  await expect(question(page, 3)).toBeVisible();
  expect(await secondsLeft(page)).toBeGreaterThan(45);

  // Neither of these may change the attempt under way.
  await quizzes.update(id, { closesAt: '2020-01-01 00:00:00Z', questions: aQuiz().questions.slice(3) });
  await answer(page, 'Taif', true);
  await expect(items(page, 'Attempts')).toHaveText([/^1 of 3.*Late.*kept but not ranked/]);
  await expect(page.getByText('Nobody has a ranked attempt yet.')).toBeVisible();
  await navigate(page, '/quiz/nosuchquiz00000');
  await expect(page.getByText('Quiz not found')).toBeVisible();
});

test('an admin writes a quiz through a reload, imports, reorders, previews, drafts and publishes it', async ({
  page,
  desk,
  server,
}) => {
  await signIn(page, await server.member(), '/quiz');
  await signIn(desk, server.admin, '/admin/quizForm');
  await fill(desk, { Title: 'Fiqh <1>', 'Closing time (optional)': '2099-03-12T21:00' });
  const first = region(desk, 'Question 1');
  await fill(first, {
    Question: 'Typed?',
    'Option A': 'Yes',
    'Option B': 'No',
    'Option C': 'Maybe',
    'Option D': 'Never',
    Marks: '2',
  });
  await desk.reload();
  await expect(field(first, 'Option D')).toHaveValue('Never');

  await field(desk, 'Closing time (optional)').press('Backspace');
  await button(desk, 'Save as draft').click();
  await expect(field(desk, 'Closing time (optional)')).toHaveAccessibleDescription('This is only partly filled in.');
  await fill(desk, { 'Closing time (optional)': '2099-03-12T21:00' });

  await button(desk, 'Import').click();
  const dialog = desk.getByRole('dialog');
  await field(dialog, 'Choose a CSV or .xlsx').setInputFiles({
    name: 't.csv',
    mimeType: 'text/csv',
    buffer: await downloadBy(button(dialog, 'Template')),
  });
  await expect(dialog.getByText('1 question ready.')).toBeVisible();
  await fill(dialog, { 'Or paste from a spreadsheet': 'Pasted?\ta\tb\tc\t\tA' });
  await expect(items(dialog, 'Preview')).toHaveText([/Row 1: Pasted\?Option D is required/]);
  // The second sheet is large enough for the library to want a worker, which the page's policy forbids.
  const filler = Array.from({ length: 20_000 }, (_, index) => [index, index]);
  const rows = [
    ['Week 3'],
    ['Answer', 'Question', 'A', 'B', 'C', 'D'],
    ['كثير', 'كم؟', 'قليل', 'كثير', 1, 2],
    [3, 'Rakahs?', 2, 3, 4, 5],
  ];
  const buffer = await writeXlsxFile([
    { data: filler, sheet: 'Marks' },
    { data: rows, sheet: 'Quiz' },
  ]).toBuffer();
  await field(dialog, 'Choose a CSV or .xlsx').setInputFiles({
    name: 'quiz.xlsx',
    mimeType: 'application/octet-stream',
    buffer,
  });
  await expect(items(dialog, 'Preview')).toHaveText([
    /Row 4: Rakahs\?The answer “3” is ambiguous/,
    'Row 3: كم؟B. كثير',
  ]);
  await button(dialog, 'Add all, and mend them here').click();
  await button(desk, 'Move question 2 up').click();
  await expect(heading(desk, 'Question 1')).toBeFocused();
  await button(desk, 'Save as draft').click();
  await expect(desk.getByText('Quiz created successfully')).toBeVisible();
  await expect(page.getByText('No quiz is open just now.')).toBeVisible();

  await link(desk, 'Edit Fiqh <1>').click();
  await desk.getByRole('switch').check();
  await button(desk, 'Publish quiz').click();
  await expect(desk.getByText('Question 2: Pick the right answer.')).toBeVisible();
  await radio(region(desk, 'Question 2'), 'A').check();
  await radio(region(desk, 'Question 3'), 'B').check();
  await button(desk, 'Preview').click();
  await answer(dialog, 'كثير');
  await answer(dialog, 'Yes');
  await answer(dialog, '5', true);
  await expect(dialog.getByText('3 of 4')).toBeVisible();
  await button(dialog, 'Close preview').click();
  await button(desk, 'Publish quiz').click();
  await expect(page.getByRole('link', { name: /^Fiqh <1>/ })).toContainText(
    '3 questions · 4 marks · Closes Thu 12 Mar 2099, 21:00',
  );
  expect(await server.admin.collection('quizScores').getFullList()).toEqual([]);
});

test('an admin sees each score and how each question was answered, exports them, and deletes the quiz', async ({
  page,
  server,
}) => {
  const { id, version } = await server.admin.collection('quizzes').create(aQuiz({ closesAt: '2099-01-01 00:00:00Z' }));
  const [amina, yusuf] = [await server.member({ name: 'عائشة' }), await server.member({ name: '=Yusuf' })];
  await signIn(page, server.admin, `/admin/quiz-results/${id}`);
  await expect(page.getByText('Nobody has played it yet')).toBeVisible();
  for (const [member, answers] of [
    [amina, RIGHT],
    [yusuf, [-1, 1, 0, 0, 0]],
    [yusuf, RIGHT],
  ])
    await server.write(member, 'quiz.attempt', { quizId: id, version, answers });
  await expect(items(page, 'Scores')).toHaveText([/^عائشة.*5 of 5/, /^=Yusuf.*2 of 5/, /Practice5 of 5/]);
  await expect(page.getByRole('figure', { name: 'Question 1' }).getByRole('listitem')).toHaveText([
    'Makkah1 (50%)',
    'Madinah0 (0%)',
    'Taif0 (0%)',
    'Badr0 (0%)',
    'No answer1 (50%)',
  ]);
  expect(parse(await downloadBy(button(page, 'Export CSV')), { bom: true, columns: true })).toMatchObject([
    { Name: 'عائشة', Score: '5', Attempt: 'ranked' },
    { Name: "'=Yusuf", Score: '2', Answers: '? B A A A' },
    { Score: '5', Attempt: 'practice' },
  ]);
  await link(page, 'Manage quizzes').click();
  await button(page, 'Delete Seerah').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(heading(page, 'Seerah')).toBeHidden();
});

test('an admin who lost the role while writing a quiz is told Unauthorized', async ({ page, server }) => {
  await server.setRole(await server.member(), 'admin');
  await signIn(page, server.admin, '/admin/quizForm');
  await fill(page, { Title: 'Seerah' });
  // Only as the quiz leaves: a phone that hears of it sooner closes the form.
  await page.route('**/api/collections/quizzes/records', async (route) => {
    await server.sql(`UPDATE users SET role = 'user' WHERE id = '${server.admin.id}'`);
    await route.continue();
  });
  await button(page, 'Save as draft').click();
  await expect(page.getByText('Unauthorized')).toBeVisible();
});
