routerAdd(
  'GET',
  '/manifest.webmanifest',
  (e) => require(`${__hooks}/bundle/home.js`).serveManifest(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);
