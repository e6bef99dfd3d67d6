import { AUDIT_FIELDS, type AuditRecord, type AuditTopic } from '@/domain/core/audit';
import { DAY } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import type { Permission } from '@/domain/core/permissions';
import { untestedServerNotice } from '@/domain/operations/operator';
import type { MonthTotal, ON_OVERVIEW, Overview } from '@/domain/overview/overview';
import { may, requireStaff } from '../core/access/rights';
import { countFailures } from '../core/mail/failures';
import { diskIsFull } from '../core/support/disk';
import { countAll, findByFilter, valuesOf } from '../core/support/records';
import { formatInZone, readSettings } from '../core/support/settings';
import { select } from '../core/support/sql';
import { readFailure } from '../operations/backups/failure';
import { cashOf } from '../shop/cash';
import { SALES_BETWEEN } from '../shop/sales';

const MONTHS = 6;
const ENTRIES_SHOWN_FOR = 30 * DAY;

const stored = (instant: number): string => new Date(instant).toISOString().replace('T', ' ');

function figure(app: core.App, sql: string, params = {}): number {
  return select(app, { value: 0 }, sql, params)[0]?.value ?? 0;
}

/** `sql` gives one `value` for the time from `{:from}` until `{:until}`. */
function byMonth(app: core.App, sql: string): MonthTotal[] {
  const { timeZone } = readSettings(app);
  const [year = 0, month = 0] = formatInZone(Date.now(), timeZone, '2006 01').split(' ').map(Number);
  const first = (ago: number): string => new Date(Date.UTC(year, month - 1 - ago)).toISOString().slice(0, 10);
  const start = (ago: number): string => new DateTime(`${first(ago)} 00:00:00`, timeZone).string();
  return Array.from({ length: MONTHS }, (_, index) => MONTHS - 1 - index).map((ago) => ({
    month: first(ago).slice(0, 7),
    value: figure(app, sql, { from: start(ago), until: start(ago - 1) }),
  }));
}

function recentEntries(app: core.App, topic: AuditTopic): AuditRecord[] {
  const entries = findByFilter(app, 'audit', {
    filter: 'topic = {:topic} && created > {:since}',
    params: { topic, since: stored(Date.now() - ENTRIES_SHOWN_FOR) },
    sort: '-created',
    limit: 20,
  });
  return entries.map((entry) => valuesOf(entry, { id: '', ...AUDIT_FIELDS }));
}

/** What each permission adds to the overview. */
const FIGURES: { [Held in keyof typeof ON_OVERVIEW]?: (e: core.RequestEvent) => Partial<Overview> } = {
  'orders.manage': (e) => ({
    pendingOrders: countAll(e.app, 'orders', { status: 'Pending' }),
    shopMoney: readFields({ due: 0, refundsDue: 0 }, cashOf(e)),
    sales: byMonth(e.app, SALES_BETWEEN),
  }),
  'server.manage'({ app }) {
    const failure = readFailure(app);
    const untestedServer = untestedServerNotice($os.getenv('JAMAA_POCKETBASE_VERSION'));
    return {
      diskFull: diskIsFull(app),
      failedMail: countFailures(app),
      ...(failure && { backupFailure: { at: failure.at, reason: failure.reason } }),
      ...(untestedServer && { untestedServer }),
    };
  },
  'messages.answer': ({ app }) => ({ unreadMessages: countAll(app, 'messages', { read: false, toLead: '' }) }),
  'money.confirm': ({ app, auth }) => ({
    toConfirm: figure(
      app,
      'SELECT COUNT(*) AS value FROM bookEntries WHERE awaits = TRUE AND +enteredBy != {:officer}',
      {
        officer: auth?.id ?? '',
      },
    ),
  }),
  'members.manage': ({ app }) => ({
    members: {
      all: app.countRecords('users'),
      signedIn: app.countRecords('users', $dbx.exp("firstSignIn > ''")),
      joined: byMonth(
        app,
        'SELECT COUNT(*) AS value FROM users WHERE firstSignIn >= {:from} AND firstSignIn < {:until}',
      ),
    },
  }),
  'settings.manage': ({ app }) => ({
    donationChanges: recentEntries(app, 'donation'),
    restores: recentEntries(app, 'restore'),
  }),
};

export function serveOverview(e: core.RequestEvent): void {
  requireStaff(e);
  const allowed = Object.entries(FIGURES).filter(([permission]) => may(e, permission as Permission));
  e.json(200, Object.assign({}, ...allowed.map(([, figures]) => figures(e))));
}
