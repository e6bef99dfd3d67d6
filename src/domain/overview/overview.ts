import type { AuditRecord } from '../core/audit';
import type { Permission } from '../core/permissions';

export interface MonthTotal {
  /** `2027-03`, in the association's time zone. */
  month: string;
  value: number;
}

export interface BackupFailure {
  at: string;
  reason: string;
}

/**
 * What each permission adds to /admin, which keeps room for it before the figures arrive. Under "Needs attention" a `row`
 * is always there, and a `warning` only at times. The server can send figures for no other permission.
 */
export const ON_OVERVIEW = {
  'orders.manage': 'row',
  'messages.answer': 'row',
  'money.manage': 'row',
  'money.confirm': 'warning',
  'prayer.manage': 'warning',
  'server.manage': 'warning',
  'settings.manage': 'warning',
  'members.manage': 'chart',
} as const satisfies { [Held in Permission]?: string };

/** Each figure is sent only to those with its permission: see pb_hooks/lib/overview/figures.ts. */
export interface Overview {
  pendingOrders: number;
  /** What buyers still owe, and what the shop owes them. */
  shopMoney?: { due: number; refundsDue: number };
  sales: MonthTotal[];
  unreadMessages?: number;
  /** The entries of the book that await a second officer, apart from this officer's own. */
  toConfirm?: number;
  diskFull?: boolean;
  /** How many addresses mail did not reach. */
  failedMail?: number;
  /** The last failure, until a backup works. */
  backupFailure?: BackupFailure;
  /** A sentence, if the server is a PocketBase that Jamaa was not made for. */
  untestedServer?: string;
  members?: { all: number; signedIn: number; joined: MonthTotal[] };
  donationChanges?: AuditRecord[];
  restores?: AuditRecord[];
}
