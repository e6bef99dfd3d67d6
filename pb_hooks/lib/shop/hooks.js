onRecordCreateRequest(() => {
  throw new BadRequestError('Orders are placed in the app, which prices them.');
}, 'orders');

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/shop.js`).setEditorAsActor(e), 'orders');

onRecordEnrich((e) => require(`${__hooks}/bundle/shop.js`).showAuditTrail(e), 'orders');

onRecordsListRequest((e) => {
  // Asked here, so that the engines of all other lists need not load the shop.
  const hasOrders = e.collection?.name === 'orders' || e.requestInfo().query.expand?.includes('orders');
  return hasOrders ? require(`${__hooks}/bundle/shop.js`).answerList(e) : e.next();
});

routerAdd('GET', '/api/jamaa/orders/cash', (e) => require(`${__hooks}/bundle/shop.js`).countCash(e));

for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/shop.js`).tellOfOrder(e), 'orders');
}

onRecordDelete((e) => require(`${__hooks}/bundle/shop.js`).keepPaidOrder(e), 'orders');

onRecordUpdateRequest((e) => require(`${__hooks}/bundle/shop.js`).guardMobileMoney(e), 'settings');

onRecordDeleteExecute((e) => require(`${__hooks}/bundle/shop.js`).tellOfRemoval(e), 'orders');

for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/shop.js`).prepareProduct(e), 'products');
}
