import { type Cash, OPEN_STATUSES } from '@/domain/order';
import { present } from '../support/records';
import { requireAdmin } from '../support/requests';
import { select } from '../support/sql';
import { setActor } from './invariants';

export function nameTheEditor(e: core.RecordRequestEvent): void {
  const editor = present(e.auth);
  setActor(
    present(e.record),
    e.hasSuperuserAuth() ? `${editor.email()} (dashboard)` : `${editor.getString('name')} (${editor.email()})`,
  );
  e.next();
}

export function countCash(e: core.RequestEvent): void {
  requireAdmin(e);
  const sum = (statuses: string[]): string =>
    `(SELECT COALESCE(SUM(total + fee), 0) FROM orders WHERE status IN ('${statuses.join("', '")}'))`;
  const sql = `SELECT ${sum(OPEN_STATUSES)} AS due, ${sum(['Delivered'])} AS collected,
    (SELECT COALESCE(MAX(created), '') FROM orders) AS latest`;
  const { due, collected, latest } = present(select(e.app, { due: 0, collected: 0, latest: '' }, sql)[0]);
  e.json(200, { due, collected, latest } satisfies Cash);
}
