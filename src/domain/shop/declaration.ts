import * as v from 'valibot';
import { HOUR } from '../core/calendar';
import { kind, permission, write } from '../core/declare';
import { formatMoney } from '../core/money';
import { anyOf, holding, managedBy, ownerIn } from '../core/rules';
import { optionalText } from '../core/schemas';
import type { Stock } from './availability';
import { type AuditEntry, formatOrderNumber, ORDER_FIELDS, statusWords } from './order';
import { orderReceipt, orderRequest } from './order-request';
import { paymentWrites } from './payment-writes';
import { PRODUCT_DETAILS } from './product';
import { stamp } from './stamp';

export const permissions = {
  'products.manage': permission('Shop', 'Add products, and set their prices and stock'),
  'orders.manage': permission('Shop', 'See and change orders'),
  'orders.oversee': permission('Shop', 'See deleted members’ orders too, if they may see orders'),
};

export const auditTopics = { price: 'Prices' };

const ORDER_MANAGERS = `(${holding('orders.manage')} && ${anyOf(holding('orders.oversee'), 'userId != ""')})`;

export const collections = {
  products: kind({
    audience: 'members',
    fields: {
      ...PRODUCT_DETAILS,
      inStock: false,
      stock: {} as Stock,
      images: [] as string[],
      imagesSmall: [] as string[],
      sample: false,
      created: '',
    },
    serverFields: { userRef: '', stockAsRead: '', updated: '' },
    sort: ({ created }) => created,
    atLaunch: { count: 12, take: 'last', trim: (product) => ({ ...product, longDesc: '' }) },
    rules: managedBy('products.manage'),
    search: { permission: 'products.manage', fields: ['name', 'category', 'shortDesc'] },
    personal: { field: 'userRef', exported: false, whenMemberGoes: 'unlink' },
    audit: {
      name: ({ name }) => `the product “${name}”`,
      edits: ({ price: was }, { name, price }) => [
        was !== price && [
          'price',
          `Set the price of “${name}”${was ? ` from ${formatMoney(was)}` : ''} to ${formatMoney(price)}`,
        ],
      ],
    },
  }),
  orders: kind({
    audience: { owner: 'userId' },
    fields: ORDER_FIELDS,
    serverFields: {
      userId: '',
      cancelledByUser: false,
      paidInCash: 0,
      unbooked: 0,
      deliveryCash: 0,
      deliveryEntry: '',
      onCredit: false,
      auditTrail: [] as AuditEntry[],
      recovered: false,
      updated: '',
    },
    sort: ({ created }) => created,
    watchedByOfficers: true,
    // Members place and cancel through the outbox, where the server prices the order.
    rules: { read: anyOf(ownerIn('userId'), ORDER_MANAGERS), update: ORDER_MANAGERS, delete: ORDER_MANAGERS },
    sendsNotices: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'anonymise' },
    audit: {
      name: ({ number, total, fee, status, handover }) =>
        `order ${formatOrderNumber(number)} (${formatMoney(total + fee)}, ${statusWords({ status, handover })})`,
    },
    // Each edit rewrites the order's history.
    oneEditAtATime: true,
    search: {
      permission: 'orders.manage',
      fields: ['name', 'email', 'phone', 'address', 'number'],
      filters: ['status', 'payment'],
      reserved: [{ field: 'userId', value: '', permission: 'orders.oversee' }],
      unhide: ['auditTrail'],
    },
  }),
};

export const writes = {
  ...paymentWrites,
  'order.place': write({
    ownRecordsOnly: true,
    payload: orderRequest,
    result: orderReceipt,
    rate: { most: 100, per: HOUR, of: 'orders' },
    words: {
      name: 'Order',
      received: ({ result }) => (result?.mailed ? 'Order placed! Confirmation on its way.' : 'Order placed!'),
      refused: ({ refusal }) => (refusal?.review ? 'Your order was not placed' : 'Something went wrong. Try again.'),
      address: () => '/profile',
    },
  }),
  'order.cancel': write({
    ownRecordsOnly: true,
    // The id of the write that placed it, so that an order can be cancelled before it has a number.
    payload: v.object({ order: optionalText }),
    result: v.nullable(stamp),
    words: {
      name: 'Order cancellation',
      received: () => 'Order has been cancelled.',
      refused: () => 'Failed to cancel order.',
      address: () => '/profile',
    },
  }),
};

export const downloads = { orders: 'orders.manage' } as const;
