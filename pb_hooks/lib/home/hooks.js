routerAdd(
  'GET',
  '/manifest.webmanifest',
  (e) => require(`${__hooks}/bundle/home.js`).serveManifest(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);

routerAdd('POST', '/admin/money/share', (e) => require(`${__hooks}/bundle/home.js`).declineShare(e));
