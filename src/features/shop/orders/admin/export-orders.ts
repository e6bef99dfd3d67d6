import { wallClockOf } from '@/domain/core/zone';
import { describeLine } from '@/domain/shop/basket';
import { cancelledAfterShipping, isOpen } from '@/domain/shop/order';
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
    'Due (UGX)': ({ status, total, fee }) => (isOpen(status) ? total + fee : 0),
    'Collected (UGX)': ({ status, total, fee }) => (status === 'Delivered' ? total + fee : 0),
    'Recovered after a restore': ({ recovered }) => (recovered ? 'yes' : ''),
    'Cancel reason': ({ cancelReason }) => cancelReason,
    'Cancelled after shipping': (order) => (cancelledAfterShipping(order) ? 'yes' : ''),
  });
}
