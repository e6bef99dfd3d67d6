migrate((app) => {
  const MEMBER = '@request.auth.id != ""';
  const ADMIN = '@request.auth.role = "admin"';
  const adminsWrite = { createRule: ADMIN, updateRule: ADMIN, deleteRule: ADMIN };
  const picture = {
    type: 'file',
    maxSelect: 1,
    maxSize: 20 * 1024 * 1024,
    mimeTypes: ['image/jpeg', 'image/png', 'image/webp'],
  };
  const shared = [
    { ...picture, name: 'image', help: 'A JPEG costs members the least data.', thumbs: ['400x400f', '1280x1280f'] },
    { ...picture, name: 'imageSmall', help: 'Made by the app. Leave it as it is.' },
    { type: 'bool', name: 'sample', help: 'Goes when an admin removes the sample content.' },
    { type: 'autodate', name: 'created', onCreate: true },
    { type: 'autodate', name: 'updated', onCreate: true, onUpdate: true },
  ];

  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'events',
        listRule: MEMBER,
        viewRule: MEMBER,
        ...adminsWrite,
        fields: [
          { type: 'text', name: 'title', required: true, presentable: true },
          // Text, because a date field is an instant and would move with the editor's time zone.
          { type: 'text', name: 'date', required: true, help: 'Year, month, day: 2027-03-12.' },
          { type: 'text', name: 'time', help: 'On the 24-hour clock: 17:30.' },
          { type: 'text', name: 'timeNote', help: 'The time in words, such as "after Maghrib".' },
          { type: 'text', name: 'location', required: true },
          { type: 'text', name: 'description', required: true },
          ...shared,
        ],
        indexes: ['CREATE INDEX idx_events_date ON events (date, time)'],
      }),
    ),
  );

  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'supporters',
        listRule: '',
        viewRule: '',
        ...adminsWrite,
        fields: [
          { type: 'text', name: 'name', required: true, max: 100, presentable: true },
          { type: 'number', name: 'position', onlyInt: true, min: -999999, max: 999999, help: 'Lowest comes first.' },
          ...shared,
        ],
      }),
    ),
  );
});
