onRecordDelete((e) => require(`${__hooks}/bundle/adhkar.js`).keepShipped(e), 'texts', 'homeTexts');
