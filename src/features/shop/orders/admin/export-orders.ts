import { wallClockOf } from '@/domain/core/zone';
import { describeLine } from '@/domain/shop/basket';
import { cancelledAfterShipping, isCancelled } from '@/domain/shop/order';
import { owedOn, refundDueOn } from '@/domain/shop/payment';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import type { AdminOrder } from './admin-order';

export function ordersCsv(orders: AdminOrder[], timeZone: string): Promise<Blob> {
  return exportTable('orders', orders, {
    Number: ({ number }) => number,
    Placed: ({ created }) => Object.values(wallClockOf(created, timeZone)).join(' '),
    Status: ({ status }) => status,
    Name: ({ name }) => name,
    Phone: ({ phone }) => phoneCell(phone),
    Email: ({ email }) => email,
    Handover: ({ handover }) => handover,
    Address: ({ address }) => address,
    Note: ({ note }) => note,
    Items: ({ cartItems }) => cartItems.map((line) => `${describeLine(line)} at ${line.price}`).join('\n'),
    'Items (UGX)': ({ total }) => total,
    'Transport (UGX)': ({ fee }) => fee,
    'Total (UGX)': ({ total, fee }) => total + fee,
    'Due (UGX)': owedOn,
    'Collected (UGX)': ({ status, paidInCash }) => (isCancelled(status) ? 0 : paidInCash),
    'Recovered after a restore': ({ recovered }) => (recovered ? 'yes' : ''),
    'Cancel reason': ({ cancelReason }) => cancelReason,
    'Cancelled after shipping': (order) => (cancelledAfterShipping(order) ? 'yes' : ''),
    Payment: ({ payment }) => payment,
    'By mobile money (UGX)': ({ status, paid, paidInCash }) => (isCancelled(status) ? 0 : paid - paidInCash),
    'Said to be sent (UGX)': ({ claimed }) => claimed,
    'Refund due (UGX)': refundDueOn,
    'Refunded (UGX)': ({ refunded }) => refunded,
  });
}
