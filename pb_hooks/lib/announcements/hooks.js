// Bound to the API request, not to the save, so that loading the sample content sends no push.
onRecordCreateRequest((e) => require(`${__hooks}/bundle/announcements.js`).announce(e), 'announcements');

onRecordDelete((e) => require(`${__hooks}/bundle/announcements.js`).withdraw(e), 'announcements');
