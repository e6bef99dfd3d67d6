// Not logged: an open door asks every few seconds.
routerAdd(
  'GET',
  '/api/jamaa/doors/{event}/list',
  (e) => require(`${__hooks}/bundle/door.js`).sendList(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);
routerAdd('GET', '/api/jamaa/doors/{event}/report', (e) => require(`${__hooks}/bundle/door.js`).sendReport(e));
routerAdd('GET', '/api/jamaa/doors/{event}/weeks', (e) => require(`${__hooks}/bundle/door.js`).sendWeeks(e));

const KEEPER = '/api/jamaa/doors/{event}/keepers/{member}';
routerAdd('PUT', KEEPER, (e) => require(`${__hooks}/bundle/door.js`).nameKeeper(e));
routerAdd('DELETE', KEEPER, (e) => require(`${__hooks}/bundle/door.js`).removeKeeper(e));

for (const onRequest of [onRecordUpdateRequest, onRecordDeleteRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/door.js`).followTick(e), 'rsvps');
}

onRecordDeleteExecute((e) => require(`${__hooks}/bundle/door.js`).forgetVisitors(e), 'events');
