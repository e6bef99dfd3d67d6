routerAdd('GET', '/api/jamaa/overview', (e) => require(`${__hooks}/bundle/overview.js`).serveOverview(e));

routerAdd('GET', '/api/jamaa/setup', (e) => require(`${__hooks}/bundle/overview.js`).serveSetup(e));

routerAdd('POST', '/api/jamaa/setup/test-mail', (e) => require(`${__hooks}/bundle/overview.js`).sendTestMail(e));
