// Built files come compressed already, so they take routes of their own, without the gzip step.
for (const path of [
  '/assets/{file...}',
  '/icons/{file...}',
  '/quran/{file...}',
  '/screenshots/{file...}',
  '/sw.js',
  '/robots.txt',
]) {
  routerAdd(
    'GET',
    path,
    (e) => require(`${__hooks}/bundle/built-files.js`).serveFile(e),
    $apis.skipSuccessActivityLog(),
  );
}

routerAdd(
  'GET',
  '/{path...}',
  (e) => require(`${__hooks}/bundle/site.js`).servePage(e),
  $apis.gzip(),
  $apis.skipSuccessActivityLog(),
);
