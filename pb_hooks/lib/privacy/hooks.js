onRecordDelete(() => {
  throw new BadRequestError('The settings can be changed but not deleted.');
}, 'pages');
