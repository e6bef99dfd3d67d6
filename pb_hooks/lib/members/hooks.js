routerAdd('POST', '/api/jamaa/members', (e) => require(`${__hooks}/bundle/members.js`).addMember(e));

routerAdd('POST', '/api/jamaa/members/known', (e) => require(`${__hooks}/bundle/members.js`).findKnown(e));

routerAdd('POST', '/api/jamaa/members/match', (e) => require(`${__hooks}/bundle/members.js`).matchRows(e));

routerAdd('POST', '/api/jamaa/members/import', (e) => require(`${__hooks}/bundle/members.js`).importMembers(e));

routerAdd('POST', '/api/jamaa/members/delete-all', (e) => require(`${__hooks}/bundle/members.js`).deleteAll(e));

routerAdd('PATCH', '/api/jamaa/members/{id}', (e) => require(`${__hooks}/bundle/members.js`).editMember(e));

routerAdd('DELETE', '/api/jamaa/members/{id}', (e) => require(`${__hooks}/bundle/members.js`).deleteMember(e));

routerAdd('POST', '/api/jamaa/members/{id}/link', (e) => require(`${__hooks}/bundle/members.js`).makeLink(e));

routerAdd('DELETE', '/api/jamaa/members/{id}/link', (e) => require(`${__hooks}/bundle/members.js`).withdrawLinks(e));

routerAdd('POST', '/api/jamaa/link', (e) => require(`${__hooks}/bundle/members.js`).checkLink(e));

onRecordConfirmPasswordResetRequest((e) => require(`${__hooks}/bundle/members.js`).spendLink(e), 'users');

onRecordUpdateExecute((e) => require(`${__hooks}/bundle/members.js`).endLinksWithRight(e), 'users');

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/members.js`).guardDashboardEdit(e), 'users');

onRecordDelete((e) => require(`${__hooks}/bundle/members.js`).forgetMember(e), 'users');
