// Priority -1005: after PocketBase has read the token (-1020), and before its rate limits (-1000), so that a request
// which we refuse as busy is not counted there.
routerUse(new Middleware((e) => require(`${__hooks}/bundle/gate.js`).guardRequest(e), -1005, 'jamaaGate'));

$app.onServe().bindFunc((/** @type {core.ServeEvent} */ e) => require(`${__hooks}/bundle/gate.js`).configureServer(e));
