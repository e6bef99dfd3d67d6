import { type AuditEntry, NO_BUYER, type Status, type Step } from '@/domain/shop/order';
import { paymentStateOf } from '@/domain/shop/payment';
import { dropFromLog } from '../core/records/delete-in-bulk';
import { findAll, setValues, valuesOf } from '../core/support/records';
import { execute, selectText } from '../core/support/sql';

const MONEY = { total: 0, fee: 0, paid: 0, refunded: 0 };
const STATE = { ...MONEY, status: 'Pending' as Status, history: [] as Step[], auditTrail: [] as AuditEntry[] };
type State = typeof STATE;

/**
 * Keeps only what the accounts need. Reasons are removed too, since an officer may have named the buyer in one. A
 * pending order can no longer be delivered, so it is cancelled, and what was paid for it shows as a refund due.
 */
function withoutBuyer({ status, history, auditTrail, ...money }: State) {
  const cancelled = status === 'Pending' ? [{ at: new Date().toISOString(), status: 'Cancelled' as const }] : [];
  return {
    ...NO_BUYER,
    status: cancelled[0]?.status ?? status,
    payment: paymentStateOf({ ...money, status: cancelled[0]?.status ?? status }),
    claimed: 0,
    userId: '',
    cancelReason: '',
    history: [...history.map(({ at, status }) => ({ at, status })), ...cancelled],
    auditTrail: [
      ...auditTrail.map((entry) => ({ ...entry, what: entry.what.replace(/:[\s\S]*/, '') })),
      ...cancelled.map(({ at }) => ({ at, by: 'the server', what: 'Cancelled: the account was deleted' })),
    ],
  };
}

/** Returns the emails that the member's orders held. */
export function forgetBuyer(app: core.App, userId: string): string[] {
  return findAll(app, 'orders', { userId }).map((order) => {
    const email = order.getString('email');
    setValues(order, withoutBuyer(valuesOf(order, STATE)));
    app.saveNoValidate(order);
    return email;
  });
}

/** The same for all the orders of many members, in one statement that runs no hook. Returns the orders' emails. */
export function forgetBuyers(app: core.App, members: string[]): string[] {
  const read = `SELECT json_group_array(json_object('id', id, 'email', email, 'status', status,
      'total', total, 'fee', fee, 'paid', paid, 'refunded', refunded,
      'history', json(history), 'auditTrail', json(auditTrail)))
    FROM orders WHERE userId IN (SELECT value FROM json_each({:members}))`;
  const orders: (State & { id: string; email: string })[] = JSON.parse(
    selectText(app, read, { members: JSON.stringify(members) }),
  );
  const rows = orders.map(({ id, history, auditTrail, ...rest }) => ({
    id,
    ...withoutBuyer({ ...rest, history: history ?? [], auditTrail: auditTrail ?? [] }),
  }));
  const columns = Object.keys(withoutBuyer(STATE)).map((column) => `${column} = changed.value ->> '${column}'`);
  execute(
    app,
    `UPDATE orders SET ${columns}, updated = {:now} FROM json_each({:rows}) AS changed
     WHERE orders.id = changed.value ->> 'id'`,
    { rows: JSON.stringify(rows), now: new DateTime().string() },
  );
  dropFromLog(app, 'orders', members);
  return orders.map(({ email }) => email);
}
