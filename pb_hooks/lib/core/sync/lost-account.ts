import * as v from 'valibot';
import type { AccountStatus } from '@/domain/core/account-status';
import { findRecord } from '../support/records';
import { wasDeleted } from './head';

export function statusOfAccount(app: core.App, account: string): AccountStatus {
  if (findRecord(app, 'users', account)) return 'present';
  return wasDeleted(app, 'users', account) ? 'deleted' : 'lost';
}

/** The account id that a resent result's signature covers: the member's own, or their old one if a restore lost it. */
export function signedFor(app: core.App, member: string, earlier: unknown): string {
  const { owner } = v.parse(v.fallback(v.object({ owner: v.string() }), { owner: '' }), earlier);
  return owner && statusOfAccount(app, owner) === 'lost' ? owner : member;
}
