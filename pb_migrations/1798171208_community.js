migrate((app) => {
  const MEMBER = '@request.auth.id != ""';
  const ADMIN = '@request.auth.role = "admin"';
  const SENDER_OR_ADMIN = `${MEMBER} && (userId = @request.auth.id || ${ADMIN})`;
  const forMembers = { listRule: MEMBER, viewRule: MEMBER, createRule: ADMIN, updateRule: ADMIN, deleteRule: ADMIN };
  const sample = { type: 'bool', name: 'sample', help: 'Goes when an admin removes the sample content.' };

  /** @param {{ required?: boolean, protected?: boolean }} options */
  function picture(options) {
    const file = {
      type: 'file',
      maxSelect: 1,
      maxSize: 20 * 1024 * 1024,
      mimeTypes: ['image/jpeg', 'image/png', 'image/webp'],
      ...options,
    };
    return [
      { ...file, name: 'image', thumbs: ['400x400f', '1280x1280f'], help: 'A JPEG costs members the least data.' },
      { ...file, name: 'imageSmall', required: false, help: 'Made by the app. Leave it as it is.' },
    ];
  }

  /** @type {(name: string, settings: object, fields: object[]) => Collection} */
  function create(name, settings, fields) {
    const dates = [
      { type: 'autodate', name: 'created', onCreate: true },
      { type: 'autodate', name: 'updated', onCreate: true, onUpdate: true },
    ];
    const collection = new Collection(
      /** @type {object} */ ({ type: 'base', name, ...settings, fields: [...fields, ...dates] }),
    );
    app.save(collection);
    return collection;
  }

  create('announcements', forMembers, [
    { type: 'text', name: 'title', required: true, presentable: true },
    { type: 'text', name: 'text', required: true },
    { type: 'text', name: 'until', required: true, help: 'The last day that it shows: 2027-03-12.' },
    { type: 'select', name: 'forWhom', values: ['Everyone', 'Sisters', 'Brothers'] },
    sample,
  ]);

  const gallery = create('gallery', forMembers, [
    ...picture({ required: true, protected: true }),
    { type: 'text', name: 'caption', max: 150, presentable: true },
    { type: 'number', name: 'position', onlyInt: true, min: -999999, max: 999999, help: 'Lowest comes first.' },
    sample,
  ]);

  create('resources', forMembers, [
    { type: 'text', name: 'title', required: true, presentable: true },
    { type: 'text', name: 'description', required: true },
    { type: 'file', name: 'file', maxSelect: 1, maxSize: 50 * 1024 * 1024, mimeTypes: ['application/pdf'] },
    { type: 'text', name: 'url', help: 'A link to a PDF elsewhere, instead of a file.' },
    { type: 'number', name: 'size', onlyInt: true, help: "The file's bytes, counted by the server." },
    ...picture({}),
    sample,
  ]);

  const inbox = { listRule: SENDER_OR_ADMIN, viewRule: SENDER_OR_ADMIN, updateRule: ADMIN, deleteRule: ADMIN };
  create(
    'messages',
    {
      ...inbox,
      indexes: [
        'CREATE INDEX idx_messages_sender ON messages (userId)',
        'CREATE INDEX idx_messages_created ON messages (created)',
      ],
    },
    [
      { type: 'text', name: 'name', presentable: true },
      { type: 'text', name: 'email' },
      { type: 'text', name: 'message', required: true },
      {
        type: 'relation',
        name: 'userId',
        collectionId: app.findCollectionByNameOrId('users').id,
        maxSelect: 1,
        cascadeDelete: true,
      },
      {
        type: 'relation',
        name: 'photo',
        collectionId: gallery.id,
        maxSelect: 1,
        help: 'The photo that it asks to have removed.',
      },
      { type: 'bool', name: 'read' },
      { type: 'text', name: 'adminReply', help: 'The member sees this, and it is mailed to them.' },
      { type: 'text', name: 'repliedAt' },
      { type: 'text', name: 'writeId' },
    ],
  );
});
