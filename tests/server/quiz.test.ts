import { expect, test } from 'vitest';
import { listen } from '../support/realtime';
import { aQuiz, newId, RIGHT } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const quizzes = server.admin.collection('quizzes');
const [member, other] = [await server.member({ name: 'Amina Nakato' }), await server.member({ name: 'Yusuf Kato' })];
const [FUTURE, PAST] = ['2099-01-01 00:00:00.000Z', '2020-01-01 00:00:00.000Z'];
const [FOUR_RIGHT, NONE_RIGHT] = [
  [0, 1, 2, 3, 1],
  [1, 0, -1, 0, 3],
];

const attempt = (as, { id, version }, answers, { extra = {}, ...options } = {}) =>
  server.write(as, 'quiz.attempt', { quizId: id, version, answers, ...extra }, options);
const scoresOf = (as, { id }) =>
  as.collection('quizScores').getFullList({ filter: `quizId = "${id}"`, sort: 'practice,created' });
const board = async (as, { id }) => (await server.call(`/api/jamaa/leaderboards/${id}`, { as })).body;

test('4 of 5 right is 4 of 5, stored once however often it arrives, and no right answer is a stored 0', async () => {
  const [quiz, id] = [await quizzes.create(aQuiz()), newId()];
  await Promise.all([
    attempt(member, quiz, FOUR_RIGHT, { id }),
    attempt(member, quiz, FOUR_RIGHT, { id }),
    attempt(other, quiz, NONE_RIGHT),
  ]);
  expect(await scoresOf(member, quiz)).toMatchObject([
    { score: 4, total: 5, practice: false, revealed: true, review: aQuiz().questions },
  ]);
  expect(await scoresOf(other, quiz)).toMatchObject([{ score: 0, total: 5 }]);
});

test('a member cannot write a score, in an attempt or beside one', async () => {
  const quiz = await quizzes.create(aQuiz({ closesAt: FUTURE }));
  await attempt(member, quiz, NONE_RIGHT, { extra: { score: 5, total: 1, revealed: true, userId: other.id } });
  const [own] = await scoresOf(member, quiz);
  expect(own).toMatchObject({ score: 0, total: 5, revealed: false });
  await expect(member.collection('quizScores').update(own.id, { score: 5 })).rejects.toMatchObject({ status: 403 });
  await expect(member.collection('quizScores').create({ ...own, id: newId(), score: 5 })).rejects.toMatchObject({
    status: 403,
  });
  await expect(server.superuser.collection('quizScores').update(own.id, { score: 5 })).rejects.toThrow(/server alone/);
});

test('no answer is to be had early, by list, filter, sort, expand, realtime, sync or practice; all come at closing', async () => {
  const curious = await server.member();
  const heard = await listen(server, curious, [
    'quizzes/*',
    'quizVersions/*',
    'quizScores/*',
    'signals/members00000000',
  ]);
  const quiz = await quizzes.create(aQuiz({ closesAt: FUTURE }));
  await quizzes.create(aQuiz({ title: 'A draft', published: false }));
  const answers = [await attempt(curious, quiz, FOUR_RIGHT), await attempt(curious, quiz, RIGHT)];

  const queries = [
    '',
    'filter=questions~"Secret"',
    'sort=questions',
    'expand=quizId,version,userId.quizzes_via_createdBy,quizzes_via_createdBy,quizScores_via_userId',
    'filter=@collection.quizzes.questions?~"Secret"',
    'filter=quizzes_via_createdBy.questions?~"Secret"',
  ];
  async function everythingReadable() {
    const lists = ['quizzes', 'quizVersions', 'quizScores', 'users'].flatMap((name) =>
      queries.map((query) => `/api/collections/${name}/records?${query}`),
    );
    const paths = [
      ...lists,
      `/api/collections/quizzes/records/${quiz.id}`,
      `/api/collections/quizVersions/records/${quiz.version}`,
      '/api/jamaa/pull',
      `/api/jamaa/leaderboards/${quiz.id}`,
    ];
    return [heard, ...answers, ...(await Promise.all(paths.map((path) => server.call(path, { as: curious }))))]
      .map(({ text }) => text)
      .join();
  }
  await expect.poll(() => heard.text).toContain('"practice":true');
  const early = await everythingReadable();
  expect(early).toContain('Question text 1');
  expect(early).not.toMatch(/Secret|"answer"|A draft/);
  const guess = (filter) =>
    curious
      .collection('quizScores')
      .getList(1, 1, { filter })
      .then(
        ({ totalItems }) => totalItems,
        () => 0,
      );
  expect([await guess('review ~ "Secret"'), await guess('score = 5'), await guess('score = 4')]).toEqual([0, 0, 1]);

  await quizzes.update(quiz.id, { closesAt: PAST });
  await server.superuser.crons.run('jamaa-quiz-answers');
  await expect
    .poll(async () => (await scoresOf(curious, quiz)).map(({ revealed, score }) => [revealed, score]))
    .toEqual([
      [true, 4],
      [true, 5],
    ]);
  expect(JSON.stringify(await server.pull(curious))).toContain('Secret reason 5');
  expect(JSON.stringify(await server.pull(await server.member()))).not.toContain('Secret');
});

test('the minute’s job leaves an open quiz alone', async () => {
  const [open, closed] = [
    await quizzes.create(aQuiz({ closesAt: FUTURE })),
    await quizzes.create(aQuiz({ closesAt: FUTURE })),
  ];
  for (const quiz of [open, closed]) await attempt(member, quiz, RIGHT);
  await quizzes.update(closed.id, { closesAt: PAST });
  await server.superuser.crons.run('jamaa-quiz-answers');
  await expect.poll(() => scoresOf(member, closed)).toMatchObject([{ revealed: true }]);
  expect(await scoresOf(member, open)).toMatchObject([{ revealed: false, review: null }]);
});

