import { KIND_NAMES, KINDS, type KindName } from '@/domain/core/kinds';
import { readNote, writeNote } from '../support/notes';
import { select } from '../support/sql';
import { logChange } from './change-log';
import { lastDaySql, moveToEndOfLog, setLastDays } from './last-day';

/** In SQL, because a large site has a few hundred thousand replies to events. */
function updateLastDays(app: core.App, name: KindName): void {
  const day = lastDaySql(name, 'log.id');
  const before = readNote(app, `lastDay:${name}`);
  if (before === day) return;
  app.runInTransaction((tx) => {
    // The first time, no phone has skipped anything yet, so none needs the rows again.
    if (before) moveToEndOfLog(tx, name, `lastDay != ${day}`);
    else setLastDays(tx, name, 'TRUE');
    writeNote(tx, `lastDay:${name}`, day);
  });
}

/**
 * After an upgrade that changed a kind's declaration, phones get whatever now differs. A migration that changes a kind's
 * rows in SQL must delete its note, `kind:<name>`: going through every kind each time would keep a large server down for minutes.
 */
export function refreshLogAfterUpgrade(app: core.App): void {
  for (const name of KIND_NAMES) {
    updateLastDays(app, name);
    const { audience, alsoTo, fields, onlyIf, redact, sort } = KINDS[name];
    const version = $security.sha256(
      JSON.stringify([alsoTo ? [audience, alsoTo] : audience, Object.keys(fields), onlyIf, `${redact}${sort}`]),
    );
    if (readNote(app, `kind:${name}`) === version) continue;
    app.runInTransaction((tx) => {
      const sql = `SELECT id FROM ${name} UNION SELECT id FROM _jamaa_changes WHERE kind = {:name} AND deleted = 0`;
      for (const { id } of select(tx, { id: '' }, sql, { name })) logChange(tx, name, id);
      writeNote(tx, `kind:${name}`, version);
    });
  }
}
