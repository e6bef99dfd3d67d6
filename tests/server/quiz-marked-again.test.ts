import { expect, test } from 'vitest';
import { aQuiz, newId, RIGHT } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const quizzes = server.admin.collection('quizzes');
const [early, later, misled] = [await server.member(), await server.member(), await server.member()];
/** The right answers once the first question's has been corrected. */
const TRUE = RIGHT.with(0, 1);

const attempt = (as, { id, version }, answers) => server.write(as, 'quiz.attempt', { quizId: id, version, answers });
const correct = ({ id, questions }) =>
  quizzes.update(id, { questions: questions.with(0, { ...questions[0], answer: 1 }) });
const markAgain = ({ id }) => server.call(`/api/jamaa/quizzes/${id}/mark-again`, { as: server.admin, method: 'POST' });
const scoresOf = (as, { id }) =>
  as.collection('quizScores').getFullList({ filter: `quizId = "${id}"`, sort: 'practice' });
const board = async (as, { id }) => (await server.call(`/api/jamaa/leaderboards/${id}`, { as })).body;

async function correctedQuiz(values = {}) {
  const quiz = await quizzes.create(aQuiz(values));
  await attempt(early, quiz, TRUE);
  await attempt(misled, quiz, RIGHT);
  await attempt(later, await correct(quiz), TRUE);
  return quiz;
}

test('once a corrected quiz is marked again, equal answers share a rank', async () => {
  const quiz = await correctedQuiz();
  const own = async (as) => (await board(as, quiz)).rows.find((row) => row.own);
  expect(await own(early)).toMatchObject({ rank: 3, score: 4 });
  expect((await markAgain(quiz)).body).toEqual({ changed: 2 });
  expect(await Promise.all([early, later, misled].map(own))).toMatchObject([
    { rank: 1, score: 5 },
    { rank: 1, score: 5 },
    { rank: 3, score: 4 },
  ]);
});

test("a member's phone gets the new score and the corrected answer", async () => {
  const quiz = await correctedQuiz();
  const { cursor } = await server.pull(early);
  await markAgain(quiz);
  const { changes } = await server.pull(early, cursor);
  expect(changes).toMatchObject([
    { kind: 'quizScores', data: { score: 5, review: TRUE.map((answer) => ({ answer })) } },
  ]);
});

test('marking again is in the audit log once, however often it is asked for', async () => {
  const quiz = await correctedQuiz({ title: 'Twice' });
  await markAgain(quiz);
  expect((await markAgain(quiz)).body).toEqual({ changed: 0 });
  expect(await server.admin.collection('audit').getFullList({ filter: 'what ~ "Twice"' })).toMatchObject([
    {
      topic: 'quiz',
      what: 'Marked the quiz “Twice” again, by its corrected answers',
      by: expect.stringContaining('@'),
    },
  ]);
});

test('marking again before the quiz closes gives away no answer and no practice score', async () => {
  const quiz = await correctedQuiz({ closesAt: '2099-01-01 00:00:00.000Z' });
  await attempt(early, quiz, TRUE);
  await markAgain(quiz);
  expect(await scoresOf(early, quiz)).toMatchObject([
    { score: 5, revealed: false, review: null },
    { score: 0, revealed: false, review: null },
  ]);
});

test('an attempt at the old questions that arrives afterwards is marked by the corrected answer', async () => {
  const quiz = await quizzes.create(aQuiz());
  await markAgain(await correct(quiz));
  await attempt(early, quiz, TRUE);
  expect(await scoresOf(early, quiz)).toMatchObject([{ score: 5 }]);
});

test('marking a quiz that is gone says so', async () => {
  expect(await markAgain({ id: newId().slice(0, 15) })).toMatchObject({
    status: 404,
    body: { message: 'Quiz not found.' },
  });
});

test('whoever wrote a quiz is not ranked in it, even after they stop being an officer', async () => {
  const author = await server.member();
  const setRole = (role) => server.superuser.collection('users').update(author.id, { role });
  await setRole('admin');
  const quiz = await author.collection('quizzes').create(aQuiz());
  await attempt(author, quiz, RIGHT);
  await attempt(early, quiz, TRUE);
  await setRole('user');
  expect(await board(early, quiz)).toMatchObject({ players: 1, rows: [{ rank: 1, own: true }] });
});

test('every attempt is marked again, though they take several transactions', async () => {
  const quiz = await quizzes.create(aQuiz());
  for (let made = 0; made < 51; made++) await attempt(early, quiz, TRUE);
  expect((await markAgain(await correct(quiz))).body).toEqual({ changed: 51 });
  expect((await scoresOf(early, quiz)).map(({ score }) => score)).toEqual(Array(51).fill(5));
});
