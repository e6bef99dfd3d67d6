routerAdd('PUT', '/api/jamaa/writes/{id}', (e) => {
  require(`${__hooks}/bundle/sync.js`).enforceReceiptQuota(e);
  require(`${__hooks}/bundle/writes.js`).receiveWrite(e);
});

routerAdd('POST', '/api/jamaa/receipts/missing', (e) => require(`${__hooks}/bundle/writes.js`).missingReceipts(e));

onRecordAfterDeleteSuccess((e) => require(`${__hooks}/bundle/writes.js`).forgetReceipts(e), 'users');
