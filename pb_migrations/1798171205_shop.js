migrate((app) => {
  const MEMBER = '@request.auth.id != ""';
  const ADMIN = '@request.auth.role = "admin"';
  const BUYER_OR_ADMIN = `${MEMBER} && (userId = @request.auth.id || ${ADMIN})`;
  const member = { type: 'relation', collectionId: app.findCollectionByNameOrId('users').id, maxSelect: 1 };
  const pictures = {
    type: 'file',
    maxSelect: 10,
    maxSize: 20 * 1024 * 1024,
    mimeTypes: ['image/jpeg', 'image/png', 'image/webp'],
  };
  const dates = [
    { type: 'autodate', name: 'created', onCreate: true },
    { type: 'autodate', name: 'updated', onCreate: true, onUpdate: true },
  ];

  const settings = app.findCollectionByNameOrId('settings');
  settings.fields.add(
    new NumberField({ name: 'transportFee', onlyInt: true, help: 'In shillings, added to each delivered order.' }),
    new BoolField({ name: 'allowCollection', help: 'Lets buyers collect at the mosque, with no fee.' }),
  );
  app.save(settings);
  app.db().newQuery('UPDATE settings SET transportFee = 4000').execute();

  const signals = app.findCollectionByNameOrId('signals');
  const audiences = `id = "members00000000" || id = @request.auth.id || (id = "admins000000000" && ${ADMIN})`;
  unmarshal({ viewRule: `${MEMBER} && (${audiences})` }, signals);
  app.save(signals);

  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'products',
        listRule: MEMBER,
        viewRule: MEMBER,
        createRule: ADMIN,
        updateRule: ADMIN,
        deleteRule: ADMIN,
        fields: [
          { type: 'text', name: 'name', required: true, presentable: true },
          { type: 'number', name: 'price', onlyInt: true, help: 'In whole shillings.' },
          { type: 'select', name: 'category', required: true, values: ['Brother', 'Sister', 'Prayer'] },
          { type: 'json', name: 'sizes', help: 'Such as ["S", "M", "L"], or ["One size"].' },
          { type: 'text', name: 'shortDesc', required: true },
          { type: 'text', name: 'longDesc', required: true },
          { type: 'bool', name: 'inStock' },
          {
            ...pictures,
            name: 'images',
            required: true,
            help: 'A JPEG costs members the least data.',
            thumbs: ['400x400f', '1280x1280f'],
          },
          { ...pictures, name: 'imagesSmall', help: 'Made by the app. Leave these as they are.' },
          { ...member, name: 'userRef', hidden: true },
          { type: 'bool', name: 'sample', help: 'Goes when an admin removes the sample content.' },
          ...dates,
        ],
      }),
    ),
  );

  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'orders',
        listRule: BUYER_OR_ADMIN,
        viewRule: BUYER_OR_ADMIN,
        // Members place and cancel through the outbox's route, which prices the order.
        updateRule: ADMIN,
        deleteRule: ADMIN,
        fields: [
          { type: 'text', name: 'number', required: true, presentable: true },
          {
            type: 'select',
            name: 'status',
            required: true,
            values: ['Pending', 'Shipped', 'Delivered', 'Cancelled', 'cancelled by user'],
          },
          { type: 'text', name: 'cancelReason', max: 500, help: 'The buyer sees this.' },
          { type: 'bool', name: 'cancelledByUser' },
          { ...member, name: 'userId' },
          { type: 'text', name: 'name' },
          { type: 'text', name: 'email' },
          { type: 'text', name: 'phone' },
          { type: 'select', name: 'handover', required: true, values: ['delivery', 'collection'] },
          { type: 'text', name: 'address' },
          { type: 'text', name: 'note' },
          { type: 'json', name: 'cartItems' },
          { type: 'number', name: 'total', onlyInt: true, help: 'The items alone, without the fee.' },
          { type: 'number', name: 'fee', onlyInt: true },
          { type: 'select', name: 'paymentMethod', required: true, values: ['cash'] },
          { type: 'json', name: 'history' },
          // It names admins, so the buyer must not read it or filter by it.
          { type: 'json', name: 'auditTrail', hidden: true },
          { type: 'text', name: 'writeId', required: true },
          { type: 'bool', name: 'recovered', help: "Sent again by the buyer's phone after a restore." },
          ...dates,
        ],
        indexes: [
          'CREATE UNIQUE INDEX idx_orders_number ON orders (number)',
          'CREATE INDEX idx_orders_buyer ON orders (userId, writeId)',
          'CREATE INDEX idx_orders_created ON orders (created)',
          'CREATE INDEX idx_orders_status ON orders (status, created, total, fee)',
        ],
      }),
    ),
  );
});
