migrate((app) => {
  const BY_SERVER = 'Set by the server.';
  const translations = new Collection({ type: 'base', name: 'translations' });
  translations.fields.add(
    new TextField({ name: 'language', presentable: true }),
    new TextField({ name: 'languageCode', help: 'Like lg or sw, for screen readers.' }),
    new TextField({ name: 'publisher', presentable: true }),
    new TextField({ name: 'source' }),
    new TextField({ name: 'version' }),
    new BoolField({ name: 'rightToLeft' }),
    new TextField({ name: 'header', max: 20000, help: 'The publisher’s own notice. It cannot be changed.' }),
    new JSONField({ name: 'bytes', maxSize: 2000, help: BY_SERVER }),
    new TextField({ name: 'firstId', help: BY_SERVER }),
    new TextField({ name: 'digest', help: BY_SERVER }),
    new AutodateField({ name: 'created', onCreate: true }),
    new AutodateField({ name: 'updated', onCreate: true, onUpdate: true }),
  );
  app.save(translations);

  // The text, 46 verses to a row. Rows whose translation has no record are an upload that has not finished.
  app
    .db()
    .newQuery(
      `CREATE TABLE _jamaa_translation_files (
         translation TEXT NOT NULL, file INTEGER NOT NULL, characters INTEGER NOT NULL, bytes INTEGER NOT NULL,
         digest TEXT NOT NULL, body TEXT NOT NULL, UNIQUE (translation, file))`,
    )
    .execute();
});
