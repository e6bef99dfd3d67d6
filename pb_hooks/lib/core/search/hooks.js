// Not logged: the address holds the name that was searched for.
routerAdd(
  'GET',
  '/api/jamaa/search/{collection}',
  (e) => require(`${__hooks}/bundle/search.js`).search(e),
  $apis.skipSuccessActivityLog(),
);
