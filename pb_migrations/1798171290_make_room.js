// A site may have added, in the dashboard, a collection or field with a name that release 0.3.0 needs. Those are kept,
// with "Custom" added to the name. Otherwise a later migration would fail, or take the site's values for Jamaa's.
migrate((app) => {
  const COLLECTIONS = `admissions bookAccounts bookClaims bookEntries bookFunds bookmarks bookMonths bookReceipts
    campusPlaces circleLeads circleMembers circleNotices committeePosts committeeTerms doorkeepers duesSemesters
    duesWaivers homeTexts readings stallSales stockMoves texts ticketCodes translations waitingList`;
  /** @type {Record<string, string>} */
  const FIELDS = {
    users: `permissions groups rightsEndAt brotherOrSister collegeId courseOfStudy finishingYear hallId studentNumber
      otherEmail`,
    events: 'circle endDate endTime fund guests price waitingList',
    announcements: 'circle onWall',
    gallery: 'circle',
    resources: 'circle',
    messages: 'toLead',
    rsvps: 'code due guests ticket tickedBy waited',
    turnouts: 'guests waiting',
    products: 'stock stockAsRead closesOn forBoth',
    orders: 'payment paid paidInCash claimed refunded unbooked deliveryCash deliveryEntry onCredit',
    settings: 'shortName mobileMoneyOrders timetable moons offsetBeforeMoons',
    audit: 'byId memberId keptTo',
  };
  // On a site that is past this point, they are Jamaa's own.
  if (app.hasTable('_jamaa_mail_sent')) return;

  /** @type {(name: string, names?: string) => boolean} */
  const isAmong = (name, names = '') => names.toLowerCase().split(/\s+/).includes(name.toLowerCase());
  /** @type {(what: string, name: string) => string} */
  function renamed(what, name) {
    console.log(`[jamaa] Warning: Your ${what} is now ${name}Custom, since Jamaa needs the name ${name}.`);
    return `${name}Custom`;
  }

  for (const collection of /** @type {core.Collection[]} */ (Array.from(app.findAllCollections()))) {
    const { name } = collection;
    const fields = Array.from(collection.fields).filter((field) => isAmong(field.getName(), FIELDS[name]));
    for (const field of fields) field.setName(renamed(`field in ${name}`, field.getName()));
    if (isAmong(name, COLLECTIONS)) collection.name = renamed('collection', name);
    if (fields.length > 0 || collection.name !== name) app.save(collection);
  }
});
