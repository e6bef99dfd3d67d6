// Remembers which entries name a record that can be restricted, so that its title can leave them if it ever is.
import { declarationOf } from '@/domain/core/collections';
import { execute } from '../support/sql';
import { wholeValuesOf } from '../support/whole-values';

const subjectOf = (record: core.Record): string | undefined =>
  declarationOf(record.collection().name)?.audit?.subject?.(wholeValuesOf(record));

export function noteSubject(app: core.App, record: core.Record, entries: string[]): void {
  const subject = subjectOf(record);
  if (!subject) return;
  for (const entry of entries)
    execute(app, 'INSERT INTO _jamaa_audit_subjects VALUES ({:subject}, {:entry})', { subject, entry });
}

/**
 * Cuts each entry at its quoted title, and keeps those about who came to `group`, unless they are another circle's. In
 * SQL, since hooks refuse every other change to the log.
 */
export function hideTitlesOf(app: core.App, record: core.Record, group: string): void {
  const sql = `UPDATE audit SET what = substr(what, 1, instr(what, '“')) || '…”, which was later kept to a circle',
      keptTo = IIF(topic = 'attendance' AND keptTo = '', {:group}, keptTo)
    WHERE id IN (SELECT entry FROM _jamaa_audit_subjects WHERE subject = {:subject})`;
  execute(app, sql, { subject: subjectOf(record) ?? '', group });
}
