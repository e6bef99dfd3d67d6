onRecordUpdateRequest((e) => require(`${__hooks}/bundle/settings.js`).keepToPrayerSettings(e), 'settings');

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/settings.js`).auditChanges(e), 'settings');

onRecordDelete(() => {
  throw new BadRequestError('The settings can be changed but not deleted.');
}, 'settings');
