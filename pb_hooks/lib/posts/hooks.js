for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute, onRecordDeleteExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/posts.js`).followTerm(e), 'committeeTerms');
}

onRecordUpdateExecute((e) => require(`${__hooks}/bundle/posts.js`).followPost(e), 'committeePosts');

onRecordUpdateExecute((e) => require(`${__hooks}/bundle/posts.js`).followName(e), 'users');

routerAdd('POST', '/api/jamaa/handover', (e) => require(`${__hooks}/bundle/posts.js`).handOver(e));

cronAdd('jamaa-terms', '* * * * *', () => require(`${__hooks}/bundle/posts.js`).beginAndEndTerms());
