routerAdd(
  'GET',
  '/api/jamaa/translations/{id}/{file}',
  (e) => require(`${__hooks}/bundle/translations.js`).serveFile(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);

routerAdd(
  'PUT',
  '/api/jamaa/translations/{id}/{file}',
  (e) => require(`${__hooks}/bundle/translations.js`).receiveFile(e),
  $apis.skipSuccessActivityLog(),
);

routerAdd('PUT', '/api/jamaa/translations/{id}', (e) => require(`${__hooks}/bundle/translations.js`).publish(e));

onRecordDelete((e) => require(`${__hooks}/bundle/translations.js`).deleteFiles(e), 'translations');
