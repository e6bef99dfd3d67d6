// See pb_hooks/lib/core/audit/subjects.ts.
migrate((app) => {
  const columns = 'subject TEXT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (subject, entry)';
  app.db().newQuery(`CREATE TABLE _jamaa_audit_subjects (${columns}) WITHOUT ROWID`).execute();
});
