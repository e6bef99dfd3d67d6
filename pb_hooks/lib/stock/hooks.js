for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute, onRecordDeleteExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/stock.js`).followOrder(e), 'orders');
}

for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/stock.js`).noteEditor(e), 'products');
}

for (const onWrite of [onRecordCreateExecute, onRecordUpdateExecute]) {
  onWrite((e) => require(`${__hooks}/bundle/stock.js`).recountOnSave(e), 'products');
}

// These refuse a superuser too.
for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest, onRecordDeleteRequest]) {
  onRequest(
    () => {
      throw new BadRequestError(
        'This is a record of what happened. Set the product’s stock, or undo the sale in the app.',
      );
    },
    'stockMoves',
    'stallSales',
  );
}

routerAdd('GET', '/api/jamaa/stock/{id}/moves', (e) => require(`${__hooks}/bundle/stock.js`).listMoves(e));
routerAdd('GET', '/api/jamaa/stock/{id}/tally', (e) => require(`${__hooks}/bundle/stock.js`).tallySizes(e));
