// What the committee has set up before the phone is used. Whatever can run out does so far ahead, so that a set holds
// the same on every day that it is opened.
import { BROTHERS, SISTERS } from '../../src/domain/core/groups';
import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { aDraft, anAppeal, anExpense, aSemester, book } from '../support/book';
import { nameKeeper } from '../support/door';
import { addPlace, atDesk } from '../support/register';
import { anAnnouncement, anEvent, aQuiz, aResource, picture } from '../support/server';
import { send } from '../support/stock';
import { addStubTranslation } from '../support/translations';

/** Returns the records that the phone's writes name. */
export async function fillServer(server) {
  const add = (collection, values) => server.admin.collection(collection).create(values);
  const member = await server.member({ email: 'amina@example.org' });
  const other = await server.member({ name: 'Hawa', phone: '0755123456', email: 'hawa@example.org' });
  // By a role, since a term would end.
  await server.setRole(member, 'admin');
  const [post] = await server.admin.collection('committeePosts').getFullList({ sort: 'position' });
  await add('committeeTerms', { post: post.id, userId: other.id, firstDay: '2099-01-01', lastDay: '2099-12-31' });
  const hall = await addPlace(server, 'hall', 'Africa Hall');
  await atDesk(server, { name: 'Musa', hallId: hall.id, finishingYear: '2029' });

  await server.appoint(SISTERS, member);
  await server.appoint(BROTHERS, server.admin);
  await send(server, other, 'circle.ask', { circle: SISTERS, note: 'Second year' });
  await member.collection('announcements').create(anAnnouncement({ title: 'For sisters', circle: SISTERS }));

  const event = await add('events', anEvent({ title: 'حلقة القرآن, and “tea”', image: picture('dome') }));
  const tickets = { capacity: 2, guests: 1, waitingList: true, price: 2000, fund: FUNDS.general };
  const iftar = await add('events', anEvent({ title: 'Iftar', endTime: '20:00', ...tickets }));
  await send(server, other, 'event.reply', { event: iftar.id, coming: true, guests: 1 });
  await nameKeeper(server, iftar, member);

  await book(
    server,
    server.admin,
    aDraft({ type: 'opening', account: ACCOUNTS.cash, amount: 90000, day: '2026-03-01' }),
  );
  await server.admin
    .collection('bookAccounts')
    .update(ACCOUNTS.mtn, { number: '0772000000', payee: 'The association' });
  const gift = await book(server, server.admin, aDraft());
  const expense = await book(server, server.admin, anExpense());
  await add('bookFunds', anAppeal({ onWall: true }));
  const semester = await add('duesSemesters', aSemester());
  await add('duesWaivers', { userId: member.id, semester: semester.id });

  await add('announcements', anAnnouncement({ text: "Two lines,\nand the imam's {{note}}.", onWall: true }));
  await add('gallery', { caption: 'Eid', image: picture('cap') });
  await add('supporters', { name: 'Campus mosque', image: picture('hijab') });
  await add('resources', aResource({ file: new File(['%PDF-1.4\n%%EOF\n'], 'notes.pdf') }));
  await add('texts', {
    section: 'both',
    title: 'Praise',
    arabic: 'الحمد لله',
    english: 'Praise',
    source: 'M',
    times: 3,
  });
  const translation = await addStubTranslation(server);
  await server.setSettings({
    transportFee: 4500,
    // As Umm al-Qura has it, so `hijriOffset` stays 0.
    moons: ['2026-02-18'],
    timetable: [{ month: '2075-03', FajrIqama: '10,0,5' }],
  });
  const [kanzu, quiz] = [await server.product(), await add('quizzes', aQuiz())];
  return { member, other, hall, event, iftar, gift, expense, translation, kanzu, quiz };
}
