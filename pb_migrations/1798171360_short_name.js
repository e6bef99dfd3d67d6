migrate((app) => {
  const settings = app.findCollectionByNameOrId('settings');
  settings.fields.add(new TextField({ name: 'shortName', help: 'Optional. Under the installed app’s icon.' }));
  app.save(settings);
});
