migrate((app) => {
  const settings = app.findCollectionByNameOrId('settings');
  settings.fields.add(
    new JSONField({ name: 'timetable', maxSize: 30000, help: 'Import and remove it in the app, at /admin/timetable.' }),
  );
  app.save(settings);
});
