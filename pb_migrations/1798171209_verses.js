migrate((app) => {
  const settings = app.findCollectionByNameOrId('settings');
  settings.fields.add(
    new TextField({
      name: 'dailyVerses',
      help: 'Verses to take in turn, such as 2:255, 94:5-6. Empty means the usual order.',
    }),
    new BoolField({ name: 'shippedTranslationOnly', help: "Never fetch or show Muhammad Asad's translation." }),
  );
  app.save(settings);
  app.db().newQuery('CREATE TABLE _jamaa_translations (verse INTEGER PRIMARY KEY, text TEXT NOT NULL)').execute();
});
