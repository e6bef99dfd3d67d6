{
  const { SYNCED } = require(`${__hooks}/bundle/sync.js`);
  for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute, onRecordDeleteExecute]) {
    onWrite((e) => require(`${__hooks}/bundle/sync.js`).writeAndLog(e), ...SYNCED);
  }
}

routerAdd(
  'GET',
  '/api/jamaa/pull',
  (e) => require(`${__hooks}/bundle/pull.js`).pull(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);

routerAdd(
  'GET',
  '/api/jamaa/history/{kind}',
  (e) => require(`${__hooks}/bundle/sync.js`).answerHistory(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);

routerAdd('POST', '/api/jamaa/realtime/any-address', (e) => require(`${__hooks}/bundle/sync.js`).allowAnyAddress(e));

routerAdd('POST', '/api/jamaa/receipts/standing', (e) => require(`${__hooks}/bundle/sync.js`).answerAccountStatus(e));

routerAdd('POST', '/api/jamaa/session', (e) => require(`${__hooks}/bundle/sync.js`).answerSession(e));
