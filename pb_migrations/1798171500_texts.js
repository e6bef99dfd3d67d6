// The adhkar and hadith that the imam adds, and one row for each that the app ships, to hold its correction and review.
migrate((app) => {
  const SHIPPED = {
    // These two are on the home page, so visitors get them too.
    homeTexts: 'bukhari00000527 muslim000002588',
    texts: `kingdommorning0 kingdomevening0 byyoumorning000 byyouevening000 sayyidistighfar witnessmorning0
      witnessevening0 blessingmorning blessingevening health000000000 enough000000000 pardon000000000
      knower000000000 inthename000000 content00000000 living000000000 goodmorning0000 goodevening0000
      fitrahmorning00 fitrahevening00 knowledge000000 perfectwords000 asmanyas0000000 tahlilten000000
      glory0000000000 tahlilhundred00 forgiveness0000 bukhari00000001 bukhari00000013 bukhari00005027
      bukhari00000010 bukhari00000069 bukhari00006021 bukhari00006114 bukhari00006412 bukhari00001417
      muslim000002699`,
  };
  const ONLY_ADDED = 'Only for a text that was added here.';

  for (const [name, ids] of Object.entries(SHIPPED)) {
    const collection = new Collection({ type: 'base', name });
    collection.fields.add(
      new TextField({ name: 'title', presentable: true }),
      new TextField({ name: 'english', help: 'For a text that came with the app, empty keeps its English.' }),
      new TextField({ name: 'reviewed', max: 20, help: 'Set at /admin/adhkar: a hash of the reviewed wording.' }),
      new BoolField({ name: 'edited', help: 'Set by the server.' }),
      new AutodateField({ name: 'updated', onCreate: true, onUpdate: true }),
    );
    if (name === 'texts') {
      collection.fields.add(
        new TextField({ name: 'section', help: `morning, evening, both or hadith. ${ONLY_ADDED}` }),
        new TextField({ name: 'arabic', help: ONLY_ADDED }),
        new TextField({ name: 'source', help: ONLY_ADDED }),
        new NumberField({ name: 'times', onlyInt: true, help: ONLY_ADDED }),
        new AutodateField({ name: 'created', onCreate: true }),
      );
    }
    app.save(collection);

    // In SQL, because hooks run during migrations, and may expect a later schema.
    const insert = `INSERT INTO ${name} (id, updated) VALUES ({:id}, {:now})`;
    for (const id of ids.split(/\s+/)) app.db().newQuery(insert).bind({ id, now: new DateTime().string() }).execute();
  }
});
