// A record here changes whenever its audience has something to pull, and PocketBase's realtime passes that on.
migrate((app) => {
  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'signals',
        viewRule: '@request.auth.id != "" && (id = "members00000000" || id = @request.auth.id)',
        fields: [{ type: 'autodate', name: 'updated', onCreate: true, onUpdate: true }],
      }),
    ),
  );
});
