import { DAY } from '@/domain/core/calendar';
import type { FailedMail } from '@/domain/overview/setup-state';
import { execute, select, selectText } from '../support/sql';

const KEPT_FOR = 30 * DAY;
const MOST_LISTED = 100;

/** Only the last failure of each address is kept. */
export function noteFailure(app: core.App, address: string, subject: string, reason: string): void {
  const sql = 'INSERT OR REPLACE INTO _jamaa_mail_failed VALUES ({:address}, {:subject}, {:reason}, {:at})';
  execute(app, sql, { address, subject, reason, at: Date.now() });
}

export function forgetFailure(app: core.App, address: string): void {
  execute(app, 'DELETE FROM _jamaa_mail_failed WHERE address = {:address}', { address });
}

export function forgetOldFailures(app: core.App): void {
  execute(app, 'DELETE FROM _jamaa_mail_failed WHERE at < {:before}', { before: Date.now() - KEPT_FOR });
}

export function countFailures(app: core.App): number {
  return Number(selectText(app, 'SELECT COUNT(*) FROM _jamaa_mail_failed'));
}

/** Members first, then the newest. */
export function listFailures(app: core.App): FailedMail[] {
  const sql = `SELECT address, subject, reason, at, coalesce(users.name, '') AS name FROM _jamaa_mail_failed
    LEFT JOIN users ON email = address COLLATE NOCASE AND email != ''
    ORDER BY users.id IS NULL, at DESC LIMIT ${MOST_LISTED}`;
  return select(app, { address: '', subject: '', reason: '', at: 0, name: '' }, sql).map(
    ({ address, name, subject, reason, at }) => ({ address, name, subject, reason, at: new Date(at).toISOString() }),
  );
}
