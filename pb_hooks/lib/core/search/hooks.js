// Not logged: the address holds the name that was searched for.
routerAdd(
  'GET',
  '/api/jamaa/search/{collection}',
  (e) => require(`${__hooks}/bundle/search.js`).search(e),
  $apis.skipSuccessActivityLog(),
);

cronAdd('jamaa-search', '*/10 * * * *', () => require(`${__hooks}/bundle/search.js`).foldAllStored());
