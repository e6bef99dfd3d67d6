routerAdd(
  'GET',
  '/data/resources.json',
  (e) => require(`${__hooks}/bundle/resources.js`).listResources(e),
  $apis.gzip(),
);
