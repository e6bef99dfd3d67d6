migrate((app) => {
  const MEMBER = '@request.auth.id != ""';
  const ADMIN = '@request.auth.role = "admin"';
  const OWNER_OR_ADMIN = `${MEMBER} && (userId = @request.auth.id || ${ADMIN})`;

  const events = app.findCollectionByNameOrId('events');
  events.fields.add(
    new SelectField({ name: 'forWhom', values: ['Everyone', 'Sisters', 'Brothers'], maxSelect: 1 }),
    new NumberField({ name: 'capacity', onlyInt: true, help: '0 means no limit.' }),
    new BoolField({ name: 'isPublic', help: 'A shared link shows its title and picture to anyone.' }),
    new BoolField({ name: 'cancelled' }),
    new TextField({ name: 'repeatUntil', help: 'Repeats weekly up to this day: 2027-06-30.' }),
    new TextField({ name: 'series', help: "Set by the server: the id of a weekly event's first week." }),
    new TextField({ name: 'slot', help: 'Set by the server: the day that this week was first planned for.' }),
  );
  events.addIndex('idx_events_series', false, 'series, slot', '');
  app.save(events);
  app.db().newQuery("UPDATE events SET forWhom = 'Everyone'").execute();

  const belongsTo = { type: 'relation', required: true, maxSelect: 1, cascadeDelete: true };
  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'rsvps',
        listRule: OWNER_OR_ADMIN,
        viewRule: OWNER_OR_ADMIN,
        // Members reply through the outbox's route; admins tick who came, and add those who came unannounced.
        createRule: ADMIN,
        updateRule: ADMIN,
        fields: [
          { ...belongsTo, name: 'event', collectionId: events.id },
          { ...belongsTo, name: 'userId', collectionId: app.findCollectionByNameOrId('users').id },
          { type: 'bool', name: 'attended' },
          { type: 'autodate', name: 'created', onCreate: true },
        ],
        indexes: [
          'CREATE UNIQUE INDEX idx_rsvps_once ON rsvps (event, userId)',
          'CREATE INDEX idx_rsvps_member ON rsvps (userId)',
        ],
      }),
    ),
  );

  // Apart from the event, so that a reply neither sends every phone the description again nor conflicts with an edit.
  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'turnouts',
        listRule: MEMBER,
        viewRule: MEMBER,
        fields: [
          { ...belongsTo, name: 'event', collectionId: events.id },
          { type: 'number', name: 'going', onlyInt: true, help: 'Counted by the server.' },
        ],
      }),
    ),
  );
});
