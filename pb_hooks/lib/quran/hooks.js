routerAdd(
  'GET',
  '/api/jamaa/translation/{verse}',
  (e) => require(`${__hooks}/bundle/quran.js`).serveTranslation(e),
  $apis.skipSuccessActivityLog(),
);
