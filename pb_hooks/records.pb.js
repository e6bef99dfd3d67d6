onRecordValidate((e) => require(`${__hooks}/bundle/records.js`).holdInvariants(e));

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/records.js`).refuseStaleEdit(e));

onRecordDelete(() => {
  throw new BadRequestError('The settings can be changed but not deleted.');
}, 'settings');

onFileDownloadRequest((e) => {
  // The browser's own cache would outlive a sign-out. The app keeps these in one that it can empty.
  if (e.fileField?.protected) e.response.header().set('Cache-Control', 'private, no-store');
  e.next();
});
