for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/request-limits.js`).limitRecordRequest(e));
}

onRecordsListRequest((e) => require(`${__hooks}/bundle/request-limits.js`).limitExpands(e));

onBatchRequest((e) => require(`${__hooks}/bundle/request-limits.js`).limitBatch(e));

onRecordAuthWithPasswordRequest((e) => require(`${__hooks}/bundle/request-limits.js`).throttlePasswordGuesses(e));

onRecordConfirmPasswordResetRequest((e) => require(`${__hooks}/bundle/request-limits.js`).resetGuessCount(e));

onRealtimeSubscribeRequest((e) => require(`${__hooks}/bundle/request-limits.js`).limitSubscriptions(e));

cronAdd('jamaa-counts', '7 * * * *', () => require(`${__hooks}/bundle/request-limits.js`).forgetOldCounts());

cronAdd('jamaa-sweep', '* * * * *', () => require(`${__hooks}/bundle/request-limits.js`).sweep());
