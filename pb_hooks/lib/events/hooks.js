for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/events.js`).saveWithRepeats(e), 'events');
  onRequest((e) => require(`${__hooks}/bundle/events.js`).saveAsOrganiser(e), 'rsvps');
}

onRecordDeleteRequest((e) => require(`${__hooks}/bundle/events.js`).deleteWithRepeats(e), 'events');

for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute, onRecordDeleteExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/events.js`).writeAndCount(e), 'rsvps');
  onWrite((e) => require(`${__hooks}/bundle/events.js`).writeAndMoveUp(e), 'waitingList');
}

onRecordDeleteRequest((e) => require(`${__hooks}/bundle/events.js`).removeAndTell(e), 'rsvps', 'waitingList');

// Bound to the API request, not to the save, so that a weekly series sends one push and the sample content none.
onRecordCreateRequest((e) => require(`${__hooks}/bundle/events.js`).announce(e), 'events');

onRecordUpdateExecute((e) => require(`${__hooks}/bundle/events.js`).saveChange(e), 'events');

onRecordDelete((e) => require(`${__hooks}/bundle/events.js`).deleteAndTell(e), 'events');

// Compared here, so that a sign-in does not load this bundle.
onRecordUpdateExecute((e) => {
  if (e.record?.getString('name') === e.record?.original()?.getString('name')) e.next();
  else require(`${__hooks}/bundle/events.js`).saveNewName(e);
}, 'users');

routerAdd('GET', '/api/jamaa/events/listed', (e) => require(`${__hooks}/bundle/events.js`).listEvents(e), $apis.gzip());
routerAdd('GET', '/api/jamaa/events/refunds', (e) => require(`${__hooks}/bundle/events.js`).listRefunds(e));
routerAdd('POST', '/api/jamaa/events/refunds', (e) => require(`${__hooks}/bundle/events.js`).handBack(e));
