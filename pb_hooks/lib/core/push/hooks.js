{
  const { SEND_NOTICES } = require(`${__hooks}/bundle/push.js`);
  for (const onCommit of [onRecordAfterCreateSuccess, onRecordAfterUpdateSuccess, onRecordAfterDeleteSuccess]) {
    onCommit((e) => require(`${__hooks}/bundle/push.js`).sendAfterCommit(e), ...SEND_NOTICES);
  }
}

cronAdd('jamaa-push', '* * * * *', () => require(`${__hooks}/bundle/push.js`).sendQueued());
