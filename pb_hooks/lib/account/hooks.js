onRecordCreateRequest((e) => require(`${__hooks}/bundle/account.js`).signUp(e), 'users');

onRecordAuthWithOAuth2Request((e) => require(`${__hooks}/bundle/account.js`).signInWithGoogle(e), 'users');

// The app has no page to confirm such a change, and the route would mail any address that a member names.
onRecordRequestEmailChangeRequest(() => {
  throw new ForbiddenError('Ask the committee to change your email.');
}, 'users');

for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/account.js`).keepServerFields(e), 'users');
}

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/account.js`).keepOwnPhone(e), 'users');

onRecordAuthRequest((e) => require(`${__hooks}/bundle/account.js`).noteSignIn(e), 'users');

routerAdd('GET', '/api/jamaa/account', (e) => require(`${__hooks}/bundle/account.js`).exportOwnData(e), $apis.gzip());

routerAdd('POST', '/api/jamaa/account/delete', (e) => require(`${__hooks}/bundle/account.js`).deleteOwnAccount(e));
