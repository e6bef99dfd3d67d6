onRecordUpdateRequest((e) => require(`${__hooks}/bundle/messages.js`).saveReply(e), 'messages');

for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/messages.js`).tellOfMessage(e), 'messages');
}
