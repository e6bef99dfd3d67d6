onRecordDelete((e) => require(`${__hooks}/bundle/adhkar.js`).keepShipped(e), 'texts');

onRecordDelete(() => {
  throw new BadRequestError('The home page’s hadith came with the app, and cannot be deleted.');
}, 'homeTexts');
