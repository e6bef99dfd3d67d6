onRecordDeleteRequest((e) => require(`${__hooks}/bundle/audit.js`).auditDeletion(e));

{
  const { EDITS_AUDITED, ABOUT_MEMBERS } = require(`${__hooks}/bundle/audit.js`);
  for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
    onRequest((e) => require(`${__hooks}/bundle/audit.js`).auditEdit(e), '_superusers', ...EDITS_AUDITED);
  }
  onRecordCreateRequest((e) => require(`${__hooks}/bundle/audit.js`).auditDashboardAct(e, 'create'), ...ABOUT_MEMBERS);
  onRecordUpdateRequest((e) => require(`${__hooks}/bundle/audit.js`).auditDashboardAct(e, 'update'), ...ABOUT_MEMBERS);
  onRecordDeleteRequest((e) => require(`${__hooks}/bundle/audit.js`).auditDashboardAct(e, 'delete'), ...ABOUT_MEMBERS);
}

onRecordsListRequest((e) => require(`${__hooks}/bundle/audit.js`).nameListedMembers(e), 'audit');

onSettingsUpdateRequest((e) => require(`${__hooks}/bundle/audit.js`).auditServerSettings(e));

routerAdd('POST', '/api/jamaa/exports', (e) => require(`${__hooks}/bundle/audit.js`).auditExport(e));

for (const onChange of [onRecordCreateRequest, onRecordUpdate, onRecordDelete]) {
  onChange(() => {
    throw new BadRequestError('The server alone writes this record, and nobody changes it.');
  }, 'audit');
}
