onRecordValidate((e) => require(`${__hooks}/bundle/records.js`).checkInvariants(e));

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/records.js`).refuseStaleEdit(e));

onFileDownloadRequest((e) => require(`${__hooks}/bundle/records.js`).serveUpload(e));

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/records.js`).adoptEditedSample(e));
