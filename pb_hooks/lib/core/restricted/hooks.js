{
  const { WITH_GROUP_FIELD } = require(`${__hooks}/bundle/restricted.js`);
  for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
    onRequest((e) => require(`${__hooks}/bundle/restricted.js`).checkChosenGroup(e), ...WITH_GROUP_FIELD);
  }
  onRecordUpdateExecute((e) => require(`${__hooks}/bundle/restricted.js`).followMove(e), ...WITH_GROUP_FIELD);
}
