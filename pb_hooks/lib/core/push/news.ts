import { ANNOUNCEMENT } from '@/domain/announcements/announcement';
import { DAY } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { EVENT_DETAILS } from '@/domain/events/event';
import { CANCELLED_BY_USER, formatOrderNumber, ORDER_FIELDS } from '@/domain/shop/order';
import { tellThoseComing, whenAndWhere } from '../../events/tell-those-coming';
import { present, valuesOf } from '../support/records';
import { instantInZone, readSettings } from '../support/settings';
import { inTransaction } from '../support/sql';
import { both, ofMember, queuePush, wanting, withdrawPush, withRole } from './queue';

const forWhom = (group: string): string => (group === 'Everyone' ? '' : `For ${group.toLowerCase()}. `);

function queueNews(app: core.App, record: core.Record): void {
  const { id } = record;
  const lasts = (day: string): number =>
    Math.min(instantInZone(day, '23:59', readSettings(app).timeZone), Date.now() + 3 * DAY);
  if (record.collection().name === 'announcements') {
    const { title, text, until, forWhom: group } = valuesOf(record, ANNOUNCEMENT);
    queuePush(
      app,
      wanting('news'),
      { title, body: forWhom(group) + text, path: '/', tag: `announcement ${id}` },
      lasts(until),
    );
  } else if (!record.getBool('cancelled')) {
    const event = valuesOf(record, EVENT_DETAILS);
    const about = { title: `New event: ${event.title}`, path: `/events/${id}`, tag: `event ${id}` };
    queuePush(
      app,
      wanting('news'),
      (clock) => ({ ...about, body: forWhom(event.forWhom) + whenAndWhere(event, clock) }),
      lasts(event.date),
    );
  }
}

export function announce(e: core.RecordRequestEvent): void {
  inTransaction(e, (tx) => {
    e.next();
    queueNews(tx, present(e.record));
  });
}

const STATUS_WORDS: Partial<Record<string, string>> = {
  Pending: 'is pending again',
  Shipped: 'is on its way',
  Delivered: 'was delivered',
  Cancelled: 'was cancelled',
};

// What admins are sent names nobody: it shows on a locked screen, and stays on their phone.
function tellOfOrder(app: core.App, order: core.Record, isNew: boolean): void {
  const { number, status, total, fee, cancelReason, handover } = valuesOf(order, ORDER_FIELDS);
  if (status === order.original().getString('status')) return;
  const [name, tag, amount] = [`Order ${formatOrderNumber(number)}`, `order ${order.id}`, formatMoney(total + fee)];
  if (isNew || status === CANCELLED_BY_USER) {
    const title = isNew ? 'New order received!' : 'A buyer cancelled';
    const staff = both(wanting('newOrders'), withRole('admin', 'shopkeeper'));
    queuePush(app, staff, {
      title,
      body: `${name} · ${amount}`,
      path: `/admin/orders?q=${number}`,
      tag: `shop ${tag}`,
    });
  } else {
    const words = status === 'Shipped' && handover === 'collection' ? 'is ready to collect' : STATUS_WORDS[status];
    const buyer = both(wanting('orders'), ofMember(order.getString('userId')));
    queuePush(app, buyer, { title: `${name} ${words}`, body: cancelReason || amount, path: '/profile', tag });
  }
}

function tellOfMessage(app: core.App, message: core.Record, isNew: boolean): void {
  const [tag, reply] = [`message ${message.id}`, message.getString('adminReply')];
  if (isNew) {
    const admins = both(wanting('newMessages'), withRole('admin'));
    queuePush(app, admins, {
      title: 'New message',
      body: 'A member wrote to the committee.',
      path: '/admin/messages?show=unread',
      tag: `inbox ${tag}`,
    });
  } else if (reply && reply !== message.original().getString('adminReply')) {
    const sender = both(wanting('replies'), ofMember(message.getString('userId')));
    queuePush(app, sender, { title: 'The committee replied', body: 'Tap to read it.', path: '/contact', tag });
  }
}

/** For the dashboard's edits too. */
export function tellOfWrite(e: core.RecordEvent): void {
  const record = present(e.record);
  const { name } = record.collection();
  const isNew = e.type === 'create';
  inTransaction(e, (tx) => {
    if (name === 'orders') tellOfOrder(tx, record, isNew);
    else if (name === 'messages') tellOfMessage(tx, record, isNew);
    else if (!isNew) tellThoseComing(tx, record);
    e.next();
  });
}

/** Before an event's replies go with it. */
export function tellOfRemoval(e: core.RecordEvent): void {
  const record = present(e.record);
  inTransaction(e, (tx) => {
    if (record.collection().name === 'events') tellThoseComing(tx, record, true);
    else withdrawPush(tx, `announcement ${record.id}`);
    e.next();
  });
}
