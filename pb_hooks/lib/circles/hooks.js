routerAdd('PUT', '/api/jamaa/circles/{circle}/lead', (e) => require(`${__hooks}/bundle/circles.js`).appointLead(e));

// Not logged: the address holds the name that was searched for.
routerAdd(
  'GET',
  '/api/jamaa/circles/{circle}/people',
  (e) => require(`${__hooks}/bundle/circles.js`).listPeople(e),
  $apis.skipSuccessActivityLog(),
);

for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute, onRecordDeleteExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/circles.js`).followLead(e), 'circleLeads');
  onWrite((e) => require(`${__hooks}/bundle/circles.js`).followMembership(e), 'circleMembers');
}

for (const onChange of [onRecordUpdateExecute, onRecordDeleteExecute]) {
  onChange((e) => require(`${__hooks}/bundle/circles.js`).followAccount(e), 'users');
}

// A change in the dashboard would be neither recorded nor told to the lead.
for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest, onRecordDeleteRequest]) {
  onRequest(
    () => {
      throw new BadRequestError('Appoint leads at /admin/circles. A lead decides who is in their circle.');
    },
    'circleLeads',
    'circleMembers',
    'circleNotices',
  );
}
