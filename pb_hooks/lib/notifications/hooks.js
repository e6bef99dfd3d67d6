routerAdd('GET', '/api/jamaa/push', (e) => require(`${__hooks}/bundle/notifications.js`).serveKey(e));

routerAdd('PUT', '/api/jamaa/push', (e) => require(`${__hooks}/bundle/notifications.js`).subscribe(e));

routerAdd('POST', '/api/jamaa/push/end', (e) => require(`${__hooks}/bundle/notifications.js`).unsubscribe(e));

routerAdd('POST', '/api/jamaa/push/test', (e) => require(`${__hooks}/bundle/notifications.js`).sendTest(e));
