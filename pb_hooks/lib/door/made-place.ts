import { findAll } from '../core/support/records';

/**
 * A place that a door made goes again with an undo, unless the member has since asked for it themselves. Returns
 * whether a door had made it.
 */
export function forgetThatDoorMade(app: core.App, event: string, userId: string): boolean {
  const made = findAll(app, 'admissions', { event, userId, madePlace: true });
  for (const row of made) {
    row.set('madePlace', false);
    app.save(row);
  }
  return made.length > 0;
}
