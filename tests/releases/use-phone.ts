// What is done on the phone of an admin who also leads a circle and keeps a door: first online, then with no network.
import { BROTHERS, SISTERS } from '../../src/domain/core/groups';
import { NO_READING } from '../../src/domain/quran/reading';
import { aClaim, aDraft, anExpense } from '../support/book';
import { anAdmission } from '../support/door';
import { aRegistration } from '../support/register';
import { aLine, anOrder, newId, picture, RIGHT } from '../support/server';
import { aCount, aSale } from '../support/stock';
import { until } from '../support/until';

const order = (phone, kanzu, note, fee = 4500) => phone.submitWrite('order.place', anOrder(kanzu, { note, fee }));
const attemptAt = ({ id, version, title }) => ({ quizId: id, version, title, answers: RIGHT, showName: true });
const readingAt = (place) => ({ ...NO_READING, place, movedAt: Date.now() });
const today = () => new Date().toISOString().slice(0, 10);

/** Returns what the unsent writes go on to name. */
export async function workOnline(phone, server, { member, other, event, iftar, kanzu, quiz }) {
  const send = phone.submitWrite;
  await send('stock.recount', aCount(kanzu, { S: 20, M: 20 }));
  const received = await order(phone, kanzu, 'Received');
  const unwanted = await order(phone, kanzu, 'Unwanted');
  await order(phone, kanzu, 'Refused', 4000);
  await send('event.reply', { event: event.id, coming: true });
  await send('event.reply', { event: iftar.id, coming: true, wait: true });
  await send('message.send', { message: 'When is the next circle?' });
  await send('quiz.attempt', attemptAt(quiz));
  await send('quran.read', readingAt(262));
  await send('quran.bookmark', { verse: 262, kept: true, at: Date.now() });
  const admission = anAdmission(iftar, { userId: other.id, cash: 2000 });
  await send('door.admit', admission);
  const entry = aDraft({ userId: member.id, day: today() });
  await send('book.enter', entry);
  const claims = [await send('claim.make', aClaim()), await send('claim.make', aClaim({ amount: 5000 }))];
  const sale = aSale(kanzu, { at: new Date().toISOString() });
  sale.id = await send('stall.sell', sale);
  await until(async () => (await phone.outbox()).every(({ state }) => state === 'landed' || state === 'refused'));

  const stored = async () => (await phone.list('orders')).find(({ writeId }) => writeId === received);
  await server.admin.collection('orders').update((await stored()).id, { status: 'Shipped' });
  await until(async () => (await stored()).status === 'Shipped');
  const [notice] = await phone.list('circleNotices');
  return { received, unwanted, admission, entry, claims, sale, notice };
}

/**
 * Leaves a write of every type waiting, and what screens keep in local storage. `afterwards` names, for each write, a
 * collection and the values that one of its records must have once that write has been sent.
 */
