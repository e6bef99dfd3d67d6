onRecordCreateRequest((e) => require(`${__hooks}/bundle/quiz.js`).setAuthor(e), 'quizzes');

for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/quiz.js`).saveWithVersion(e), 'quizzes');
}

onRecordDeleteExecute((e) => require(`${__hooks}/bundle/quiz.js`).deleteWithAttempts(e), 'quizzes');

for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest(
    () => {
      throw new BadRequestError('The server alone writes these, so that every attempt is marked as it was made.');
    },
    'quizScores',
    'quizVersions',
  );
}

routerAdd('GET', '/api/jamaa/leaderboards/{quiz}', (e) => require(`${__hooks}/bundle/quiz.js`).serveLeaderboard(e));

routerAdd('POST', '/api/jamaa/quizzes/{quiz}/mark-again', (e) => require(`${__hooks}/bundle/quiz.js`).markAgain(e));

cronAdd('jamaa-quiz-answers', '* * * * *', () => require(`${__hooks}/bundle/quiz.js`).revealClosedQuizzes());
