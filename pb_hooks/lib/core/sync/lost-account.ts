import type { Standing } from '@/domain/core/account-status';
import { readFields } from '@/domain/core/fields';
import { findRecord } from '../support/records';
import { wasDeleted } from './head';

export function standingOf(app: core.App, account: string): Standing {
  if (findRecord(app, 'users', account)) return 'present';
  return wasDeleted(app, 'users', account) ? 'deleted' : 'lost';
}

/** Whose seal an earlier result should bear: the member's, or that of the account that they lost in a restore. */
export function sealedFor(app: core.App, member: core.Record, earlier: unknown): string {
  const { owner } = readFields({ owner: '' }, earlier);
  return owner && standingOf(app, owner) === 'lost' ? owner : member.id;
}
