for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/events.js`).saveWithRepeats(e), 'events');
}

onRecordDeleteRequest((e) => require(`${__hooks}/bundle/events.js`).deleteWithRepeats(e), 'events');

for (const onWrite of [onRecordCreateExecute, onRecordDeleteExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/events.js`).writeAndCount(e), 'rsvps');
}

// Bound to the API request, not to the save, so that a weekly series sends one push and the sample content none.
onRecordCreateRequest((e) => require(`${__hooks}/bundle/events.js`).announce(e), 'events');

for (const onChange of [onRecordUpdateExecute, onRecordDelete]) {
  onChange((e) => require(`${__hooks}/bundle/events.js`).tellOfChange(e), 'events');
}
