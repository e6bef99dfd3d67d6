migrate((app) => {
  const settings = app.findCollectionByNameOrId('settings');
  settings.fields.add(
    new JSONField({
      name: 'moons',
      maxSize: 20000,
      help: 'The first day of each announced Hijri month. Easier in the app, at /admin/moon.',
    }),
    new NumberField({ name: 'offsetBeforeMoons', onlyInt: true, help: 'Kept by the server. Leave it as it is.' }),
  );
  app.save(settings);
});
