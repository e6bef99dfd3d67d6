import { may } from '../access/rights';
import { present } from '../support/records';
import { select } from '../support/sql';

/** Adds to each entry who its member is today, for a reader who may list members. */
export function nameMembers(e: { app: core.App; auth?: core.Record }, entries: core.Record[]): void {
  if (!may(e, 'members.manage')) return;
  const ids = JSON.stringify(entries.map((entry) => entry.getString('memberId')));
  const sql = 'SELECT id, name, email FROM users WHERE id IN (SELECT value FROM json_each({:ids}))';
  const found = select(e.app, { id: '', name: '', email: '' }, sql, { ids });
  const members = new Map(found.map(({ id, name, email }) => [id, { name, email }]));
  for (const entry of entries) {
    const member = members.get(entry.getString('memberId'));
    if (member) present(entry.withCustomData(true)).set('member', member);
  }
}
