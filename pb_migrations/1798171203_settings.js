migrate((app) => {
  const offsets = ['fajr', 'dhuhr', 'asr', 'maghrib', 'isha'].map((prayer) => ({
    type: 'number',
    name: `${prayer}Offset`,
    onlyInt: true,
    help: 'Minutes to add, from -60 to 60.',
  }));
  const links = ['whatsapp', 'facebook', 'instagram', 'twitter', 'linkedin', 'website'].map((site) => ({
    type: 'url',
    name: `${site}Url`,
  }));
  app.save(
    new Collection(
      /** @type {object} */ ({
        type: 'base',
        name: 'settings',
        listRule: '',
        viewRule: '',
        updateRule: '@request.auth.role = "admin"',
        fields: [
          { type: 'text', name: 'name', presentable: true, help: "The association's name." },
          { type: 'text', name: 'purpose' },
          { type: 'email', name: 'contactEmail' },
          { type: 'text', name: 'contactPhone' },
          { type: 'text', name: 'address', max: 300 },
          ...links,
          { type: 'text', name: 'donationNumber', help: 'The mobile money number shown on the home page.' },
          { type: 'text', name: 'donationPayee', help: 'The name that mobile money shows for that number.' },
          { type: 'text', name: 'place' },
          { type: 'number', name: 'latitude' },
          { type: 'number', name: 'longitude' },
          { type: 'text', name: 'timeZone', required: true, help: 'Such as Africa/Kampala.' },
          {
            type: 'select',
            name: 'method',
            required: true,
            values: ['isna', 'mwl', 'egyptian', 'karachi', 'ummAlQura', 'custom'],
          },
          { type: 'number', name: 'fajrAngle', help: 'Used by the custom method only.' },
          { type: 'number', name: 'ishaAngle', help: 'Used by the custom method only.' },
          { type: 'select', name: 'asrSchool', required: true, values: ['standard', 'hanafi'] },
          ...offsets,
          { type: 'number', name: 'hijriOffset', onlyInt: true, help: '-1 if the moon was sighted a day late.' },
          { type: 'autodate', name: 'updated', onCreate: true, onUpdate: true },
        ],
      }),
    ),
  );
});
