import { parse } from 'csv-parse/sync';
import { button, downloadBy, expect, items, navigate, signIn, test } from '../support/browser';
import { aQuiz, RIGHT } from '../support/server';

const play = (server, as, { id, version }, answers) =>
  server.write(as, 'quiz.attempt', { quizId: id, version, answers });

test('an admin who corrected an answer is offered to mark the attempts again', async ({ page, server }) => {
  const quizzes = server.admin.collection('quizzes');
  const quiz = await quizzes.create(aQuiz());
  await play(server, await server.member(), quiz, RIGHT.with(0, 1));
  await quizzes.update(quiz.id, { questions: quiz.questions.with(0, { ...quiz.questions[0], answer: 1 }) });
  await signIn(page, server.admin, `/admin/quiz-results/${quiz.id}`);
  await expect(items(page, 'Scores')).toHaveText([/4 of 5/]);
  await button(page, 'Mark again').click();
  await button(page.getByRole('dialog'), 'Mark again').click();
  await expect(items(page, 'Scores')).toHaveText([/5 of 5/]);
  await expect(page.getByText('This quiz has been corrected')).toBeHidden();
});

test('an admin’s own attempt is neither charted nor exported as ranked', async ({ page, server }) => {
  const quiz = await server.superuser.collection('quizzes').create(aQuiz());
  await signIn(page, server.admin, `/quiz/${quiz.id}`);
  await expect(page.getByText('You can read the answers, so your attempt will not be ranked.')).toBeVisible();
  await play(server, server.admin, quiz, RIGHT);
  await play(server, await server.member(), quiz, RIGHT.with(0, 1));
  await navigate(page, `/admin/quiz-results/${quiz.id}`);
  await expect(page.getByRole('figure', { name: 'Question 1' })).toContainText('Makkah0 (0%)Madinah1 (100%)');
  const exported = parse(await downloadBy(button(page, 'Export CSV')), { bom: true, columns: true });
  expect(exported.map(({ Attempt }) => Attempt)).toEqual(['officer', 'ranked']);
});
