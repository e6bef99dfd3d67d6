import * as v from 'valibot';
import type { Standing } from '@/domain/core/account-status';
import { findRecord } from '../support/records';
import { wasDeleted } from './head';

export function statusOfAccount(app: core.App, account: string): Standing {
  if (findRecord(app, 'users', account)) return 'present';
  return wasDeleted(app, 'users', account) ? 'deleted' : 'lost';
}

/** The account that an earlier result was signed for: the member's, or the one that they lost in a restore. */
export function signedFor(app: core.App, member: string, earlier: unknown): string {
  const { owner } = v.parse(v.fallback(v.object({ owner: v.string() }), { owner: '' }), earlier);
  return owner && statusOfAccount(app, owner) === 'lost' ? owner : member;
}
