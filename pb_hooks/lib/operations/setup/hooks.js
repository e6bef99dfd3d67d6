onBootstrap((e) => require(`${__hooks}/bundle/setup.js`).bootstrap(e));

// The `jamaa` command uses this route while a server runs, and otherwise the subcommand.
routerAdd('POST', '/api/jamaa/operator', (e) => require(`${__hooks}/bundle/setup.js`).serveTask(e));

$app.rootCmd?.addCommand(new Command({ use: 'jamaa', run: () => require(`${__hooks}/bundle/setup.js`).runTask() }));

routerAdd('GET', '/api/jamaa/sample', (e) => require(`${__hooks}/bundle/setup.js`).countSample(e));

routerAdd('DELETE', '/api/jamaa/sample', (e) => require(`${__hooks}/bundle/setup.js`).removeSample(e));
