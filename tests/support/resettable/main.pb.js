// Our hooks, with routes that save the server's state and put it back. See ../kept-server.ts.

// PocketBase sends these after it has answered the request.
for (const onSend of [onMailerRecordPasswordResetSend, onMailerRecordVerificationSend]) {
  onSend((e) => require(`${__hooks}/state.js`).unlessPaused(() => e.next()));
}

{
  const add = cronAdd;
  globalThis.cronAdd = (name, schedule, job) =>
    add(name, schedule, `() => require(__hooks + '/state.js').unlessPaused(${job})`);
  require(`${__hooks}/bundle/hooks.js`);
}

routerUse(new Middleware((e) => require(`${__hooks}/state.js`).unlessPaused(() => e.next()), -9999));

routerAdd('POST', '/state/save', (e) => require(`${__hooks}/state.js`).save(e), $apis.requireSuperuserAuth());
routerAdd('POST', '/state/restore', (e) => require(`${__hooks}/state.js`).restore(e), $apis.requireSuperuserAuth());

// PocketBase reads the stored settings over those in memory, which would leave a secret that was typed in.
onSettingsUpdateRequest((e) => {
  e.app.store().set('test.spoilt', true);
  e.next();
});
