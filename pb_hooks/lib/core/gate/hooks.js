// After PocketBase has read the token (-1020), and before its own rate limits (-1000) count a request that we put off.
routerUse(new Middleware((e) => require(`${__hooks}/bundle/gate.js`).guardRequest(e), -1005, 'jamaaGate'));

$app.onServe().bindFunc((/** @type {core.ServeEvent} */ e) => require(`${__hooks}/bundle/gate.js`).arrangeServer(e));
