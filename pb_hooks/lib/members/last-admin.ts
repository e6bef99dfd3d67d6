import { countAll, type Row, rejectProblems } from '../core/support/records';

/** A trigger in the database enforces this too, but gives no readable error. */
export function keepLastAdmin(app: core.App, leaving: Row<'users'>): void {
  if (leaving.original().getString('role') !== 'admin') return;
  if (countAll(app, 'users', { role: 'admin' }) > 1) return;
  rejectProblems({ role: 'This is the last admin. Make someone else an admin first.' });
}
