// These refuse a superuser too.
for (const onRequest of [onRecordCreateRequest, onRecordUpdateRequest, onRecordDeleteRequest]) {
  onRequest(
    () => {
      throw new BadRequestError(
        'The book is kept in the app. Entries are only added there, and a mistake is reversed.',
      );
    },
    'bookEntries',
    'bookMonths',
    'bookReceipts',
    'bookClaims',
  );
}

// Unlike a request hook, this also sees the dashboard's "Truncate".
onRecordDelete(
  () => {
    throw new BadRequestError('This cannot be deleted, since the book rests on it.');
  },
  'bookEntries',
  'bookMonths',
  'bookAccounts',
  'bookFunds',
  'duesSemesters',
);

onCollectionDelete(
  () => {
    throw new BadRequestError('The book cannot be deleted.');
  },
  'bookEntries',
  'bookMonths',
  'bookAccounts',
  'bookFunds',
);

onRecordCreateRequest((e) => require(`${__hooks}/bundle/money.js`).refuseSecondWaiver(e), 'duesWaivers');

for (const onRequest of [onRecordCreateRequest, onRecordDeleteRequest]) {
  onRequest((e) => require(`${__hooks}/bundle/money.js`).auditWaiver(e), 'duesWaivers');
}

routerAdd('GET', '/api/jamaa/money/payers', (e) => require(`${__hooks}/bundle/money.js`).listPayers(e), $apis.gzip());
routerAdd('GET', '/api/jamaa/money/dues', (e) => require(`${__hooks}/bundle/money.js`).listDues(e), $apis.gzip());
