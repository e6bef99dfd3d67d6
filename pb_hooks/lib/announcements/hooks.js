// By the request, so that sample content is no news.
onRecordCreateRequest((e) => require(`${__hooks}/bundle/announcements.js`).announce(e), 'announcements');

onRecordDelete((e) => require(`${__hooks}/bundle/announcements.js`).withdraw(e), 'announcements');
