// From here on, API rules come from the declarations: see pb_hooks/lib/core/access/apply-rules.ts. This notes the rules
// that the earlier migrations gave, by which that file tells them from rules that a superuser has edited.
migrate((app) => {
  const MEMBER = '@request.auth.id != ""';
  const ADMIN = '@request.auth.role = "admin"';
  const SHOPKEEPER = '@request.auth.role = "shopkeeper"';
  const STAFF = `${ADMIN} || ${SHOPKEEPER}`;
  const SELF = `${MEMBER} && id = @request.auth.id`;
  const OWNER = `${MEMBER} && (userId = @request.auth.id || ${ADMIN})`;
  const KEEPERS = `${ADMIN} || (${SHOPKEEPER} && userId != "")`;
  const SIGNALS = `${MEMBER} && (id = "members00000000" || id = @request.auth.id || (id = "admins000000000" && (${STAFF})))`;

  /** @type {Record<string, (string | null)[]>} Read, create, update and delete. */
  const RULES = {
    announcements: [MEMBER, ADMIN, ADMIN, ADMIN],
    audit: [ADMIN],
    events: [MEMBER, ADMIN, ADMIN, ADMIN],
    gallery: [MEMBER, ADMIN, ADMIN, ADMIN],
    members: [ADMIN],
    messages: [OWNER, null, ADMIN, ADMIN],
    orders: [`${MEMBER} && (userId = @request.auth.id || ${KEEPERS})`, null, KEEPERS, KEEPERS],
    pages: ['', null, ADMIN],
    products: [MEMBER, STAFF, STAFF, STAFF],
    quizScores: [OWNER],
    quizVersions: [ADMIN],
    quizzes: [ADMIN, ADMIN, ADMIN, ADMIN],
    resources: [MEMBER, ADMIN, ADMIN, ADMIN],
    rsvps: [OWNER, ADMIN, ADMIN],
    settings: ['', null, ADMIN],
    signals: [SIGNALS],
    supporters: ['', ADMIN, ADMIN, ADMIN],
    turnouts: [MEMBER],
    users: [
      `(${SELF}) || ${ADMIN}`,
      '@request.body.role:isset = false && @request.body.id:isset = false',
      `${SELF} && @request.body.role:changed = false && @request.body.fromGoogle:changed = false`,
    ],
  };
  for (const [name, [viewRule, createRule, updateRule, deleteRule]] of Object.entries(RULES)) {
    const listRule = name === 'signals' ? null : viewRule;
    const rules = JSON.stringify({ listRule, viewRule, createRule, updateRule, deleteRule });
    app
      .db()
      .newQuery('INSERT INTO _jamaa_notes VALUES ({:note}, {:rules})')
      .bind({ note: `rules:${name}`, rules })
      .execute();
  }
});
