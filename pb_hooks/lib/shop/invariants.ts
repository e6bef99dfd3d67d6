import { paragraphs } from '@/domain/core/checks';
import {
  type AuditEntry,
  BUYER,
  CANCELLED_BY_USER,
  checkBuyer,
  ORDER_FIELDS,
  type Step,
  statusWords,
} from '@/domain/shop/order';
import { memberOf } from '../core/access/rights';
import { type Row, recordOf, rejectProblems, setValues, valuesOf } from '../core/support/records';
import { actorOf } from '../core/support/requests';
import { canonical } from '../core/support/signatures';

const AS_SOLD = {
  number: '',
  writeId: '',
  userId: '',
  cartItems: [],
  total: 0,
  fee: 0,
  handover: ORDER_FIELDS.handover,
  paymentMethod: ORDER_FIELDS.paymentMethod,
  recovered: false,
};

/** A temporary key on the record, never stored. It tells `recordOrderChange` who made the change. */
const ACTOR = '@actor' as never;

/** `actor` is 'buyer', or an officer's name as `actorOf` gives it. */
export function setActor(order: Row<'orders'>, actor: string): void {
  order.set(ACTOR, actor as never);
}

/** Two more such keys: the id of the officer who made the change, and a line for the audit trail. */
const [OFFICER, NOTE] = ['@officer', '@note'] as [never, never];

export const officerOf = (order: Row<'orders'>): string => order.getString(OFFICER);
export const noteChange = (order: Row<'orders'>, what: string): void => order.set(NOTE, what as never);

export function setEditorAsActor(e: core.RecordRequestEvent): void {
  const order = recordOf(e, 'orders');
  setActor(order, actorOf(e));
  order.set(OFFICER, (memberOf(e)?.id ?? '') as never);
  e.next();
}

export function keepOrderAsSold(order: Row<'orders'>): void {
  if (order.isNew()) return;
  const [now, before] = [valuesOf(order, AS_SOLD), valuesOf(order.original(), AS_SOLD)];
  for (const field of Object.keys(AS_SOLD) as (keyof typeof AS_SOLD)[]) {
    if (canonical(now[field]) !== canonical(before[field]))
      rejectProblems({ [field]: 'An order stays as it was sold.' });
  }
  // There is no buyer left to check.
  if (!now.userId) return;
  const { values, problems } = checkBuyer(valuesOf(order, { ...BUYER, handover: ORDER_FIELDS.handover }));
  rejectProblems(problems);
  setValues(order, values);
}

/** Rebuilds `history` and `auditTrail` from their stored values, so that no client can forge them. */
export function recordOrderChange(order: Row<'orders'>): void {
  const now = valuesOf(order, ORDER_FIELDS);
  const before = valuesOf(order.original(), { ...ORDER_FIELDS, auditTrail: [] as AuditEntry[] });
  const { status } = now;
  const actor: string = order.getString(ACTOR);
  if (status === CANCELLED_BY_USER && before.status !== status && actor !== 'buyer') {
    rejectProblems({ status: 'Only the buyer can cancel as the buyer. Choose Cancelled.' });
  }

  const at = new Date().toISOString();
  const reason = status === 'Cancelled' ? paragraphs(now.cancelReason) : '';
  const moved = status !== before.status || reason !== before.cancelReason;
  const steps: Step[] = moved ? [{ at, status, ...(reason && { reason }) }] : [];
  const edited = order.isNew()
    ? []
    : (Object.keys(BUYER) as (keyof typeof BUYER)[]).filter((field) => now[field] !== before[field]);
  const changes = [
    ...(order.isNew()
      ? ['Placed']
      : steps.map(() => (status === CANCELLED_BY_USER ? 'Cancelled' : statusWords(now)) + (reason && `: ${reason}`))),
    ...edited.map((field) => `Changed the ${field}`),
    ...[order.getString(NOTE)].filter(Boolean),
  ];
  const by = actor === 'buyer' ? 'the buyer' : actor || 'the server';
  setValues(order, {
    cancelReason: reason,
    cancelledByUser: status === CANCELLED_BY_USER,
    history: [...before.history, ...steps],
    auditTrail: [...before.auditTrail, ...changes.map((what) => ({ at, by, what }))],
  });
}
