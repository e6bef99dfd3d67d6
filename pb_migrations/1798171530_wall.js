migrate((app) => {
  for (const name of ['announcements', 'bookFunds']) {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.add(
      new BoolField({ name: 'onWall', help: 'Shows it at /screen, which anyone can open with no account.' }),
    );
    app.save(collection);
  }
});