export async function workOffline(phone, made) {
  const { member, other, hall, event, iftar, gift, expense, kanzu, quiz, translation } = made;
  const { received, unwanted, admission, entry, claims, sale, notice } = made;
  const afterwards = [];
  function send(type, payload, leaves = undefined, options = undefined) {
    if (leaves) afterwards.push(leaves);
    return phone.submitWrite(type, payload, options);
  }
  const withPhoto = { files: { photo: picture('mat') } };
  const unsentOrder = await order(phone, kanzu, 'Unsent');
  await send('profile.update', { name: 'Amina N', phone: '0772123456', removePhoto: false }, undefined, withPhoto);
  await send('details.update', { changes: { hallId: hall.id }, seen: [{ hallId: '' }] }, [
    'users',
    { id: member.id, hallId: hall.id },
  ]);
  await send('person.register', aRegistration({ name: 'Zainab' }), ['users', { name: 'Zainab', email: '' }]);
  await send('event.reply', { event: event.id, coming: false }, ['turnouts', { id: event.id, going: 0 }]);
  await send('message.send', { message: 'Unsent' }, ['messages', { message: 'Unsent' }]);
  await send('quiz.attempt', { ...attemptAt(quiz), answers: [-1, -1, -1, -1, -1] }, ['quizScores', { score: 0 }]);
  await send('quiz.name', { quizId: quiz.id, showName: false }, ['quizScores', { score: 5, showName: false }]);
  await send('quran.read', readingAt(300), ['readings', { place: 300 }]);
  await send('quran.bookmark', { verse: 300, kept: true, at: Date.now() }, ['bookmarks', { verse: 300 }]);

  await send('notice.dismiss', { notice: notice.id });
  await send('circle.decide', { circle: SISTERS, member: other.id, state: 'approved' }, [
    'users',
    { id: other.id, groups: [SISTERS] },
  ]);
  await send('circle.leave', { circle: BROTHERS });
  await send('circle.ask', { circle: BROTHERS, note: 'Unsent' }, ['circleMembers', { note: 'Unsent' }]);

  await send('door.admit', anAdmission(iftar, { name: 'Yusuf', walkIn: true, cash: 2000 }), [
    'admissions',
    { name: 'Yusuf', booked: true },
  ]);
  await send('door.undo', { id: admission.id, event: iftar.id }, ['admissions', { id: admission.id, undone: true }]);

  await send('order.cancel', { order: unwanted }, ['orders', { writeId: unwanted, status: 'cancelled by user' }]);
  await send('order.settle', { order: received, action: 'take', amount: 1000, cashSeen: 0, from: '' }, [
    'orders',
    { writeId: received, paid: 1000 },
  ]);
  await send('shop.mobileMoney', { on: true }, ['settings', { mobileMoneyOrders: true }]);
  await send('stock.deliver', aCount(kanzu, { M: 7 }), ['stockMoves', { size: 'M', quantity: 7 }]);
  await send('stock.recount', aCount(kanzu, { S: 9 }), ['stockMoves', { size: 'S', quantity: 9 }]);
  await send('stall.sell', aSale(kanzu, { lines: [aLine(kanzu, { quantity: 3 })] }), [
    'bookEntries',
    { amount: 75000 },
  ]);
  await send('stall.undo', { sale, refund: true }, ['stallSales', { id: sale.id, state: 'refunded' }]);

  await send(
    'book.enter',
    anExpense({ purpose: 'Dates', day: today() }),
    ['bookEntries', { purpose: 'Dates' }],
    withPhoto,
  );
  await send('book.reverse', { id: newId(), entry: entry.id, reason: 'Twice' }, [
    'bookEntries',
    { reverses: entry.id },
  ]);
  await send('book.name', { entry: gift, userId: member.id }, ['bookReceipts', { id: gift }]);
  await send('book.confirm', { entry: expense }, ['bookEntries', { id: expense, confirmedBy: member.id }]);
  await send('book.close', { month: '2026-03' }, ['bookMonths', { month: '2026-03', closed: true }]);
  await send('claim.make', aClaim({ amount: 7000 }), ['bookClaims', { amount: 7000 }]);
  await send('claim.withdraw', { claim: claims[0] });
  await send('claim.dismiss', { claim: claims[1], reason: 'Not found' }, [
    'bookClaims',
    { id: claims[1], state: 'dismissed' },
  ]);

  await phone.addToCart(aLine(kanzu, { size: 'S' }));
  await phone.saveDraft('checkout', { address: 'Africa Hall' });
  await phone.setScreenState({
    place: { name: 'Kabale', town: 'Kabale', latitude: -1.25, longitude: 29.99, timeZone: 'Africa/Kampala' },
    reading: { place: 310, finishBy: '2099-03-12', nextVerse: 310 },
    reader: { arabicOnly: true },
    translation: (await phone.list('translations')).find(({ id }) => id === translation.id),
    adhkar: { morning: { day: '2026-03-12', counts: { first: 2 }, last: 'first', left: 23 } },
    basket: { id: newId(), lines: [aLine(kanzu)] },
  });
  return { unsentOrder, afterwards };
}
