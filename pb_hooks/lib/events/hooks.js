for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/events.js`).saveWithRepeats(e), 'events');
}

onRecordDeleteRequest((e) => require(`${__hooks}/bundle/events.js`).deleteWithRepeats(e), 'events');

for (const onWrite of [onRecordCreateExecute, onRecordDeleteExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/events.js`).writeAndCount(e), 'rsvps');
}

// By the request, so that a weekly event is one piece of news and sample content is none.
onRecordCreateRequest((e) => require(`${__hooks}/bundle/events.js`).announce(e), 'events');

for (const onChange of [onRecordUpdateExecute, onRecordDelete]) {
  onChange((e) => require(`${__hooks}/bundle/events.js`).tellOfChange(e), 'events');
}
