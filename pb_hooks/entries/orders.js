onRecordCreateRequest(() => {
  throw new BadRequestError('Orders are placed in the app, which prices them.');
}, 'orders');

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/shop.js`).nameTheEditor(e), 'orders');

onRecordEnrich((e) => require(`${__hooks}/bundle/shop.js`).showAuditTrail(e), 'orders');

onRecordsListRequest((e) => require(`${__hooks}/bundle/shop.js`).answerList(e), 'orders', 'users');

routerAdd('GET', '/api/jamaa/orders/cash', (e) => require(`${__hooks}/bundle/shop.js`).countCash(e));
