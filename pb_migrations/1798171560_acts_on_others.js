migrate((app) => {
  const audit = app.findCollectionByNameOrId('audit');
  audit.fields.add(
    new TextField({ name: 'keptTo', help: 'The circle, or appointment of a lead, that may read this.' }),
  );
  app.save(audit);

  // Not a relation, which a filter on members could follow into a circle's events.
  const rsvps = app.findCollectionByNameOrId('rsvps');
  rsvps.fields.add(new TextField({ name: 'tickedBy', help: 'Kept by the server: the id of whoever ticked them.' }));
  app.save(rsvps);
});
