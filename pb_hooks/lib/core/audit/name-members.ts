import { LEAD_PREFIX } from '@/domain/core/groups';
import { may } from '../access/rights';
import { present } from '../support/records';
import { select } from '../support/sql';
import { PRIVATE_TOPICS } from './private-entries';

/** Only an organiser, a treasurer or a lead can read such an entry, and their own screens show them its member's name. */
const isOfReadersDuty = (entry: core.Record): boolean =>
  PRIVATE_TOPICS.includes(entry.getString('topic')) || entry.getString('keptTo').startsWith(LEAD_PREFIX);

/** Adds to each entry who its member is today, as far as the reader may know. */
export function nameMembers(e: { app: core.App; auth?: core.Record }, entries: core.Record[]): void {
  const listsMembers = may(e, 'members.manage');
  const named = listsMembers ? entries : entries.filter(isOfReadersDuty);
  const ids = JSON.stringify(named.map((entry) => entry.getString('memberId')));
  const sql = 'SELECT id, name, email FROM users WHERE id IN (SELECT value FROM json_each({:ids}))';
  const found = select(e.app, { id: '', name: '', email: '' }, sql, { ids });
  const members = new Map(found.map(({ id, name, email }) => [id, { name, email: listsMembers ? email : '' }]));
  for (const entry of named) {
    const member = members.get(entry.getString('memberId'));
    if (member) present(entry.withCustomData(true)).set('member', member);
  }
}
