routerAdd(
  'GET',
  '/api/jamaa/wall',
  (e) => require(`${__hooks}/bundle/wall.js`).serveWall(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);
