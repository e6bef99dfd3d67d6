routerAdd(
  'GET',
  '/prayer-times.ics',
  (e) => require(`${__hooks}/bundle/prayer.js`).servePrayerFeed(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/prayer.js`).resetMethodConfirmation(e), 'settings');

// 09:00 in Kampala.
cronAdd('jamaa-timetable', '0 6 * * *', () => require(`${__hooks}/bundle/prayer.js`).tendTimetable());

routerAdd('POST', '/api/jamaa/moon', (e) => require(`${__hooks}/bundle/prayer.js`).announceMoon(e));

// Hourly, since midnight depends on the association's time zone.
cronAdd('jamaa-hijri-offset', '1 * * * *', () => require(`${__hooks}/bundle/prayer.js`).keepOldPhonesInStep());