test('an attempt is marked by the version that it was made on, whatever was edited since', async () => {
  const before = await quizzes.create(aQuiz());
  const after = await server.superuser
    .collection('quizzes')
    .update(before.id, { questions: aQuiz().questions.slice(1).toReversed() });
  await attempt(member, before, RIGHT);
  await attempt(other, after, [0, 3, 2, 1]);
  expect(await scoresOf(member, before)).toMatchObject([{ score: 5, total: 5, review: aQuiz().questions }]);
  expect(await scoresOf(other, after)).toMatchObject([{ score: 4, total: 4 }]);
  expect((await quizzes.update(before.id, { title: 'Renamed', version: before.version })).version).toBe(after.version);
});

test('the leaderboard ranks first attempts in time, and names only those who agree, by first name', async () => {
  const [quiz, third, late] = [await quizzes.create(aQuiz()), await server.member(), await server.member()];
  await attempt(member, quiz, FOUR_RIGHT, { extra: { showName: true } });
  await attempt(other, quiz, FOUR_RIGHT);
  await Promise.all([attempt(third, quiz, NONE_RIGHT), attempt(third, quiz, NONE_RIGHT)]);
  await attempt(third, quiz, RIGHT);
  await quizzes.update(quiz.id, { closesAt: PAST });
  await attempt(late, quiz, RIGHT, { extra: { showName: true }, earlier: { seal: 'made up' } });
  expect(await scoresOf(late, quiz)).toMatchObject([{ score: 5, late: true }]);
  const rows = async () =>
    (await board(third, quiz)).rows.map(({ rank, name, score, own }) => [rank, name, score, own]);
  expect(await rows()).toEqual([
    [1, 'Amina', 4, false],
    [1, '', 4, false],
    [3, '', 0, true],
  ]);
  await server.write(member, 'quiz.name', { quizId: quiz.id, showName: false });
  expect(JSON.stringify(await board(other, quiz))).not.toContain('Amina');
  expect((await server.call(`/api/jamaa/leaderboards/${quiz.id}`)).status).toBe(401);
});

test('an attempt that was on time stays so after a restore, but not with other answers', async () => {
  const quiz = await quizzes.create(aQuiz({ closesAt: FUTURE }));
  const restore = await server.backUp();
  const [honest, sly] = [(await attempt(member, quiz, FOUR_RIGHT)).body, (await attempt(other, quiz, FOUR_RIGHT)).body];
  await restore();
  await quizzes.update(quiz.id, { closesAt: PAST });
  await attempt(member, quiz, FOUR_RIGHT, { id: honest.id, earlier: honest.result });
  await attempt(other, quiz, RIGHT, { id: sly.id, earlier: sly.result });
  expect([(await scoresOf(member, quiz))[0].late, (await scoresOf(other, quiz))[0].late]).toEqual([false, true]);
});

test('unpublishing takes a quiz off phones, and deleting it takes its results', async () => {
  const quiz = await quizzes.create(aQuiz());
  await attempt(member, quiz, RIGHT);
  const { cursor } = await server.pull(member);
  await quizzes.update(quiz.id, { published: false });
  expect((await server.pull(member, cursor)).changes).toEqual([{ kind: 'quizzes', id: quiz.id, deleted: true }]);
  await quizzes.delete(quiz.id);
  expect([await scoresOf(member, quiz), (await attempt(member, quiz, RIGHT)).body.refusal.message]).toEqual([
    [],
    'Quiz not found',
  ]);
});

test.each([[[0]], [[0, 1, 2, 3, 4]], [[0, 1, 2, 3, '0']], [null]])('the answers %j are refused', async (answers) => {
  expect((await attempt(member, await quizzes.create(aQuiz()), answers)).status).toBe(422);
});

test('a draft may have gaps, but a published quiz may not, nor more than 200 questions', async () => {
  const [whole] = aQuiz().questions;
  const questions = [whole, { ...whole, answer: -1 }];
  const draft = await quizzes.create(aQuiz({ published: false, questions }));
  expect(await refusal(quizzes.update(draft.id, { published: true }))).toEqual({
    questions: 'Question 2: Pick the right answer.',
  });
  expect((await refusal(quizzes.create(aQuiz({ questions: Array(201).fill(whole) })))).questions).toMatch(
    /at most 200 questions/,
  );
  expect((await refusal(quizzes.create(aQuiz({ questions: [{ ...whole, options: ['a', 'b'] }] })))).questions).toMatch(
    /^Question 1/,
  );
});

test("one quiz's id with another's version is refused, so it opens no answers", async () => {
  const [held, free] = [await quizzes.create(aQuiz({ closesAt: FUTURE })), await quizzes.create(aQuiz())];
  expect((await attempt(member, { id: free.id, version: held.version }, RIGHT)).status).toBe(422);
});

test('the leaderboard goes by share of the marks, leaves out admins, and shows a member beyond the best 20 their place', async () => {
  const long = await quizzes.create(aQuiz());
  await attempt(member, long, FOUR_RIGHT);
  await attempt(server.admin, long, RIGHT);
  const short = await quizzes.update(long.id, { questions: aQuiz().questions.slice(0, 1) });
  for (const as of await Promise.all(Array.from({ length: 21 }, () => server.member()))) await attempt(as, short, [0]);
  const { players, rows } = await board(member, long);
  expect([players, rows.length, rows.at(-1)]).toMatchObject([22, 21, { rank: 22, score: 4, own: true }]);
});
